"""Coordinate systems, through the PROJ that comes with rasterio."""

import re

import numpy as np
import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.errors import CRSError
from rasterio.warp import transform

from scabscope.core.arrays import Floats

CRS_ERRORS = (CRSError, CPLE_BaseError)
DEGREES = CRS.from_epsg(4326)
# As in EPSG:32615, urn:ogc:def:crs:OGC:1.3:CRS84 and http://www.opengis.net/def/crs/EPSG/0/32615.
_CODE = re.compile(r"(?:\S*[:/])?([a-z]+)(?:[:/][\d.]*)?[:/](\w+)", re.IGNORECASE)


def crs_named(text: str) -> CRS:
    """From a code, PROJ's words or WKT. GDAL's own reader would also open a file or a web address."""
    with rasterio.Env():
        if found := _CODE.fullmatch(text.strip()):
            return CRS.from_authority(found[1].upper(), found[2])
        return CRS.from_proj4(text) if text.startswith("+proj") else CRS.from_wkt(text)


def reprojected(points_xy: Floats, source: CRS, target: CRS) -> Floats:
    """East or longitude comes first, whatever the order of a system's own axes."""
    return np.column_stack(transform(source, target, *points_xy.T.tolist()))
