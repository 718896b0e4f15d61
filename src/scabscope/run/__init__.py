"""Whole runs: the runner puts inputs through a pipeline, and the store keeps the results."""
