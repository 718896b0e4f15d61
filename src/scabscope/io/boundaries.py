"""Plot boundaries from GeoJSON, a GeoPackage or a shapefile, in any coordinate system."""

import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from scabscope.core.errors import InputError
from scabscope.io.cells import as_text
from scabscope.io.crs import CRS_ERRORS, DEGREES, crs_named, reprojected
from scabscope.io.faults import explaining
from scabscope.io.sheet_files import MAX_MB
from scabscope.io.sheets import Sheet
from scabscope.io.text import read_text

_Features = tuple[list[Any], dict[str, Sequence[object]], Any]
_PARTS = {".shp": (".shx", ".dbf", ".prj", ".cpg"), ".gpkg": (".gpkg-wal",)}


@dataclass(frozen=True, slots=True)
class Boundaries:
    """One polygon, in longitude and latitude, for each row of `sheet`. `fids` are a GeoPackage's own keys."""

    sheet: Sheet
    polygons: list[Any]
    fids: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, path: Path) -> Self:
        if not os.path.isfile(path):  # noqa: PTH113
            raise InputError(f"{path} is not a file.")
        if path.stat().st_size > MAX_MB * 10**6:
            raise InputError(f"{path} is larger than the limit of {MAX_MB} MB for plot boundaries.")
        if path.suffix.casefold() not in (".geojson", ".json", ".gpkg", ".shp"):
            raise InputError(f"{path} must be GeoJSON, a GeoPackage (.gpkg) or a shapefile (.shp).")
        shapes, values, crs = _geojson(path) if "json" in path.suffix.casefold() else _layer(path)
        if not len(shapes):
            raise InputError(f"{path} holds no plots.")
        for number, found in enumerate(shapes, start=1):
            if found is None or "Polygon" not in found.geom_type or found.is_empty:
                raise InputError(f"{path}: feature {number} is not a polygon.")
        if not crs:
            raise InputError(f"{path} names no coordinate system. A shapefile needs its .prj beside it.")
        try:
            source = crs_named(crs)
            polygons = shapely.transform(shapes, lambda xy: reprojected(xy, source, DEGREES))
        except (*CRS_ERRORS, UnicodeError) as error:
            raise InputError(
                f"The coordinates of {path} cannot be placed on the earth by its coordinate system: {error}"
            ) from error
        if not np.all(np.abs(shapely.get_coordinates(polygons)) <= (180, 90)):
            raise InputError(
                f"The coordinates in {path} do not fit its coordinate system. "
                "GeoJSON without a `crs` must hold longitude and latitude, in that order."
            )
        texts = {name: [as_text(value).strip() for value in column] for name, column in values.items()}
        fids = texts.pop("fid", []) if path.suffix.casefold() == ".gpkg" else []
        sheet = Sheet(str(path), texts, range(1, len(shapes) + 1), frozenset("."), unit="feature")
        return cls(sheet, list(shapely.make_valid(polygons, method="structure", keep_collapsed=False)), fids)


def _geojson(path: Path) -> _Features:
    """Not through GDAL, which would fetch a coordinate system that the file links to."""
    with explaining(path, "GeoJSON", ShapelyError):
        content = json.loads(read_text(path))
        features = [content] if content["type"] == "Feature" else content["features"]
        rows = [
            ({"id": item["id"]} if "id" in item else {}) | (item.get("properties") or {}) for item in features
        ]
        shapes = [shape(item["geometry"]) if item["geometry"] else None for item in features]
        names = dict.fromkeys(name for row in rows for name in row)
        crs = str(content["crs"]["properties"]["name"]) if content.get("crs") else "EPSG:4326"
    return shapes, {name: [row.get(name) for row in rows] for name in names}, crs


def _layer(path: Path) -> _Features:
    """From a copy, since pyogrio takes a `!` in a path for an archive, and SQLite writes beside its file."""
    with explaining(path, "as plot boundaries"), path.open("rb") as file, TemporaryDirectory() as folder:
        # GDAL goes by content, and some of its other formats can point to the network.
        if not file.read(16).startswith((b"SQLite format 3\0", b"\0\0\x27\x0a")):
            raise InputError(f"{path} is not a GeoPackage or a shapefile.")
        copy = Path(folder, "plots").with_suffix(path.suffix.lower())
        shutil.copyfile(path, copy)
        for ending in _PARTS[copy.suffix]:
            for part in (path.with_suffix(ending), path.with_suffix(ending.upper())):
                if os.path.isfile(part):  # noqa: PTH113
                    shutil.copyfile(part, copy.with_suffix(ending))
        return _read_layer(copy, path)


def _read_layer(copy: Path, path: Path) -> _Features:
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        listed = pyogrio.list_layers(copy)
        layers = [name for name, kind in listed if kind and "Point" not in kind and "Line" not in kind]
        chosen = [name for name in layers if len(layers) == 1 or name.casefold() == "plots"]
        if not chosen:
            names = ", ".join(layers) or "none"
            raise InputError(f"{path} needs one layer of polygons, or one called plots. It has: {names}.")
        meta, keys, geometries, columns = pyogrio.raw.read(
            copy, layer=chosen[0], force_2d=True, datetime_as_string=True, return_fids=True
        )
        key_column = pyogrio.read_info(copy, layer=chosen[0])["fid_column"]
    except (DataSourceError, DataLayerError, UnicodeError) as error:
        cause = str(error).replace(str(copy.with_suffix("")), path.stem)
        raise InputError(f"{path} cannot be read: {cause}") from error
    values = {name: column.tolist() for name, column in zip(meta["fields"], columns, strict=True)}
    if key_column:
        # GDAL does not count the primary key among the columns, though QGIS shows it as one.
        values["fid" if key_column.casefold() == "fid" else key_column] = keys.tolist()
    return list(shapely.from_wkb(geometries, on_invalid="ignore")), values, meta["crs"]
