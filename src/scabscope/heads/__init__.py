"""`scan`: the heads of a row or a canopy, and the scab on each."""
