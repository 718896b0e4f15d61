"""Scan an orthomosaic in bands, so that memory does not grow with it."""

import datetime
import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.boxes import Heads, centres, median_size_px
from scabscope.core.errors import PhotoError
from scabscope.core.results import Flag
from scabscope.geo.camera import outline_xy
from scabscope.geo.earth import enclosed_m2, in_metres
from scabscope.geo.ground import Ground
from scabscope.heads.detection import Box, TiledDetector
from scabscope.heads.result import FrameResult
from scabscope.heads.scale import HEAD_MM, zoom_for
from scabscope.heads.scanner import MIN_HEAD_PX, Scanner
from scabscope.imaging.nms import merge
from scabscope.imaging.warp import resized, shrunk
from scabscope.io.images import jpeg
from scabscope.io.mosaics import Mosaic

_MAX_SIDE_M = 50_000
_BAND_PX = 52_000_000
_OVERVIEW_PX = 3000
_PREVIEW_PX = 1600
_PROBES = 4
_PROBE_HEADS = 12
_FEWEST_PROBED_HEADS = 10
_SMALLEST_GAP = 12  # px of the overview


class MosaicScan:
    """Boxes are in the mosaic's own pixels, which need not be square on the ground."""

    def __init__(self, mosaic: Mosaic, scanner: Scanner) -> None:
        self._mosaic = mosaic
        self._scanner = scanner
        steps = mosaic.on_ground(np.divide(mosaic.size_wh, 2) + np.array([(0, 0), (1, 0), (0, 1)]))
        across_m, down_m = np.linalg.norm(in_metres(steps[1:], steps[0]), axis=1).tolist()
        if not (
            5e-5
            < min(across_m, down_m)
            <= max(across_m, down_m)
            < min(5 * across_m, 5 * down_m, _MAX_SIDE_M / max(mosaic.size_wh))
        ):
            raise PhotoError(
                f"Pixels of {across_m:.3g} x {down_m:.3g} m are no field's. "
                "Check the mosaic's coordinate system."
            )
        self._pixel_m2 = enclosed_m2(steps) * 2
        self._gsd_mm = scanner.gsd_mm or 1000 * down_m
        self._stretch = across_m / down_m if abs(across_m / down_m - 1) > 0.02 else 1
        self._step = math.ceil(max(mosaic.size_wh) / _OVERVIEW_PX)
        shape = [math.ceil(side / self._step) for side in mosaic.size_wh[::-1]]
        self.overview = np.zeros((*shape, 3), np.uint8)
        self._shows = np.zeros(shape, bool)

    def scan(self, name: str, date: datetime.date | None, on_band: Callable[[int, int], None]) -> FrameResult:
        head_px = self._probe()
        settings = self._scanner.model.settings
        blank = FrameResult(name, all_heads=settings.classes != ("scab",), size_wh=self._mosaic.size_wh)
        bands = self._bands(head_px)
        parts = list[FrameResult]()
        for band, rgb in zip(bands, self._read_ahead(bands), strict=True):
            parts.append(
                blank if rgb is None or head_px is None else self._scan_band(blank, band, rgb, head_px)
            )
            on_band(len(parts), len(bands))
        shows = self._without_specks()
        heads = merge([part.boxes for part in parts], bands)
        cells = np.minimum((centres(heads.xyxy) / self._step).astype(int), np.subtract(shows.shape[::-1], 1))
        heads = heads[shows[cells[:, 1], cells[:, 0]]]
        flags = (
            (Flag.TOO_COARSE,) if head_px is None else tuple({flag for part in parts for flag in part.flags})
        )
        is_judged = not np.isnan(heads.scab_score).all() or (not len(heads) and settings.classes != ("head",))
        return replace(
            blank,
            boxes=heads,
            is_scabbed=self._scanner.scabbed(heads) if is_judged and head_px else None,
            head_px=median_size_px(heads.xyxy) if len(heads) else None,
            flags=flags,
            ground=self._ground(shows, heads, date) if shows.any() else None,
            map_note="By its coordinate system." if shows.any() else "The mosaic is empty.",
        )

    def window(self, xyxy: Box) -> Rgb:
        return self._mosaic.read(xyxy, self._step)[0]

    def _probe(self) -> float | None:
        """Find the size of the heads from a few windows. None where too coarse."""
        usual_px = HEAD_MM / self._gsd_mm
        size_wh = np.array(self._mosaic.size_wh)
        sides = np.minimum(size_wh, int(min(_PROBE_HEADS * max(usual_px, MIN_HEAD_PX), 2000)))
        probes = list[Rgb]()
        # Empty ground tells nothing, so where most windows are empty, more are tried.
        for count in (_PROBES, 3 * _PROBES):
            for y, x in product((np.arange(count) + 0.5) / count, repeat=2):
                corner = ((size_wh - sides) * (x, y)).astype(int)
                pixels, shows = self._mosaic.read((*corner.tolist(), *(corner + sides).tolist()))
                if shows.mean() > 0.5 and len(probes) < _PROBES**2:
                    probes.append(pixels)
            if len(probes) >= _PROBES:
                break
        if usual_px < MIN_HEAD_PX:
            return None
        if self._scanner.gsd_mm or not probes:
            return usual_px
        known_px = self._scanner.model.settings.head_px
        strip = self._squared(np.hstack(probes))
        detector = TiledDetector(strip, known_px / usual_px, self._scanner.model, self._scanner.mapper)
        heads = detector.heads(self._scanner.model.settings.min_score)
        if len(heads) < _FEWEST_PROBED_HEADS:
            return usual_px
        # The pixel size is known, and heads differ little. So the few windows move the guess only half way.
        return math.sqrt(usual_px * median_size_px(heads.xyxy))

    def _bands(self, head_px: float | None) -> list[Box]:
        """One window high, and as wide as memory allows, so that strips and tiles are both decoded once."""
        settings = self._scanner.model.settings
        width, height = self._mosaic.size_wh
        zoom = zoom_for(head_px, settings.head_px) if head_px else 1
        overlap_px = round(settings.overlap_px / zoom)
        rows = round(max(settings.window_px, 1280) / zoom)
        columns = max(_BAND_PX // rows, rows)

        def spans(length_px: int, size_px: int) -> list[tuple[int, int]]:
            starts = range(0, max(length_px - overlap_px, 1), size_px - overlap_px)
            return [(start, min(start + size_px, length_px)) for start in starts]

        return [(x[0], y[0], x[1], y[1]) for x, y in product(spans(width, columns), spans(height, rows))]

    def _read_ahead(self, bands: list[Box]) -> Iterator[Rgb | None]:
        """The next band is decoded while this one is scanned."""
        with ThreadPoolExecutor(1) as reader:
            ahead = reader.submit(self._read, bands[0])
            for band in bands[1:]:
                rgb = ahead.result()
                ahead = reader.submit(self._read, band)
                yield rgb
            yield ahead.result()

    def _read(self, band: Box) -> Rgb | None:
        """Also fills in the overview. None for a band that is all empty."""
        step = self._step
        rgb, shows = self._mosaic.read(band, step)
        if not shows.any():
            return None
        left, top = (math.ceil(side / step) for side in band[:2])
        cells = slice(top, top + shows.shape[0]), slice(left, left + shows.shape[1])
        half = max(step // 3, 1)
        self._shows[cells] = shows
        self.overview[cells] = resized(rgb[::half, ::half], *shows.shape[::-1])
        return rgb

    def _squared(self, rgb: Rgb) -> Rgb:
        return resized(rgb, max(round(rgb.shape[1] * self._stretch), 1), len(rgb))

    def _scan_band(self, blank: FrameResult, band: Box, rgb: Rgb, head_px: float) -> FrameResult:
        squared = self._squared(rgb)
        part = self._scanner.at_size(blank, squared, head_px)
        xyxy = part.boxes.xyxy * ((rgb.shape[1] / squared.shape[1], 1) * 2) + band[:2] * 2
        return replace(part, boxes=part.boxes.at(xyxy))

    def _without_specks(self) -> Mask:
        """Deep shade and glare are black and white too, but only in specks."""
        gaps = cv2.morphologyEx((~self._shows).view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        _, pieces, sizes, _ = cv2.connectedComponentsWithStats(gaps)
        is_gap = np.r_[False, sizes[1:, cv2.CC_STAT_AREA] >= _SMALLEST_GAP**2]
        shows: Mask = ~is_gap[pieces] & self._shows.any()
        return shows

    def _ground(self, shows: Mask, heads: Heads, date: datetime.date | None) -> Ground:
        # Doubled, so that an outline through the middles of the edge cells is true to a quarter of a cell.
        doubled = cv2.resize(shows.view(np.uint8), None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
        rings: list[Floats] = []
        for contour in cv2.findContours(doubled, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            if len(points := cv2.approxPolyDP(contour, 1.5, closed=True)[:, 0]) > 2:
                rings.append(np.minimum((points + 1) // 2 * self._step, self._mosaic.size_wh))
        return Ground(
            rings=tuple(map(self._mosaic.on_ground, rings)),
            corners=self._mosaic.on_ground(outline_xy(self._mosaic.size_wh, 1)),
            heads=self._mosaic.on_ground(centres(heads.xyxy)),
            area_m2=float(shows.mean()) * math.prod(self._mosaic.size_wh) * self._pixel_m2,
            gsd_mm=self._gsd_mm,
            error_m=0,
            date=date,
            preview=jpeg(shrunk(self.overview, _PREVIEW_PX)),
            is_mosaic=True,
        )
