import json

import numpy as np
import pyogrio
import pytest
import shapely
from pyproj import CRS, Transformer

import scabscope
from scabscope.heads.maps.fields import Field
from scabscope.io.boundaries import Boundaries
from scabscope.io.layout import Layout

SQUARES = [shapely.box(east, 4_980_000, east + 1, 4_980_001) for east in (486_000, 486_002)]


def geopackage(tmp_path, key="fid", **columns):
    columns = {key: [7, 3], **columns}
    pyogrio.raw.write(
        tmp_path / "plots.gpkg",
        shapely.to_wkb(SQUARES),
        list(map(np.array, columns.values())),
        list(columns),
        geometry_type="Polygon",
        crs="EPSG:32615",
        layer_options={"FID": key},
    )
    return Boundaries.read(tmp_path / "plots.gpkg")


def layout_of(tmp_path, column):
    (tmp_path / "layout.csv").write_text(f"{column},entry\n3,a\n7,b")
    return Layout.read(tmp_path / "layout.csv", column)


@pytest.mark.parametrize("key", ["fid", "id", "plot_id"])
def test_a_geopackages_key_names_its_plots(tmp_path, key):
    shapes = geopackage(tmp_path, key)
    for layout in (None, layout_of(tmp_path, "plot")):
        plots = Field.of(shapes, layout, None).boundaries
        assert plots["7"].centroid.x < plots["3"].centroid.x


def test_a_fid_beside_other_columns_joins_a_layout_only_when_it_is_named(tmp_path):
    shapes = geopackage(tmp_path, nummer=[3, 7])
    with pytest.raises(scabscope.InputError, match="same ids"):
        Field.of(shapes, layout_of(tmp_path, "plot"), None)
    assert set(Field.of(shapes, layout_of(tmp_path, "fid"), "fid").boundaries) == {"3", "7"}


def geojson(tmp_path, crs, square=SQUARES[0]):
    feature = {"type": "Feature", "id": 1, "geometry": square.__geo_interface__}
    (tmp_path / "a.geojson").write_text(json.dumps(feature | {"crs": {"properties": {"name": crs}}}))
    return tmp_path / "a.geojson"


@pytest.mark.parametrize(
    "crs",
    [
        "epsg:32615",
        "urn:ogc:def:crs:EPSG::32615",
        "urn:ogc:def:crs:EPSG:6.3:26915",
        "urn:ogc:def:crs:OGC:1.3:CRS84",
        "http://www.opengis.net/def/crs/EPSG/0/32615",
        "+proj=utm +zone=15 +datum=WGS84",
        pytest.param(CRS(32615).to_wkt("WKT1_ESRI"), id="wkt"),
    ],
)
def test_a_coordinate_system_may_be_named_in_any_usual_way(tmp_path, crs):
    to_system = Transformer.from_crs(4326, crs, always_xy=True)
    square = shapely.box(-93.18, 44.98, -93.17, 44.99)
    placed = shapely.transform(square, to_system.transform, interleaved=False)
    (found,) = Boundaries.read(geojson(tmp_path, crs, placed)).polygons
    assert found.bounds == pytest.approx(square.bounds, abs=1e-7)


def test_a_coordinate_system_is_not_fetched_from_where_its_name_points(tmp_path):
    (tmp_path / "utm.wkt").write_text(CRS(32615).to_wkt())
    for crs in (str(tmp_path / "utm.wkt"), "EPSG:1", 'LOCAL_CS["site",UNIT["metre",1]]'):
        with pytest.raises(scabscope.InputError, match="cannot be placed"):
            Boundaries.read(geojson(tmp_path, crs))
