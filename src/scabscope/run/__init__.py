"""Whole runs: inputs through a model, and into an output folder."""
