"""The one decoder: any supported photo to upright 8-bit sRGB, no larger than the job needs."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pi_heif
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from scabscope.core.arrays import Rgb
from scabscope.core.errors import PhotoError
from scabscope.imaging.warp import PADDING

Source: TypeAlias = Path | Image.Image | Rgb

MAX_PIXELS = 260_000_000
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "HEIF", "BMP")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

pi_heif.register_heif_opener(thumbnails=False)
# Pillow's own limit would refuse the 200 MP of current phones. It warns up to twice this value.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning, module="PIL")


class Photo:
    """One photo, decoded on demand. `size_wh` is that of the upright original once it is decoded."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.size_wh = (0, 0)

    def pixels(self, long_side_px: float | None = None) -> Rgb:
        """Decode, shrunk by the largest power of two that keeps the long side at least this long."""
        with _explained(), self._open() as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            stored_wh = image.size
            shrink = 1 << max(int(max(stored_wh) / (long_side_px or max(stored_wh))).bit_length() - 1, 0)
            if isinstance(self._source, Path):
                # A JPEG shrinks while decoding, nearly for free. Other formats ignore this.
                image.draft(None, (max(image.width // shrink, 1), max(image.height // shrink, 1)))
            drafted = round(max(stored_wh) / max(image.size))
            image.load()
            if drafted == 1:
                # TIFF turns itself while loading, so its size and tag are read afterwards.
                self._source, stored_wh = image, image.size
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            small = _to_srgb(image, max(shrink // drafted, 1))
        self.size_wh = stored_wh[::-1] if orientation in (5, 6, 7, 8) else stored_wh
        return np.asarray(small.transpose(_TURNS[orientation]) if orientation in _TURNS else small)

    @contextmanager
    def _open(self) -> Iterator[Image.Image]:
        if isinstance(self._source, Path):
            if self._source.stat().st_size == 0:
                raise PhotoError("The file is empty.")
            with self._source.open("rb") as file:
                yield Image.open(file, formats=_FORMATS)
        else:
            yield self._source if isinstance(self._source, Image.Image) else _from_array(self._source)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError as error:
        raise PhotoError(
            "Not a JPEG, PNG, TIFF, WebP, HEIC or BMP image, or its header is damaged."
        ) from error
    except Image.DecompressionBombError as error:
        raise PhotoError(
            f"The image is larger than the limit of {MAX_PIXELS // 10**6} megapixels."
        ) from error
    except ImageCms.PyCMSError as error:
        raise PhotoError(f"The colour profile cannot be used ({error}).") from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if system_cause := getattr(error, "strerror", None):
            raise PhotoError(f"The file cannot be read: {system_cause}.") from error
        raise PhotoError(f"The image is damaged: {str(error).strip()}.") from error


def _from_array(array: Rgb) -> Image.Image:
    if array.dtype not in (np.uint8, np.uint16) or array.shape[2:] not in ((3,), (4,)) or not array.size:
        raise PhotoError(
            f"An array must be uint8 or uint16 RGB, height x width x 3; got {array.dtype} {array.shape}."
        )
    return Image.fromarray(array if array.dtype == np.uint8 else (array >> 8).astype(np.uint8))


def _to_srgb(image: Image.Image, shrink: int) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode == "F":
        raise PhotoError("Floating-point pixels have no fixed range. Save the photo with 8 or 16 bits.")
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode in ("1", "L", "LA"):
        profile = None
    if image.has_transparency_data:
        backdrop = Image.new("RGBA", image.size, PADDING)
        image = Image.alpha_composite(backdrop, image.convert("RGBA"))
    if image.mode not in (("RGB", "CMYK") if profile else ("RGB",)):
        image = image.convert("RGB")
    if shrink > 1:
        image = image.reduce(shrink)
    transform = _transform(profile, image.mode) if profile else None
    return transform.apply(image) if transform else image


@lru_cache(maxsize=16)
def _transform(icc_profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """The conversion to sRGB, or None where the profile is sRGB already."""
    profile = ImageCms.getOpenProfile(io.BytesIO(icc_profile))
    # Without its one-pixel cache, LittleCMS lets threads share a transform.
    transform = ImageCms.buildTransform(
        profile, ImageCms.createProfile("sRGB"), mode, "RGB", flags=ImageCms.Flags.NOCACHE
    )
    if mode == "RGB":
        probe = np.stack(np.meshgrid(*[np.arange(0, 256, 51, dtype=np.uint8)] * 3), axis=-1).reshape(1, -1, 3)
        if np.allclose(np.asarray(transform.apply(Image.fromarray(probe)), float), probe, atol=1):
            return None
    return transform
