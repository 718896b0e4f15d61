"""What `scan` does with one input: a frame, or a mosaic."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from threading import Lock

from scabscope.core.arrays import Rgb
from scabscope.core.frames import FrameResult
from scabscope.formats.clues import date_taken, nearby_path
from scabscope.formats.images import Photo, is_tiff
from scabscope.geo.camera import Flight
from scabscope.pipelines.frames import Scanner
from scabscope.pipelines.mapping import mapped
from scabscope.reports.scan_output import ScanOutput


@dataclass(frozen=True, slots=True)
class FrameJob:
    scanner: Scanner
    flight: Flight
    output: ScanOutput | None
    on_progress: Callable[[str, int, int], None]
    # A mosaic keeps every core busy by itself, and two would need twice the memory.
    _one_mosaic: Lock = field(default_factory=Lock)

    def __call__(self, name: str, photo: Photo) -> tuple[FrameResult, Rgb | None]:
        if result := self._as_mosaic(name, photo):
            return result, None
        result, rgb = self.scanner.scan(name, photo)
        result = mapped(
            result, rgb, photo.tags, self.flight, date_taken(photo.tags, nearby_path(name, photo.path))
        )
        if self.output:
            self.output.add(result, rgb)
        return result, rgb

    def _as_mosaic(self, name: str, photo: Photo) -> FrameResult | None:
        if not (photo.path and is_tiff(photo.path)):
            return None
        # These bring GDAL, which other runs need not wait for.
        from scabscope.formats.mosaics import opened_mosaic
        from scabscope.pipelines.mosaics import MosaicScan

        with self._one_mosaic, opened_mosaic(photo.path) as mosaic:
            if mosaic is None:
                return None
            # A mosaic's own time is that of its stitching, so only its path can tell when it was flown.
            scan, date = (
                MosaicScan(mosaic, self.scanner),
                date_taken(photo.tags, nearby_path(name, photo.path)),
            )
            result = scan.scan(name, date, partial(self.on_progress, f"Reading {name}"))
            if self.output:
                self.output.add(result, scan.overview, scan.window)
        return result
