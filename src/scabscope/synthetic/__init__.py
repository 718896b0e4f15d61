"""Drawn wheat spikes, backdrops and clutter whose lesion area is known exactly."""

from scabscope.synthetic.photo import draw_photo

__all__ = ["draw_photo"]
