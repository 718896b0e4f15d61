"""Class masks as PNG."""

from pathlib import Path

from PIL import Image

from scabscope.core.arrays import Mask
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION

# Blue and orange stay apart for colour-blind eyes, and both stand out from a green spike.
COLOURS = {BACKGROUND: (0, 0, 0), HEALTHY: (0, 190, 255), LESION: (255, 70, 20)}
_IGNORED = (128, 128, 128)


def write_mask(path: Path, classes: Mask) -> None:
    image = Image.fromarray(classes)
    image.putpalette([value for number in range(256) for value in COLOURS.get(number, _IGNORED)])
    image.save(path, "PNG", bits=8, compress_level=1)
