"""From measured photos to plots, and from plots to entries."""
