"""Scores of measurements against labels."""
