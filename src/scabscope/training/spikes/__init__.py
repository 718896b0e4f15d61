"""Training of the spike networks."""
