"""GeoTIFF orthomosaics, read a window at a time."""

import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any

import cv2
import numpy as np
import rasterio
from rasterio.enums import MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.errors import PhotoError
from scabscope.imaging.warp import apply
from scabscope.io.crs import CRS_ERRORS, DEGREES, reprojected
from scabscope.io.images import to_8_bits, white_level

MAX_SIDE_PX = 500_000
_CACHE_BYTES = 200_000_000
_SAMPLE_PX = 1000
_STRIP_ROWS = 256
_COLOURS = ("red", "green", "blue")
# What a band's name or wavelength in nanometres says of it. The first that fits holds.
_BAND_NAMES = {
    "other": r"edge|infra|\b(re|reg|nir|ir|swir|lwir|thermal|pan|panchro|ndvi|ndre)\b|\b[7-9]\d\d\b",
    "red": r"\b(red|r|6[2-9]\d)\b|红",
    "green": r"\b(green|gre|g|5[2-8]\d)\b|绿",
    "blue": r"\b(blue|b|4[4-9]\d)\b|蓝",
    "alpha": r"\b(alpha|mask)\b",
}


class Mosaic:
    """Threads may read at the same time.

    `described` is the raster with what its sidecars say of it, and is never asked for pixels.
    """

    def __init__(self, raster: Any, described: Any, mask_file: Any = None) -> None:
        self.size_wh = raster.width, raster.height
        self._raster = raster
        self._lock = Lock()
        if max(self.size_wh) > MAX_SIDE_PX:
            raise PhotoError(f"The mosaic is larger than the limit of {MAX_SIDE_PX:,} px a side.")
        dtype = raster.dtypes[0]
        if dtype not in ("uint8", "uint16"):
            raise PhotoError(f"The mosaic holds {dtype} values. Export it as RGB with 8 or 16 bits.")
        if raster.tags(ns="OVERVIEWS"):
            raise PhotoError("The mosaic points to another file for its pyramid. Export it again without.")
        kinds = _band_kinds(described) or self._usual_kinds()
        self._bands = [kinds.index(colour) + 1 for colour in _COLOURS]
        if len({(described.scales[band - 1], described.offsets[band - 1]) for band in self._bands}) > 1:
            raise PhotoError("The mosaic's bands differ in scale or offset. Export it as plain RGB.")
        self._alpha = [kinds.index("alpha") + 1] if "alpha" in kinds else []
        self._has_mask = raster.mask_flag_enums[0] == [MaskFlags.per_dataset]
        self._mask_file = mask_file
        self._blanks = [0, np.iinfo(dtype).max, described.nodata or 0]
        self._white = self._white_level() if dtype == "uint16" else None
        self._blanks.append(self._white or 0)
        self._to_crs = np.reshape(described.transform, (3, 3))
        self._crs = described.crs or raster.crs

    def read(self, window_xyxy: tuple[int, ...], step: int = 1) -> tuple[Rgb, Mask]:
        """A window as 8-bit RGB, and for every `step`th pixel whether it shows anything."""
        left, top, right, bottom = window_xyxy
        if not (self._white or self._alpha):
            return self._read_stored(window_xyxy, step)
        rgb = np.empty((bottom - top, right - left, 3), np.uint8)
        shows = []
        # In strips, so that the wider stored pixels never take the memory of a whole window.
        for row in range(top, bottom, _STRIP_ROWS):
            pixels, strip_shows = self._read_stored((left, row, right, min(row + _STRIP_ROWS, bottom)), step)
            pixels = to_8_bits(pixels, self._white) if self._white else pixels
            cv2.mixChannels([pixels], [rgb[row - top : row - top + len(pixels)]], [0, 0, 1, 1, 2, 2])
            shows.append(strip_shows)
        return rgb, np.vstack(shows)

    def on_ground(self, points_xy: Floats) -> Floats:
        """The longitude and latitude of points in pixels."""
        placed = apply(self._to_crs, points_xy.astype(float))
        with self._lock, suppress(*CRS_ERRORS):
            points = reprojected(placed, self._crs, DEGREES)
            if np.all(np.abs(points) <= (180, 90)):
                return points
        raise PhotoError(
            "The mosaic's coordinates lie outside its coordinate system, or that is not on earth."
        )

    def _read_stored(self, window_xyxy: tuple[int, ...], step: int) -> tuple[Rgb, Mask]:
        left, top, right, bottom = window_xyxy
        window = Window(left, top, right - left, bottom - top)
        bands = self._bands + self._alpha
        pixels = np.empty((bottom - top, right - left, len(bands)), self._raster.dtypes[0])
        # On the mosaic's own grid of steps, whatever the window.
        grid = slice(-top % step, None, step), slice(-left % step, None, step)
        with self._lock, _explained():
            self._raster.read(bands, window=window, out=pixels.transpose(2, 0, 1))
            shows = self._shows(pixels[grid])
            if self._has_mask:
                shows &= self._raster.read_masks(1, window=window)[grid] > 0
            elif self._mask_file:
                shows &= self._mask_file.read(1, window=window)[grid] > 0
        return pixels, shows

    def _shows(self, pixels: Rgb) -> Mask:
        """Borders are often plain black or white, with nothing to say so."""
        shows = ~np.isin(pixels[..., 0], self._blanks)
        shows |= (pixels[..., 0] != pixels[..., 1]) | (pixels[..., 0] != pixels[..., 2])
        return shows & (pixels[..., 3] > 0) if self._alpha else shows

    def _sample(self, bands: list[int]) -> Rgb:
        """Pixels from all over the mosaic."""
        shape = len(bands), min(self.size_wh[1], _SAMPLE_PX), min(self.size_wh[0], _SAMPLE_PX)
        sample: Rgb = self._raster.read(bands, out_shape=shape).transpose(1, 2, 0)
        return sample

    def _white_level(self) -> int:
        bits = self._raster.tags(1, ns="IMAGE_STRUCTURE").get("NBITS", "16")
        stated = min(2 ** int(bits) - 1, int(self._raster.tags().get("TIFFTAG_MAXSAMPLEVALUE", 0xFFFF)))
        sample = self._sample(self._bands + self._alpha)
        shown = sample[self._shows(sample)][:, :3]
        return white_level(shown, stated) if len(shown) else stated

    def _usual_kinds(self) -> list[str]:
        """Three bands without names are RGB. A fourth is alpha if it is mostly 0 or one other value."""
        if self._raster.count == 3:
            return [*_COLOURS]
        if self._raster.count == 4:
            fourth = self._sample([4])
            counts = np.bincount(fourth.ravel())[1:]
            if 2 * counts.max(initial=0) >= counts.sum():
                return [*_COLOURS, "alpha"]
        raise PhotoError(
            f"The mosaic's {self._raster.count} bands do not name red, green and blue. Export it as RGB."
        )


