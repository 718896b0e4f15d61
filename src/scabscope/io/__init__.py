"""Readers and writers of images, labels and tables."""
