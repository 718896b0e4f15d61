"""Files that open in QGIS: a GeoPackage of heads, plots and footprints, and each trait as a GeoTIFF."""

import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyogrio
import rasterio
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from scabscope.core.errors import ScabscopeError
from scabscope.heads.maps.grid import Grid
from scabscope.heads.maps.survey import Survey
from scabscope.io.tables import Table


def write_geopackage(
    path: Path,
    surveys: Sequence[Survey],
    tables: Mapping[str, Table],
    boundaries: Mapping[str, Any],
    plot_of: Mapping[str, Any],
) -> None:
    """In longitude and latitude, since one file may hold several sites. Each head is in it once."""
    # GDAL reads a `!` in a path as the way into an archive, and its errors do not tell of a full disk.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "map.gpkg")
        try:
            _write_layers(draft, surveys, tables, boundaries, plot_of)
        except (DataSourceError, DataLayerError) as error:
            raise ScabscopeError(
                f"The map cannot be written in {draft.parents[1]}, which may be full: {error}. "
                "Make room, and the same command resumes."
            ) from error
        shutil.copyfile(draft, path)


def _write_layers(
    path: Path,
    surveys: Sequence[Survey],
    tables: Mapping[str, Table],
    boundaries: Mapping[str, Any],
    plot_of: Mapping[str, Any],
) -> None:
    outlines = {
        piece.result.frame: shapely.transform(piece.footprint, survey.utm.degrees)
        for survey in surveys
        for piece in survey.pieces
    }
    _write_table(path, "footprints", tables["frames"], outlines)
    if boundaries:
        _write_table(path, "plots", tables["plots"], boundaries)
    pieces = [(survey.date, piece) for survey in surveys for piece in survey.pieces]
    # A few dozen frames at a time, since a flight can have millions of heads.
    for start in range(0, len(pieces), 50):
        parts = [
            {
                "frame": np.full(len(piece.counted), _storable(piece.result.frame), object),
                "date": np.full(len(piece.counted), date and date.isoformat(), object),
                "plot": plot_of.get(piece.result.frame, np.full(len(piece.counted), None)),
                "score": piece.result.boxes.score,
                "scab_score": piece.result.boxes.scab_score,
                "scabbed": piece.result.scab_calls,
                "lesion_pct": piece.result.lesion_pct,
                "point": piece.ground.heads,
                "counted": piece.counted,
            }
            for date, piece in pieces[start : start + 50]
        ]
        counted = np.concatenate([part.pop("counted") for part in parts])
        columns = {name: np.concatenate([part[name] for part in parts])[counted] for name in parts[0]}
        points = shapely.points(columns.pop("point"))
        _write(path, "heads", "Point", points, columns, whole=["scabbed"], append=start > 0)


def write_grid(path: Path, grid: Grid, trait: str, epsg: int) -> None:
    height, width = grid.heads.shape
    west, north = grid.corner_xy
    placed = {
        "crs": f"EPSG:{epsg}",
        "transform": rasterio.Affine(grid.cell_m, 0, west, 0, -grid.cell_m, north),
    }
    form = {"driver": "GTiff", "dtype": "float32", "nodata": np.nan, "compress": "deflate"}
    # On a full disk, GDAL would leave a broken file and raise nothing.
    with rasterio.MemoryFile() as file:
        with file.open(width=width, height=height, count=1, **placed, **form) as raster:
            raster.write(grid.layers()[trait], 1)
            raster.descriptions = (trait,)
        path.write_bytes(file.read())


def _write_table(path: Path, layer: str, table: Table, shapes: Mapping[str, Any]) -> None:
    key = next(iter(table.columns))
    rows = [row for row in table.rows if row[key] in shapes]
    columns: dict[str, Any] = {}
    for name, kind in table.columns.items():
        cells = [row.get(name) for row in rows]
        # A GeoPackage keeps `fid` and `geom` for itself, and ignores letter case.
        while name.casefold() in ("fid", "geom", *map(str.casefold, columns)):
            name += "_"
        columns[name] = (
            np.array(list(map(_storable, cells)), object) if kind is str else np.array(cells, float)
        )
    whole = [name for name, kind in zip(columns, table.columns.values(), strict=True) if kind is int]
    _write(path, layer, "MultiPolygon", [shapes[str(row[key])] for row in rows], columns, whole=whole)


def _storable(text: object) -> str | None:
    return None if text is None else str(text).encode(errors="backslashreplace").decode()


def _write(
    path: Path,
    layer: str,
    kind: str,
    shapes: Any,
    columns: dict[str, Any],
    *,
    whole: Iterable[str],
    append: bool = False,
) -> None:
    """The columns named in `whole` are integers, with NaN for a missing value."""
    missing = {name: np.isnan(columns[name]) for name in whole}
    columns = columns | {name: np.nan_to_num(columns[name]).astype(int) for name in missing}
    pyogrio.raw.write(
        path,
        shapely.to_wkb(shapes),
        list(columns.values()),
        list(columns),
        field_mask=list(map(missing.get, columns)),
        layer=layer,
        driver="GPKG",
        geometry_type=kind,
        crs="EPSG:4326",
        promote_to_multi=kind != "Point",
        append=append,
        # Older QGIS warns of a newer version.
        dataset_options={"VERSION": "1.2"},
    )
