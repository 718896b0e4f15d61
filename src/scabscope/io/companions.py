"""Files that cameras, drones and mapping programs write beside a photo, and that are not to be measured."""

import re
from collections.abc import Sequence
from pathlib import Path

from scabscope.io.images import band_tags

# Each is matched against the whole of a name, in lower case.
_BY_NAME = {
    "pyramid or mask file": r".*\.(ovr|msk|rrd|aux)",
    "band file": r".*_ms_(b|g|r|re|nir)\.tif|.*_\d{4}_(gre|red|reg|nir)\.tif",
    "thermal or index picture": r"dji_(\d{14}_)?\d{4}_[tf]\.jpg",
    "sidecar": r"""
        .*\.(aae|xmp|thm|scr|lrv|lrf|srt|pp3|dop)
        | .*\.(tfw|tifw|tiffw|jgw|pgw|wld|prj|qml|qmd|aux\.xml)
        | .*\.(mrk|obs|nav|rtk|pbk) | .*_(ppkraw|eventlog)\.(bin|sig) | (diag|paramlog)\d*\.dat
        | .*\.(jpe?g|heic|png|tiff?)(\..*)?\.(json|xml) | .*zone\.identifier
    """,
}
# A Pixel phone ends the two names of a pair differently, as .RAW-01.COVER.jpg and .RAW-02.ORIGINAL.dng.
_SHOT = r"(.*?)(?:\.raw-\d+\..*)?\."
_PHOTO = re.compile(_SHOT + "(?:jpe?g|heic|heif|hif|png|tiff?|webp|bmp|mpo)")
# The first group is the name of the photo that must lie beside it.
_BESIDE_A_PHOTO = {
    "RAW file beside its photo": _SHOT + "(?:dng|cr[23w]|nef|nrw|arw|raf|orf|rw2|pef|srw|gpr|iiq)",
    "sidecar": _SHOT + "(?:mov|mp4|json|xml)",
}
_NUMBERED_BAND = re.compile(r"dji_\d{4}|img_\d{4}_\d\d?|.*[_ -](blue|green|red|red[_ -]?edge|nir)")


def companions_among(paths: Sequence[Path]) -> dict[Path, str]:
    """What each companion is. A RAW file or video without its photo is none, and so gets an error row."""
    photos = {
        (path.absolute().parent, found[1])
        for path in paths
        if (found := _PHOTO.fullmatch(path.name.casefold()))
    }
    return {path: kind for path in paths if (kind := _kind(path, photos))}


def _kind(path: Path, photos: set[tuple[Path, str]]) -> str | None:
    name = path.name.casefold()
    folder = path.absolute().parent
    for kind, pattern in _BY_NAME.items():
        if re.fullmatch(pattern, name, re.VERBOSE):
            return kind
    for kind, pattern in _BESIDE_A_PHOTO.items():
        if (found := re.fullmatch(pattern, name)) and (folder, found[1]) in photos:
            return kind
    if (found := re.match(r"img_e(\d{4})\.", name)) and (folder, f"img_{found[1]}") in photos:
        return "edited copy beside its original"
    is_tiff = name.endswith((".tif", ".tiff"))
    if is_tiff and (tags := band_tags(path)):
        is_named = tags.names_a_band or _NUMBERED_BAND.fullmatch(path.stem.casefold())
        return "band file" if is_named else None
    return None
