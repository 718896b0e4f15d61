"""The one decoder: any supported photo to upright 8-bit sRGB, no larger than the job needs."""

import io
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import IO, TypeAlias

import cv2
import numpy as np
import pi_heif
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError
from PIL.BmpImagePlugin import BmpImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.errors import PhotoError
from scabscope.imaging.warp import PADDING
from scabscope.io.flight import Tags
from scabscope.io.jpegs import decode_jpeg, mended

Source: TypeAlias = Path | Image.Image | Rgb
# A JPEG's bytes and a power of two to its pixels shrunk by that, or to None to pass.
JpegDecoder: TypeAlias = Callable[[bytes, int], Rgb | None]

_MAX_MEGAPIXELS = 260
MAX_PIXELS = _MAX_MEGAPIXELS * 10**6
MAX_FILE_MB = 2000
_STRIP_PX = 256
_TIFF = rb"II[*+]\0|MM\0[*+]"
# By how a file starts. Image.open would need its limit raised and HEIC registered, for the whole process.
_READERS: dict[bytes, Callable[[IO[bytes]], Image.Image]] = {
    rb"\xff\xd8\xff": JpegImageFile,
    rb"\x89PNG": PngImageFile,
    _TIFF: TiffImageFile,
    rb"RIFF....WEBP": WebPImageFile,
    rb"....ftyp(hei|hev|mif1|msf1)": pi_heif.HeifImageFile,
    rb"BM": BmpImageFile,
}
_NO_PHOTOS = {
    rb"....(ftyp(qt|iso|mp4|avc1|M4V|3g|XAVC|MSNV)|moov|mdat|wide)|RIFF....AVI |\x1aE\xdf\xa3": (
        "This is a video. Save the frames that you want as JPEG, or take photos."
    ),
    rb"....ftypcrx|FUJIFILM|IIR[OS]|IIU\0": "This is a RAW file. Export the photo as JPEG or TIFF.",
    rb"....ftypavi[fs]": "This is an AVIF image, which cannot be read. Export it as JPEG.",
}
# For each EXIF orientation: whether to swap the axes, and then how to flip, in OpenCV's code.
_TURNS = {1: (False, None), 2: (False, 1), 3: (False, -1), 4: (False, 0)}
_TURNS |= {5: (True, None), 6: (True, 1), 7: (True, -1), 8: (True, 0)}
_FULL = 0xFFFF
# Resampling a mosaic can overshoot the sensor's range a little.
_OVERSHOOT = 1.1


