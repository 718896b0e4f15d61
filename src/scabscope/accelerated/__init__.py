"""Run bundles through PyTorch, for a GPU."""
