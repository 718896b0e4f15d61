"""A column of ratings, checked against its scale."""

import re

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.io.sheets import Sheet

_PERCENTAGE = re.compile(r"\b(inc|incidence|sev|severity|fdk|vsk|isk|lesion|(fhb|disease) index)\b")
_DERIVED = re.compile(r"\b(audp[cs]|blu[ep]s?|diff\w*|log\w*|resid\w*|check|vs|px|mm|area|sum|z)\b")
_STATED_SCALE = re.compile(r"[(\[]\s*([01])\s*(?:-|\u2013|to)\s*(\d+)\s*%?\s*[)\]]")
_ROUNDING = 1e-6


def ratings(sheet: Sheet, name: str) -> Floats:
    """NaN where a value is missing. Codes for a missing value, such as -9 or 999, are refused."""
    values = sheet.numbers(name)
    if scale := _scale(sheet.header(name)):
        low, high = scale
        wrong = (values < low - _ROUNDING) | (values > high + _ROUNDING)
        cause = f"is outside the scale of {low} to {high} that this column's name implies"
    else:
        wrong = _codes(values)
        cause = "lies far from the other values, and looks like a code"
    if wrong.any():
        raise sheet.refusal(
            name, int(wrong.argmax()), f"{cause}. Leave the cell empty if the value is missing"
        )
    if sheet.table_of(name).hides_percent and np.any(values % 1 > 0) and np.nanmax(values) <= 1:
        cause = "may be a percent cell, which this kind of workbook does not tell. Save it as .xlsx or CSV"
        raise sheet.refusal(name, int(np.argmax(values % 1 > 0)), cause)
    return values


def _scale(header: str) -> tuple[int, int] | None:
    if stated := _STATED_SCALE.search(header):
        return int(stated[1]), int(stated[2])
    words = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", header)).lower()
    return (0, 100) if _PERCENTAGE.search(words) and not _DERIVED.search(words) else None


def _codes(values: Floats) -> Mask:
    """Without a scale, the usual codes are known by how far they lie from the rest."""
    is_low = np.isin(values, (-9, -99, -999, -9999))
    is_high = np.isin(values, (99, 999, 9999))
    others = values[~(is_low | is_high | np.isnan(values))]
    if not others.size or others.min() < 0:
        return np.zeros(len(values), bool)
    # 99 is a code among scores of 0 to 9, but a rating among percentages.
    is_score = others.max() <= 10 and not np.any(others % 1)
    is_far = np.where(values == 99, is_score, values > 2.5 * others.max())
    codes: Mask = is_low | (is_high & is_far)
    return codes
