"""What each pixel of a labelled photo is."""

from dataclasses import dataclass

from scabscope.core.arrays import Mask, Rgb

BACKGROUND = 0
HEALTHY = 1
LESION = 2
IGNORE = 255
CLASS_NAMES = ("background", "healthy", "lesion")
# What a spike network may give after the classes.
CORE_OUTPUT = 3
SMUT_OUTPUT = 4


@dataclass(frozen=True, slots=True)
class LabelledPhoto:
    """An upright photo with a class and a spike number (0 for none) at every pixel."""

    name: str
    rgb: Rgb
    classes: Mask
    instances: Mask
