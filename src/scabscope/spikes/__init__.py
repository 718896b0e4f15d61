"""`grade`: the spikes of a close-up, and the lesion share of each."""
