"""The papers' comparisons, run again on any labelled data."""
