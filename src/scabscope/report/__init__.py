"""Overlays, tables and pages written for people."""
