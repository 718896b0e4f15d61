"""The map of a survey, in a picture that the report can hold: `map.html` draws the rest over it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import cv2
import numpy as np
import shapely

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.geo.camera import outline_xy
from scabscope.heads.maps.grid import Grid
from scabscope.heads.maps.survey import Survey
from scabscope.imaging.warp import apply, footprint, translation
from scabscope.io.images import jpeg
from scabscope.report.gallery import heat_colours

WIDTH_PX = 1400
_MARGIN_PX = 70
_TITLES = {"incidence_pct": "Incidence", "fhb_index": "FHB index"}
_PAPER = (238, 238, 232)


class MapSpot(NamedTuple):
    xy: list[float]
    degrees: list[float]
    bounds: Floats  # the corners of its block, in metres
    incidence_pct: float
    heads: int


class HeatLayer(NamedTuple):
    title: str
    png: bytes
    top_pct: int


@dataclass(frozen=True, slots=True)
class FieldMap:
    """Coordinates are pixels of `picture`. `plots` have a name, an SVG path and a middle each."""

    survey: Survey
    size_wh: tuple[int, int]
    picture: bytes
    layers: list[HeatLayer]
    cell_m: float | None
    footprints: str
    plots: list[tuple[str, str, list[float]]]
    spots: list[MapSpot]
    bar: tuple[float, float]  # metres, and pixels
    north_deg: float


def field_map(survey: Survey, grid: Grid | None, boundaries: Mapping[str, Any]) -> FieldMap:
    low, high = survey.bounds.reshape(2, 2)
    px_per_m = float(
        np.min((np.array([WIDTH_PX, 0.75 * WIDTH_PX]) - 2 * _MARGIN_PX) / np.maximum(high - low, 0.01))
    )
    size_wh = WIDTH_PX, round((high[1] - low[1]) * px_per_m) + 2 * _MARGIN_PX
    shift = np.divide(size_wh, 2) - (low + high) / 2 * (px_per_m, -px_per_m)
    to_map = np.array([[px_per_m, 0, shift[0]], [0, -px_per_m, shift[1]], [0, 0, 1]])

    def path(geometry: Any) -> str:
        rings = shapely.get_rings(shapely.get_parts(shapely.simplify(geometry, 0.5 / px_per_m)))
        points = (apply(to_map, shapely.get_coordinates(ring)) for ring in rings)
        return "".join(f"M{' '.join(f'{value:.1f}' for value in ring.ravel())}Z" for ring in points)

    view = shapely.box(*apply(np.linalg.inv(to_map), np.array([(0, 0), size_wh])).ravel())
    in_degrees = shapely.transform(view, survey.utm.degrees)
    near = {
        plot: shapely.transform(shape, survey.utm.metres)
        for plot, shape in boundaries.items()
        if shape.intersects(in_degrees)
    }
    middle = survey.utm.degrees((low + high)[None] / 2)
    east, north = np.diff(survey.utm.metres(middle + np.array([(0, 0), (0, 1e-4)])), axis=0)[0]
    bar_m = max(
        size for size in np.outer(10.0 ** np.arange(-4, 6), [1, 2, 5]).flat if size * px_per_m <= WIDTH_PX / 5
    )
    picture, pictured = _picture(survey, to_map, size_wh)
    return FieldMap(
        survey=survey,
        size_wh=size_wh,
        picture=jpeg(picture),
        layers=list(_heat_layers(grid, to_map, pictured)) if grid else [],
        cell_m=grid.cell_m if grid else None,
        footprints="".join(path(piece.footprint) for piece in survey.pieces),
        plots=[
            (plot, path(shape), apply(to_map, shapely.get_coordinates(shape.centroid))[0].tolist())
            for plot, shape in near.items()
            if shape.area
        ],
        spots=[
            MapSpot(apply(to_map, spot.xy).tolist(), survey.utm.degrees(spot.xy[None])[0].tolist(), *spot[1:])
            for spot in (grid.hot_spots() if grid else ())
        ],
        bar=(bar_m, bar_m * px_per_m),
        north_deg=float(np.degrees(np.arctan2(east, north))),
    )


def _picture(survey: Survey, to_map: Floats, size_wh: tuple[int, int]) -> tuple[Rgb, Mask]:
    """Each spot as the frame that it is counted from shows it, and where there is any picture."""
    canvas = np.full((*size_wh[::-1], 3), _PAPER, np.uint8)
    pictured = np.zeros(size_wh[::-1], np.uint8)
    for piece in sorted(survey.pieces, key=lambda piece: not piece.share.is_empty):
        preview = cv2.imdecode(np.frombuffer(piece.ground.preview, np.uint8), cv2.IMREAD_COLOR_RGB)
        assert preview is not None
        corners = apply(to_map, survey.utm.metres(piece.ground.corners))
        left, top = np.floor(corners.min(axis=0)).astype(int)
        window = footprint(translation(left, top), tuple(np.ptp(corners, axis=0)[::-1]), canvas.shape)
        origin = np.array([window[1].start, window[0].start])
        patch = canvas[window]
        edges = outline_xy((preview.shape[1], preview.shape[0]), 1)
        matrix = cv2.getPerspectiveTransform(
            (edges - 0.5).astype(np.float32), (corners - origin - 0.5).astype(np.float32)
        )
        shown = np.zeros(patch.shape[:2], np.uint8)
        rings = shapely.get_rings(shapely.get_parts(piece.footprint if piece.share.is_empty else piece.share))
        cv2.fillPoly(
            shown,
            [(apply(to_map, shapely.get_coordinates(ring)) - origin).astype(np.int32) for ring in rings],
            1,
        )
        warped = cv2.warpPerspective(preview, matrix, patch.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
        cv2.copyTo(warped, shown, patch)
        pictured[window] |= shown
    return canvas, pictured


def _heat_layers(grid: Grid, to_map: Floats, pictured: Mask) -> Iterator[HeatLayer]:
    for trait, values in grid.layers().items():
        if np.isfinite(values).any():
            top_pct = 10 * max(int(np.ceil(np.nanquantile(values, 0.99) / 10)), 2)
            yield HeatLayer(_TITLES[trait], _heat(grid, values / top_pct, to_map, pictured), top_pct)


def _heat(grid: Grid, shares: Floats, to_map: Floats, pictured: Mask) -> bytes:
    cells = np.dstack([heat_colours(np.nan_to_num(shares))[..., ::-1], 255 * np.isfinite(shares)])
    west, north = np.add(grid.corner_xy, (grid.cell_m / 2, -grid.cell_m / 2))
    matrix = to_map @ [[grid.cell_m, 0, west], [0, -grid.cell_m, north], [0, 0, 1]]
    layer = cv2.warpAffine(cells.astype(np.uint8), matrix[:2], pictured.shape[::-1], flags=cv2.INTER_NEAREST)
    layer[..., 3] *= pictured
    return cv2.imencode(".png", layer, [cv2.IMWRITE_PNG_COMPRESSION, 6])[1].tobytes()
