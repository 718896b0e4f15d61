"""The review page: look, correct, and teach the model."""
