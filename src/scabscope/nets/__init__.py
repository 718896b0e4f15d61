"""The network families, in PyTorch."""
