"""The one decoder: any supported photo to upright 8-bit sRGB, no larger than the job needs."""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
import pi_heif
import simplejpeg
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import PhotoError
from scabscope.formats.flight import Tags
from scabscope.imaging.warp import PADDING

Source: TypeAlias = Path | Image.Image | Rgb
# A JPEG's bytes and a power of two to its pixels shrunk by that, or to None to pass.
JpegDecoder: TypeAlias = Callable[[bytes, int], Rgb | None]

MAX_PIXELS, MAX_FILE_MB = 260_000_000, 2000
_STRIP_PX = 256
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "HEIF", "BMP")
# For each EXIF orientation: whether to swap the axes, and then how to flip, in OpenCV's code.
_TURNS = {1: (False, None), 2: (False, 1), 3: (False, -1), 4: (False, 0)}
_TURNS |= {5: (True, None), 6: (True, 1), 7: (True, -1), 8: (True, 0)}

pi_heif.register_heif_opener(thumbnails=False)
# Pillow's own limit would refuse the 200 MP of current phones. It warns up to twice this value.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning, module="PIL")


class Photo:
    """One photo, decoded on demand. Decoding sets `tags`, and `size_wh`, the upright original's size."""

    def __init__(self, source: Source, decoder: JpegDecoder | None = None) -> None:
        self._source, self.path = source, source if isinstance(source, Path) else None
        self.size_wh, self.tags, self._decoder = (0, 0), Tags(), decoder

    def pixels(self, long_side_px: float | None = None) -> Rgb:
        """Decode, shrunk by the largest power of two that keeps the long side at least this long."""
        with _explained(), self._open() as image:
            shrink = 1 << max(int(max(image.size) / (long_side_px or max(image.size))).bit_length() - 1, 0)
            if isinstance(self._source, Path) and image.format in ("JPEG", "MPO") and image.mode == "RGB":
                rgb = _decode_jpeg(self._source.read_bytes(), image, shrink, self._decoder)
            else:
                # TIFF turns itself while loading, so size and tags are read afterwards.
                image.load()
                self._source, rgb = image, np.asarray(_to_srgb(image, shrink))
            exif = image.getexif()
            xmp = image.info.get("xmp") or b""
            self.size_wh, orientation = _standing(image)
            details, gps = map(exif.get_ifd, (ExifTags.IFD.Exif, ExifTags.IFD.GPSInfo))
            self.tags = Tags(details, xmp.encode() if isinstance(xmp, str) else xmp, gps, orientation)
        return upright(rgb, orientation)

    def header(self) -> tuple[tuple[int, int], int]:
        """The upright size and the EXIF orientation, without decoding where the format allows."""
        with _explained(), self._open() as image:
            if image.format == "TIFF":
                image.load()
            return _standing(image)

    @contextmanager
    def _open(self) -> Iterator[Image.Image]:
        if isinstance(self._source, Path):
            if not (size := self._source.stat().st_size):
                raise PhotoError("The file is empty.")
            if size > MAX_FILE_MB * 10**6:
                raise PhotoError(f"The file is larger than the limit of {MAX_FILE_MB:,} MB for a photo.")
            with self._source.open("rb") as file:
                yield _within_limit(Image.open(file, formats=_FORMATS))
        else:
            source = self._source
            yield _within_limit(source if isinstance(source, Image.Image) else _from_array(source))


def _within_limit(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    return image


def is_tiff(path: Path) -> bool:
    with _explained(), path.open("rb") as file:
        return file.read(4) in (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")


def jpeg(rgb: Rgb, *, quality: int = 82) -> bytes:
    bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _standing(image: Image.Image) -> tuple[tuple[int, int], int]:
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    orientation = orientation if orientation in _TURNS else 1
    return image.size[::-1] if _TURNS[orientation][0] else image.size, orientation


def upright(stored: Rgb, orientation: int) -> Rgb:
    transposed, flip = _TURNS[orientation]
    turned = cv2.transpose(stored) if transposed else stored
    return turned if flip is None else cv2.flip(turned, flip)


def upright_shares(orientation: int) -> Floats:
    """What `upright` does to a point that is given in shares of the width and height."""
    transposed, flip = _TURNS[orientation]
    x, y = flip in (1, -1), flip in (0, -1)
    return np.array([[1 - 2 * x, 0, x], [0, 1 - 2 * y, y], [0, 0, 1]])[
        :, [1, 0, 2] if transposed else [0, 1, 2]
    ]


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


def _unpacked(data: bytes, size_wh: tuple[int, int], shrink: int) -> Rgb:
    """Straight into an array and shrunk on the way, several times as fast as Pillow on a large frame."""
    width, height = (math.ceil(side / shrink) for side in size_wh)
    decode = partial(simplejpeg.decode_jpeg, data, min_width=width, min_height=height, fastupsample=True)
    try:
        rgb: Rgb = decode()
    except ValueError as error:
        # Some cameras leave spare bytes or odd markers. Any other complaint means that pixels are lost.
        if not re.search("extraneous bytes|Invalid SOS|JFIF|Adobe", str(error)):
            raise ValueError(f"truncated or corrupt ({error})") from error
        rgb = decode(strict=False)
    return rgb


def _decode_jpeg(data: bytes, header: Image.Image, shrink: int, decoder: JpegDecoder | None) -> Rgb:
    if decoder is None or (rgb := decoder(data, shrink)) is None:
        rgb = _unpacked(data, header.size, shrink)
    profile = header.info.get("icc_profile")
    if profile and (transform := _transform(profile, "RGB")):
        for top in range(0, len(rgb), _STRIP_PX):
            rgb[top : top + _STRIP_PX] = transform.apply(Image.fromarray(rgb[top : top + _STRIP_PX]))
    return rgb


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
