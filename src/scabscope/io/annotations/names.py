"""What class names mean, whatever their case or language."""

import re
import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path

from scabscope.core.errors import InputError


class LabelClass(StrEnum):
    SPIKE = "spike"  # a whole spike or head, healthy wherever no lesion is drawn on it
    HEALTHY = "healthy"
    LESION = "lesion"  # or a scabbed head
    BACKGROUND = "background"
    IGNORE = "ignore"  # neither learned from nor scored
    SKIP = "skip"  # as if it had not been drawn


_KNOWN = {
    LabelClass.SPIKE: """spike, spikes, head, heads, ear, ears, wheat, wheat head, wheat spike, wheat ear,
        麦穗, 麥穗, 小麦, 小麦穗, 穗, 穂, 이삭,
        ähre, weizenähre, épi, épi de blé, espiga, spiga, kłos, klas, колос, başak""",
    LabelClass.HEALTHY: """healthy, health, healthy head, healthy spike, healthy ear, healthy tissue,
        健康, 健康麦穗, 健全, 건강, gesund, sain, sano, sana, saudável, sadia, zdrowy, здоровый""",
    LabelClass.LESION: """lesion, lesions, scab, scabbed, scabbed head, wheat scab, fhb, fusarium,
        head blight,
        fusarium head blight, disease, diseased, diseased head, diseased spike, infected,
        病斑, 赤霉病, 赤黴病, 小麦赤霉病, 病穗, 赤かび病, 병반,
        krank, befall, ährenfusarium, fusariose, malade, fusariosis, fusariosi, enfermo, lesão, lesione,
        giberela, fuzarioza, фузариоз, поражение""",
    LabelClass.BACKGROUND: "background, bg, 背景, 배경, hintergrund, fond, fondo, fundo, sfondo, tło, фон",
    LabelClass.IGNORE: "ignore, ignored, void, unsure, 忽略, ignorieren, ignorer, ignorar",
    LabelClass.SKIP: "skip",
}
_MASK_VALUES = {"0": "background", "#000000": "background", "1": "healthy", "2": "lesion", "255": "ignore"}


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\s_\-\u0300-\u036f]+", "", letters)


_MEANINGS = {_plain(name): meaning for meaning, names in _KNOWN.items() for name in names.split(",")}


def meanings_of(
    found: Mapping[str, Path], given: Mapping[str, str], *, in_masks: bool
) -> dict[str, LabelClass]:
    """`found` has each class name with a file that uses it. `given` are the user's own mappings."""
    known = dict(_MEANINGS)
    for name, meaning in {**(_MASK_VALUES if in_masks else {}), **given}.items():
        if _plain(meaning) not in _MEANINGS:
            raise InputError(f"--class {name}={meaning}: the meaning must be one of {', '.join(LabelClass)}.")
        known[_plain(name)] = _MEANINGS[_plain(meaning)]
    # LabelMe users number their spikes: spike1, spike-2.
    meanings = {
        name: known.get(_plain(name)) or known.get(_plain(name).rstrip("0123456789")) for name in found
    }
    if unknown := [name for name, meaning in meanings.items() if meaning is None]:
        raise InputError(
            f"{found[unknown[0]]} uses the class {unknown[0]!r}, which is not known. "
            f"The classes found are {_listed(list(found))}. Map each of {_listed(unknown)} "
            f"with --class NAME=MEANING, where MEANING is one of {', '.join(LabelClass)}."
        )
    return {name: meaning for name, meaning in meanings.items() if meaning}


def is_mapped(name: str, given: Mapping[str, str]) -> bool:
    return _plain(name) in map(_plain, given)


def _listed(names: list[str]) -> str:
    return ", ".join(map(repr, sorted(names)[:40])) + (" and more" if len(names) > 40 else "")
