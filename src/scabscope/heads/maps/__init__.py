"""Frames and mosaics on the ground: each head counted once, by plot and by cell, and the maps."""
