"""What labelling tools write, read into one label model."""
