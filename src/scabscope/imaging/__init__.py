"""Geometry and tone operations on arrays."""
