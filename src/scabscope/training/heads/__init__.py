"""Training of the head detector."""
