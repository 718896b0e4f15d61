"""Drawn wheat whose lesion area is known."""
