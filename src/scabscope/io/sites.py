"""Trials at several sites: the column that names each plot's site, and workbooks with a sheet a site."""

import re
from dataclasses import replace
from itertools import product

from scabscope.io import columns
from scabscope.io.cells import folded
from scabscope.io.sheets import Sheet, header_key

_YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
# What sheets are called when they are parts or versions of one site's table.
_NO_SITE = re.compile(
    r"[\W\d_]*|(sheet|tabelle|feuil|hoja|foglio|planilha|blad|工作表|page|table|data|rep\w*|block|day|week)[\W\d_]*"
    r"|(.*[\W_])?(old|copy|final|draft|backup|original|revised|updated|sorted|v\d+"
    r"|layout|plan|map|ratings?|scores?|notes?|results?|summary|entries|plots|photos?|images?)([\W_].*)?"
    r"|new|.*\(\d+\)"
)


def site_column(sheet: Sheet) -> str | None:
    """The first likely column that varies, since a trial's name may be the same at all its sites."""
    likely = list(filter(None, map(sheet.find, columns.ENV)))
    return max(likely, key=lambda header: len(set(sheet.names(header)) - {""}) > 1, default=None)


def as_sites(sheets: list[Sheet], column: str | None = None) -> list[Sheet]:
    """One sheet with the rows of all, if they are of different sites. Otherwise they stay as they are.

    The sites are in `column`, or else in a column of a usual name, or else they are the sheets' names.
    """
    if len(sheets) == 1:
        return sheets
    for name in [column] if column else columns.ENV:
        if all(sheet.find(name) for sheet in sheets):
            sites = [site for sheet in sheets for site in set(map(folded, sheet.texts(name))) - {""}]
            if len(set(sites)) == len(sites) >= len(sheets):
                return [_stacked(sheets)]
    if column == "sheet" or (not (column or any(map(site_column, sheets))) and _are_site_names(sheets)):
        header = column or "site"
        named = [replace(one, columns=one.columns | {header: [one.name] * len(one)}) for one in sheets]
        return [_stacked(named)]
    return sheets


def unread_sites(sheet: Sheet) -> list[str]:
    """Where a sheet is one site's or year's, the workbook's other sheets of that kind."""
    names = (sheet.name, *sheet.unread)
    named = [name for name in names if _YEAR.fullmatch(name) or not _NO_SITE.fullmatch(folded(name))]
    return named[1:] if sheet.name in named else []


def _are_site_names(sheets: list[Sheet]) -> bool:
    names = [folded(sheet.name) for sheet in sheets]
    undated = {_YEAR.sub("", name) for name in names}
    is_same_table = len({tuple(map(sheet.find, columns.PLOT)).count(None) for sheet in sheets}) == 1
    return is_same_table and len(undated) == len(names) and not any(map(_NO_SITE.fullmatch, names))


def _stacked(sheets: list[Sheet]) -> Sheet:
    """A column that a sheet lacks is empty there."""
    names = dict[str, str]()
    for sheet in sheets:
        for name in sheet.columns:
            names.setdefault(header_key(name), name)
    texts = {name: list[str]() for name in names.values()}
    for name, sheet in product(texts, sheets):
        texts[name] += sheet.columns.get(sheet.find(name) or "", [""] * len(sheet))
    lines = [f"{line} of the sheet {sheet.name}" for sheet in sheets for line in sheet.lines]
    notes = dict.fromkeys(note for sheet in sheets for note in sheet.notes)
    titles = ", ".join(sheet.name for sheet in sheets)
    together = f"These sheets are read together, each as an environment: {titles}."
    return replace(sheets[0], name="", columns=texts, lines=lines, sources={}, notes=(together, *notes))