def _band_kinds(raster: Any) -> list[str] | None:
    """Names go before colour tags, which GDAL sets to RGB unasked. None where the file has neither."""
    names = [name or "" for name in raster.descriptions]
    named = list(map(_kind_named, names))
    tagged = [_kind_named(colour.name) for colour in raster.colorinterp]
    if set(named) <= {"", "alpha"}:
        if set(tagged) <= {"", "alpha"}:
            return None
        names = [colour.name for colour in raster.colorinterp]
    kinds = [name or tag for name, tag in zip(named, tagged, strict=True)]
    if missing := [colour for colour in _COLOURS if colour not in kinds]:
        raise PhotoError(
            f"The mosaic has no {' or '.join(missing)} band: its bands are "
            f"{', '.join(name or 'unnamed' for name in names)}. Scab is told by its colour, so export RGB."
        )
    return kinds


def _kind_named(name: str) -> str:
    words = " ".join(re.findall(r"[^\W\d_]+|\d+", name.casefold()))
    # B1, B2 and so on are numbers, and not blue.
    words = re.sub(r"^b (\d\d?)$", r"\1", words)
    return next((kind for kind, pattern in _BAND_NAMES.items() if re.search(pattern, words)), "")


@contextmanager
def opened_mosaic(path: Path) -> Iterator[Mosaic | None]:
    """None for a TIFF that is not placed on the earth, which is then an ordinary photo."""
    # GDAL's own cache would grow to a twentieth of the machine's memory.
    with rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES, PROJ_NETWORK="OFF"), ExitStack() as stack:
        try:
            # A world file or .aux.xml may place the mosaic, or name its bands.
            described = stack.enter_context(_opened(path))
        except RasterioError:
            yield None
            return
        # Asked for pixels, GDAL would open a pyramid or mask beside them in any format, even a web address.
        with _explained(), rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="EMPTY_DIR", GDAL_PAM_ENABLED="NO"):
            raster = stack.enter_context(_opened(path))
            crs = described.crs or raster.crs
            is_on_earth = crs and (crs.is_projected or crs.is_geographic)
            is_placed = is_on_earth and not described.transform.is_identity
            mosaic = Mosaic(raster, described, _mask_file(path, raster.shape, stack)) if is_placed else None
        if mosaic is None and (kinds := _band_kinds(described)) and kinds[:3] != [*_COLOURS]:
            raise PhotoError(
                "The TIFF has no coordinates, and its bands are not in RGB order. Export it as RGB."
            )
        yield mosaic


def _opened(path: Path) -> Any:
    try:
        with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
            return rasterio.open(path.absolute(), driver="GTiff")
    except UnicodeEncodeError as error:
        raise PhotoError("A TIFF cannot be scanned under a path that is not UTF-8. Rename it.") from error


def _mask_file(path: Path, shape: tuple[int, int], stack: ExitStack) -> Any:
    """The .msk beside a mosaic, if it is a plain TIFF of the same size."""
    with suppress(RasterioError):
        mask = stack.enter_context(_opened(path.with_name(f"{path.name}.msk")))
        return mask if mask.shape == shape else None
    return None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (RasterioError, *CRS_ERRORS) as error:
        raise PhotoError(f"The mosaic cannot be read: {error.__cause__ or error}") from error