class Photo:
    """One photo, decoded on demand. Decoding sets `tags`, and `size_wh`, the upright original's size."""

    def __init__(self, source: Source, decoder: JpegDecoder | None = None) -> None:
        self._source = source
        self.path = source if isinstance(source, Path) else None
        self.size_wh = (0, 0)
        self.tags = Tags()
        self._decoder = decoder

    def pixels(self, long_side_px: float | None = None) -> Rgb:
        """Decode, shrunk by the largest power of two that keeps the long side at least this long."""
        with _explained(), self._open() as image:
            shrink = 1 << max(int(max(image.size) / (long_side_px or max(image.size))).bit_length() - 1, 0)
            if self.path and image.format == "JPEG" and image.mode == "RGB":
                rgb = _decode_jpeg(self.path.read_bytes(), image, shrink, self._decoder)
            else:
                # TIFF turns itself while loading, so size and tags are read afterwards.
                self._source = self._loaded(image)
                rgb = np.asarray(_to_srgb(self._source, shrink))
            exif = image.getexif()
            self.size_wh, orientation = _standing(image)
            details, gps = map(exif.get_ifd, (ExifTags.IFD.Exif, ExifTags.IFD.GPSInfo))
            self.tags = Tags(details, _xmp(image), gps, orientation)
        return upright(rgb, orientation)

    def header(self) -> tuple[tuple[int, int], int]:
        """The upright size and the EXIF orientation, without decoding where the format allows."""
        with _explained(), self._open() as image:
            return _standing(self._loaded(image) if image.format == "TIFF" else image)

    def _loaded(self, image: Image.Image) -> Image.Image:
        """With its pixels in memory, and its tags."""
        if not (self.path and getattr(image, "tile", None)):
            image.load()
            return image
        if image.format == "JPEG":
            image = open_image(io.BytesIO(mended(self.path.read_bytes())))
        is_deep = _has_16_bit_colours(image)
        if isinstance(image, TiffImageFile):
            # Pillow applies its own limit only where it has to make room for the pixels.
            stored_wh = image.tag_v2[ExifTags.Base.ImageWidth], image.tag_v2[ExifTags.Base.ImageLength]
            image.im = Image.new(image.mode, stored_wh).im
        image.load()
        if is_deep:
            image.paste(_with_low_bytes(self.path, image))
        return image

    @contextmanager
    def _open(self) -> Iterator[Image.Image]:
        if isinstance(self._source, Path):
            if not (size := self._source.stat().st_size):
                raise PhotoError("The file is empty.")
            with self._source.open("rb") as file:
                for signature, cause in _NO_PHOTOS.items():
                    if re.match(signature, file.peek(12), re.DOTALL):
                        raise PhotoError(cause)
                if size > MAX_FILE_MB * 10**6:
                    raise PhotoError(f"The file is larger than the limit of {MAX_FILE_MB:,} MB for a photo.")
                yield _as_taken(open_image(file))
        else:
            source = self._source
            yield _within_limit(source if isinstance(source, Image.Image) else _from_array(source))


def open_image(file: IO[bytes]) -> Image.Image:
    """Read the header, as `Image.open` does, but under scabscope's own limit."""
    start = file.read(12)
    file.seek(0)
    for signature, reader in _READERS.items():
        if re.match(signature, start, re.DOTALL):
            with suppress(SyntaxError, IndexError, TypeError, struct.error):
                return _within_limit(reader(file))
    raise UnidentifiedImageError("it is no image, or its header is damaged")


def band_tags(path: Path) -> Tags | None:
    """The tags of an image that has one band, and None for any other file."""
    with suppress(PhotoError), _explained(), Photo(path)._open() as image:
        if len(image.getbands()) == 1:
            return Tags(xmp=_xmp(image))
    return None


def _xmp(image: Image.Image) -> bytes:
    xmp = image.info.get("xmp")
    return xmp.encode() if isinstance(xmp, str) else xmp if isinstance(xmp, bytes) else b""


def _as_taken(image: Image.Image) -> Image.Image:
    """RAW files and pyramids are TIFFs too, whose first image is a small copy."""
    if isinstance(image, TiffImageFile):
        is_reduced = image.tag_v2.get(ExifTags.Base.NewSubfileType) in (1, 4, 5)
        if is_reduced or ExifTags.Base.DNGVersion in image.tag_v2:
            raise PhotoError(
                "This is a RAW file or a reduced copy, of which only a preview can be read. "
                "Export the photo as JPEG or TIFF."
            )
    return image


