"""A column of ratings or laboratory results, checked against its scale."""

import re
from dataclasses import replace

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.io import cells
from scabscope.io.sheets import Sheet

# The words that tell a trait's kind, in the order in which nurseries report them.
KINDS = {
    "index": r"(fhb|disease) index|^index$",
    "incidence": r"inc|incidence",
    "severity": r"sev|severity|lesion",
    "spikelets": r"^(model )?spikelet pct$",
    "kernels": r"fdk|vsk|damaged kernels",
    "isk": r"isk",
    "toxin": r"a?don|deoxynivalenol|vomitoxin|niv|nivalenol|zea|zearalenone|(myco)?toxin|pp[mb]",
}
MEASURED_ONCE = ("kernels", "toxin")
_PERCENTAGE = re.compile(
    r"\b(inc|incidence|sev|severity|fdk|vsk|isk|lesion|spikelet pct|(fhb|disease) index)\b"
)
_LIKELY_PERCENTAGE = re.compile(r"\b(pct|percent\w*|fhb|scab|disease\w*|index|visual|pss|damaged)\b")
_DISEASE = re.compile(r"\b(fhb|scab|disease\w*|pss|damaged|infected)\b")
_DERIVED = re.compile(
    r"\b(audp[cs]|blu[ep]s?|g?ebv|effect|diff\w*|reduction|log\w*|ln|resid\w*|check|vs|px|mm|area|sum|z)\b"
)
_STATED_SCALE = re.compile(r"[(\[]\s*([01])\s*(?:-|\u2013|to)\s*(\d+)\s*%?\s*[)\]]")
_ROUNDING = 1e-6
_MANY_SCORES = 10
_UNIT = re.compile(r"(?<=\d)\s*(pp[mb]|[m\u03bcu]g/k?g)(?=\)?$)")
_BEYOND = re.compile(r"(?:n\.?d\.? ?\(?)?([<≤>≥])=? ?(?:lo[dq] ?[(=:]? ?)?([\d.,][^)]*)\)?")
_UNDETECTED = re.compile(r"< ?(lo[dqr]|[dqr]l|mdl)|b[dqr]l|bl[dq]|n\.n\.|(not |un|non-?)detect\w*")
_ND = re.compile(r"n[./]? ?d\.?|none")


def kind_of(header: str) -> str | None:
    words = _words(header)
    found = (kind for kind, pattern in KINDS.items() if re.search(rf"\b({pattern})\b", words))
    return next(found, None)


def bounds_of(header: str, values: Floats) -> tuple[float, float]:
    """What an estimate of this trait cannot go beyond."""
    if header.endswith(("_audpc_relative", "_audps_relative")):
        return 0, 1
    if scale := _scale(header):
        return scale
    words = _words(header)
    is_share = "%" in header or _LIKELY_PERCENTAGE.search(words) or values.max() == 100
    has_top = is_share and values.max() <= 100 and not _DERIVED.search(words) and kind_of(header) != "toxin"
    return (0, 100 if has_top else np.inf) if values.min() >= 0 else (-np.inf, np.inf)


def ratings(sheet: Sheet, name: str, nd: str | float | None = None, notes: list[str] | None = None) -> Floats:
    """NaN where a value is missing. Codes for a missing value, such as -9 or 999, are refused.

    `nd` is what a laboratory's ND means: `missing`, or the limit that the result lay below.
    """
    header = sheet.header(name)
    values = _results(sheet, header, nd, [] if notes is None else notes)

    def refuse(wrong: Mask, cause: str) -> None:
        if wrong.any():
            remedy = "Leave the cell empty if the value is missing"
            raise sheet.refusal(name, int(wrong.argmax()), f"{cause}. {remedy}")

    if scale := _scale(header):
        low, high = scale
        wrong = (values < low - _ROUNDING) | (values > high + _ROUNDING)
        refuse(wrong, f"is outside the scale of {low} to {high} that this column's name implies")
        # A severity may also be a score of 1 to 9, which only a good many values can show.
        is_plain = kind_of(header) == "severity" and header.isalpha() and not _is_marked_share(header)
        if is_plain and np.sum((values >= 1) & (values <= 9)) >= _MANY_SCORES:
            refuse(_codes(values), f"looks like a code. If it is a percentage, call the column {header} %")
    else:
        refuse(_codes(values), "lies far from the other values, and looks like a code")
        if kind_of(header) == "toxin" and not _DERIVED.search(_words(header)):
            refuse(values < 0, "is below 0, which no amount of toxin is")
    if sheet.table_of(name).hides_percent and np.any(values % 1 > 0) and np.nanmax(values) <= 1:
        cause = "may be a percent cell, which this kind of workbook does not tell. Save it as .xlsx or CSV"
        raise sheet.refusal(name, int(np.argmax(values % 1 > 0)), cause)
    return values


