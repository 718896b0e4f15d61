"""GeoTIFF orthomosaics, read a window at a time."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
import rasterio
from pyproj import Transformer
from pyproj.exceptions import ProjError
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.errors import PhotoError
from scabscope.imaging.warp import apply

MAX_SIDE_PX = 500_000
_CACHE_BYTES = 200_000_000
_COLOURS = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)


class Mosaic:
    """Threads may read at the same time."""

    def __init__(self, raster: Any) -> None:
        self._raster, self._lock, self.size_wh = raster, Lock(), (raster.width, raster.height)
        kinds = list(raster.colorinterp)
        if max(self.size_wh) > MAX_SIDE_PX:
            raise PhotoError(f"The mosaic is larger than the limit of {MAX_SIDE_PX:,} px a side.")
        if raster.dtypes[0] not in ("uint8", "uint16"):
            raise PhotoError(
                f"The mosaic holds {raster.dtypes[0]} values. Export it as RGB with 8 or 16 bits."
            )
        if set(_COLOURS) <= set(kinds):
            self._bands = [kinds.index(colour) + 1 for colour in _COLOURS]
        elif raster.count in (3, 4):
            self._bands = [1, 2, 3]
        else:
            raise PhotoError(
                f"The mosaic's {raster.count} bands do not name red, green and blue. Export it as RGB."
            )
        self._alpha = [kinds.index(ColorInterp.alpha) + 1] if ColorInterp.alpha in kinds else []
        self._has_mask = not self._alpha and raster.mask_flag_enums[0] == [MaskFlags.per_dataset]
        self._to_degrees = Transformer.from_crs(raster.crs.to_wkt(), "EPSG:4326", always_xy=True)

    @property
    def is_deep(self) -> bool:
        return bool(self._raster.dtypes[0] == "uint16")

    def read(self, window_xyxy: tuple[int, ...], step: int = 1) -> tuple[Rgb, Mask]:
        """A window's colours as they are stored, and for every `step`th pixel whether it shows anything."""
        left, top, right, bottom = window_xyxy
        window, bands = Window(left, top, right - left, bottom - top), self._bands + self._alpha
        pixels = np.empty((bottom - top, right - left, len(bands)), self._raster.dtypes[0])
        with self._lock, _explained():
            self._raster.read(bands, window=window, out=pixels.transpose(2, 0, 1))
            mask = self._raster.read_masks(1, window=window) if self._has_mask else None
        # On the mosaic's own grid of steps, whatever the window.
        grid = slice(-top % step, None, step), slice(-left % step, None, step)
        sample = pixels[grid]
        # Borders are often plain black or white, with nothing to say so.
        blanks = (0, np.iinfo(pixels.dtype).max, self._raster.nodata)
        shows = ~np.isin(sample[..., 0], [blank for blank in blanks if blank is not None])
        shows |= (sample[..., 0] != sample[..., 1]) | (sample[..., 0] != sample[..., 2])
        shows &= sample[..., 3] > 0 if self._alpha else True if mask is None else mask[grid] > 0
        return pixels, shows

    def on_ground(self, points_xy: Floats) -> Floats:
        """The longitude and latitude of points in pixels."""
        placed = apply(np.reshape(self._raster.transform, (3, 3)), points_xy.astype(float))
        points = np.column_stack(self._to_degrees.transform(*placed.T))
        if not np.all(np.abs(points) <= (180, 90)):
            raise PhotoError("The mosaic's coordinates lie outside its coordinate system.")
        return points


@contextmanager
def opened_mosaic(path: Path) -> Iterator[Mosaic | None]:
    """None for a TIFF that is not placed on the earth, which is then an ordinary photo."""
    # GDAL's own cache would grow to a twentieth of the machine's memory.
    with rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES, PROJ_NETWORK="OFF"):
        try:
            with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
                raster = rasterio.open(path.absolute(), driver="GTiff")
        except RasterioError:
            yield None
            return
        with raster:
            is_placed = raster.crs and (raster.crs.is_projected or raster.crs.is_geographic)
            with _explained():
                mosaic = Mosaic(raster) if is_placed and not raster.transform.is_identity else None
            yield mosaic


def spare_bits(brightest: int) -> int:
    """Sixteen bits often hold values of 8, 10 or 12."""
    return 2 * math.ceil(max(brightest.bit_length() - 8, 0) / 2) if brightest < 4096 else 8


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (RasterioError, ProjError) as error:
        raise PhotoError(f"The mosaic cannot be read: {error.__cause__ or error}") from error
