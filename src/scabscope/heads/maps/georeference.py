"""Give a scanned frame its place on the ground."""

import datetime
from dataclasses import replace

from scabscope.core.arrays import Rgb
from scabscope.core.boxes import centres
from scabscope.geo.camera import Camera, Flight, NotMappedError, outline_xy
from scabscope.geo.earth import enclosed_m2
from scabscope.geo.ground import Ground
from scabscope.heads.result import FrameResult
from scabscope.heads.scale import HEAD_MM
from scabscope.imaging.warp import shrunk
from scabscope.io.flight import Tags
from scabscope.io.images import jpeg

_PREVIEW_PX = 320
# A barometer can be metres off. Heads this many times their usual size show that it was.
_MAX_SCALE_ERROR = 2.5
_MIN_HEADS_FOR_SCALE = 30


def georeferenced(
    result: FrameResult, rgb: Rgb, tags: Tags, flight: Flight, date: datetime.date | None
) -> FrameResult:
    size_wh = rgb.shape[1], rgb.shape[0]
    try:
        camera = Camera.of(tags, size_wh, flight)
    except NotMappedError as error:
        return replace(result, map_note=f"Not mapped. {error}")
    head_mm = (result.head_px or 0) * camera.gsd_mm
    is_measured = flight.gsd_mm or flight.height_m or not result.all_heads
    if len(result.boxes) >= _MIN_HEADS_FOR_SCALE and not (
        is_measured or 1 / _MAX_SCALE_ERROR < head_mm / HEAD_MM < _MAX_SCALE_ERROR
    ):
        note = f"Not mapped. By its tagged height, heads would measure {head_mm:.0f} mm. Give --height-m."
        return replace(result, map_note=note)
    outline = camera.on_ground(outline_xy(size_wh))
    sparse = max(max(size_wh) // (3 * _PREVIEW_PX), 1)
    ground = Ground(
        rings=(outline,),
        corners=outline[:: len(outline) // 4],
        heads=camera.on_ground(centres(result.boxes.xyxy)),
        area_m2=enclosed_m2(outline),
        gsd_mm=camera.gsd_mm,
        error_m=camera.error_m,
        date=date,
        preview=jpeg(shrunk(rgb[::sparse, ::sparse], _PREVIEW_PX)),
    )
    return replace(result, ground=ground, map_note=camera.note)
