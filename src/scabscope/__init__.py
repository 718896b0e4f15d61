"""Measure Fusarium head blight (scab) of wheat from photos."""