def _results(sheet: Sheet, header: str, nd: str | float | None, notes: list[str]) -> Floats:
    """A result below the limit of detection counts as half of it. Dropping it would drop the best lines."""
    texts = sheet.columns[header]
    bare = {text: cells.folded(text) for text in dict.fromkeys(texts)}
    if len({unit[1] for text in bare.values() if (unit := _UNIT.search(text))}) == 1:
        bare = {text: _UNIT.sub("", bare[text]) for text in bare}
    beyond = {text: found for text in bare if (found := _BEYOND.fullmatch(bare[text]))}
    undetected = {text for text in bare if _UNDETECTED.fullmatch(bare[text])}
    # A laboratory may call its column anything, such as `Result`.
    is_meant = nd is not None and not kind_of(header) and "toxin" not in map(kind_of, sheet.columns)
    if not (beyond or undetected or is_meant or kind_of(header) == "toxin"):
        return sheet.numbers(header)
    unclear = {text for text in bare if _ND.fullmatch(bare[text])}
    limit = _detection_limit(nd)
    for row, text in enumerate(texts):
        if text in unclear and nd is None:
            cause = (
                "may mean not detected or no data. If it is not detected, give the laboratory's limit, "
                "as in --nd 0.5. If it is no data, give --nd missing"
            )
            raise sheet.refusal(header, row, cause)
        if text in undetected and limit is None:
            raise sheet.refusal(header, row, "names no limit. Give the laboratory's, as in --nd 0.5")
    bare = {text: bare[text] if cells.is_number(bare[text]) else text for text in bare}
    bare |= {text: found[2] for text, found in beyond.items()} | dict.fromkeys(unclear | undetected, "")
    values = replace(sheet, columns={header: [bare[text] for text in texts]}).numbers(header)
    below = {text for text, found in beyond.items() if found[1] in "<≤"}
    if above := sum(text in beyond and text not in below for text in texts):
        notes.append(f"Results of {header} above the laboratory's range, which count as its top: {above:,}.")
    if limit is not None:
        values[[text in unclear or text in undetected for text in texts]] = limit
        below |= unclear | undetected
    is_below = np.array([text in below for text in texts])
    # A joined result is repeated on each date of its plot.
    _, rows = sheet.sources.get(header, (sheet, range(len(sheet))))
    if count := len({rows[row] for row in np.flatnonzero(is_below).tolist()}):
        notes.append(
            f"Results of {header} below the limit of detection, which count as half of it: {count:,}."
        )
    return np.where(is_below, values / 2, values)


def _detection_limit(nd: str | float | None) -> float | None:
    text = cells.folded(str(nd)).lstrip("< ").replace(",", ".")
    if nd is None or text == "missing":
        return None
    if not re.fullmatch(r"\d*\.?\d+", text):
        raise InputError(f"--nd {nd}: give the laboratory's limit of detection, such as 0.5, or missing.")
    return float(text)


def _words(header: str) -> str:
    parted = re.sub(r"(?i)fhb|don(?=pp[mb])", r"\g<0> ", header)
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", parted)).lower()


def _scale(header: str) -> tuple[int, int] | None:
    if stated := _STATED_SCALE.search(header):
        return int(stated[1]), int(stated[2])
    words = _words(header)
    is_share = _PERCENTAGE.search(words) or (_DISEASE.search(words) and _is_marked_share(header))
    return (0, 100) if is_share and not _DERIVED.search(words) else None


def _is_marked_share(header: str) -> bool:
    return "%" in header or bool(re.search(r"\b(pct|percent\w*)\b", _words(header)))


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