def _within_limit(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_PIXELS:
        raise Image.DecompressionBombError(f"it has over {_MAX_MEGAPIXELS} megapixels")
    return image


def is_tiff(path: Path) -> bool:
    with _explained(), path.open("rb") as file:
        return bool(re.match(_TIFF, file.read(4)))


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
    x = flip in (1, -1)
    y = flip in (0, -1)
    flipping = np.array([[1 - 2 * x, 0, x], [0, 1 - 2 * y, y], [0, 0, 1]])
    return flipping[:, [1, 0, 2]] if transposed else flipping


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError as error:
        raise PhotoError(
            "Not a JPEG, PNG, TIFF, WebP, HEIC or BMP image, or its header is damaged."
        ) from error
    except Image.DecompressionBombError as error:
        raise PhotoError(f"The image is larger than the limit of {_MAX_MEGAPIXELS} megapixels.") from error
    except ImageCms.PyCMSError as error:
        raise PhotoError(f"The colour profile cannot be used ({error}).") from error
    except (OSError, SyntaxError, ValueError, IndexError, EOFError, RuntimeError) as error:
        if system_cause := getattr(error, "strerror", None):
            raise PhotoError(f"The file cannot be read: {system_cause}.") from error
        raise PhotoError(f"The image is damaged: {str(error).strip()}.") from error


def _decode_jpeg(data: bytes, header: Image.Image, shrink: int, decoder: JpegDecoder | None) -> Rgb:
    if decoder is None or (rgb := decoder(data, shrink)) is None:
        rgb = decode_jpeg(data, header.size, shrink)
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
    return Image.fromarray(array) if array.dtype == np.uint8 else _from_16_bits(array)


def _has_16_bit_colours(image: Image.Image) -> bool:
    """Ask before the image is loaded."""
    if image.mode not in ("RGB", "RGBA"):
        return False
    if not isinstance(image, TiffImageFile):
        return isinstance(image, PngImageFile) and ";16" in str(image.tile[0].args)
    is_deep = 16 in image.tag_v2.get(ExifTags.Base.BitsPerSample, ())
    if is_deep and image.tag_v2.get(ExifTags.Base.PlanarConfiguration) == 2:
        raise PhotoError("Its 16-bit colours are stored plane by plane. Save it interleaved, or with 8 bits.")
    return is_deep


def _with_low_bytes(path: Path, image: Image.Image) -> Image.Image:
    """Pillow keeps the high byte of each colour, which leaves 16 levels of a 12-bit picture."""
    deep = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
    if deep is None or deep.ndim != 3:
        raise PhotoError("Its 16-bit pixels cannot be read. Save the photo with 8 bits.")
    deep[..., :3] = deep[..., 2::-1]
    return _from_16_bits(deep[..., : len(image.mode)], image.getexif().get(ExifTags.Base.MaxSampleValue))


def _from_16_bits(deep: Rgb, stated_white: object = None) -> Image.Image:
    stated = np.max(stated_white) if isinstance(stated_white, int | tuple) else 0
    colours = deep[..., :3] if deep.ndim == 3 else deep
    pixels = to_8_bits(deep, white_level(colours, int(stated)))
    if deep.shape[2:] == (4,):
        pixels[..., 3] = to_8_bits(deep[..., 3], white_level(deep[..., 3]))
    return Image.fromarray(pixels)


def _to_srgb(image: Image.Image, shrink: int) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode == "F":
        raise PhotoError("Floating-point pixels have no fixed range. Save the photo with 8 or 16 bits.")
    if image.mode.startswith("I"):
        image = _from_16_bits(np.asarray(image).clip(0, 0xFFFF).astype(np.uint16))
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
    srgb = ImageCms.createProfile("sRGB")
    transform = ImageCms.buildTransform(profile, srgb, mode, "RGB", flags=ImageCms.Flags.NOCACHE)
    if mode == "RGB":
        probe = np.stack(np.meshgrid(*[np.arange(0, 256, 51, dtype=np.uint8)] * 3), axis=-1).reshape(1, -1, 3)
        if np.allclose(np.asarray(transform.apply(Image.fromarray(probe)), float), probe, atol=1):
            return None
    return transform


def white_level(samples: Mask, stated: int = _FULL) -> int:
    """The value that stands for white: the one that the file states, or that of the fewest bits that do.

    Cameras often store values of 10, 12 or 14 bits in 16, without saying so.
    """
    # The largest value also fills empty borders, whatever the depth.
    brightest = int(samples.max(initial=0, where=samples != _FULL))
    levels = [stated] if 0 < stated < _FULL else []
    levels += [2**bits - 1 for bits in (8, 10, 12, 14, 16)]
    return next(level for level in levels if brightest <= _OVERSHOOT * level)


def to_8_bits(pixels: Mask, white: int) -> Rgb:
    return cv2.convertScaleAbs(pixels, alpha=255 / white)
