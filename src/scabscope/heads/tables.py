"""The results of one run of `scan`: their tables, and what the report and the terminal say of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.results import Status
from scabscope.heads.corrections import model_calls_of
from scabscope.heads.result import FrameResult, HeadTally
from scabscope.io.tables import Cell, Row, Table
from scabscope.pipeline.results import Report, RunResults, flag_lines
from scabscope.report.gallery import HEAT_COLOURS, Card, Galleries, shared_out

if TYPE_CHECKING:
    from scabscope.heads.maps.field_map import FieldMap
    from scabscope.heads.maps.results import SurveyResults

_POSITION = dict.fromkeys(("longitude", "latitude"), float)
_FRAME_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("frame", "status", "reason"), str),
    **dict.fromkeys(("heads", "scabbed"), int),
    **dict.fromkeys(("incidence_pct", "diseased_severity_pct", "fhb_index"), float),
    "flags": str,
    "head_px": float,
    "map_note": str,
    **_POSITION,
    **dict.fromkeys(("gsd_mm", "area_m2", "heads_per_m2", "scabbed_per_m2"), float),
    **dict.fromkeys(("counted_heads", "counted_scabbed", "model_heads", "model_scabbed"), int),
    "model_incidence_pct": float,
    "review": str,
}
_HEAD_COLUMNS: dict[str, type] = {
    "frame": str,
    **dict.fromkeys(("xmin", "ymin", "xmax", "ymax"), int),
    **dict.fromkeys(("score", "scab_score"), float),
    "scabbed": int,
    "lesion_pct": float,
    **_POSITION,
    "counted": int,
    "plot": str,
    "model_scabbed": int,
}
_TO_A_MILLIMETRE = dict.fromkeys(_POSITION, 8)


@dataclass(frozen=True)
class Scanning(RunResults[FrameResult]):
    """What `scan` returns. Totals count ground that mapped frames share once."""

    mapped: "SurveyResults | None" = None
    main_table = "heads"

    @property
    def frames(self) -> tuple[FrameResult, ...]:
        return self.results

    @property
    def heads(self) -> int | None:
        return _total(self._counted(result).heads for result in self.frames)

    @property
    def scabbed(self) -> int | None:
        return _total(self._counted(result).scabbed for result in self.frames)

    @property
    def incidence_pct(self) -> float | None:
        """Over all heads that could be told healthy or scabbed."""
        return self._tally.incidence_pct

    @property
    def diseased_severity_pct(self) -> float | None:
        return self._tally.diseased_severity_pct

    @property
    def fhb_index(self) -> float | None:
        return self._tally.fhb_index

    @property
    def judged(self) -> int:
        """The heads that could be told healthy or scabbed."""
        return self._tally.judged

    @cached_property
    def _tally(self) -> HeadTally:
        return sum((self._counted(result).tally for result in self.frames), HeadTally())

    def opening_lines(self) -> Iterator[str]:
        statuses = self.status_counts
        yield (
            f"Frames: {statuses[Status.OK]} scanned, {statuses[Status.NO_HEADS]} with no heads, "
            f"{statuses[Status.ERROR]} with an error"
        )
        counts = {"heads": self.heads, "scabbed": self.scabbed}
        if found := [f"{count:,} {name}" for name, count in counts.items() if count is not None]:
            incidence = "" if self.incidence_pct is None else f" (incidence {self.incidence_pct:.1f} %)"
            yield f"Found:  {', '.join(found)}{incidence}"
        if (severity_pct := self.diseased_severity_pct) is not None:
            yield f"        severity of scabbed heads {severity_pct:.1f} %, FHB index {self.fhb_index:.1f}"
        for day, flight in self._flights().items():
            if day and flight.incidence_pct is not None:
                yield f"        {day}: {flight.judged:,} heads judged, incidence {flight.incidence_pct:.1f} %"
        if self.mapped and self.mapped.surveys:
            area_m2 = sum(survey.area_m2 for survey in self.mapped.surveys)
            area = f", with {area_m2:,.1f} m² counted once" if area_m2 else ""
            yield f"Mapped: {len(self.mapped.counted):,} of {len(self.frames):,}{area}"
        notes = Counter(result.map_note for result in self.frames if result.map_note)
        for note, count in notes.most_common(6):
            if "--" in note or (self.mapped and note.startswith("Not")):
                yield f"{count:,} frames: {note}"
        yield from flag_lines(flag for result in self.frames for flag in result.flags)

    def report(self, tables: Mapping[str, Table], galleries: Galleries) -> Report:
        def trouble_first(result: FrameResult) -> tuple[bool, bool, float]:
            return not result.error, not result.reason, -(result.incidence_pct or 0)

        writers, field_maps = self.mapped.output(tables) if self.mapped else ({}, [])
        values = {
            "frames": sorted(self.frames, key=trouble_first),
            "measured": sum(result.incidence_pct is not None for result in self.frames),
            "field_maps": field_maps,
            "maps_left_out": len(self.mapped.surveys) - len(field_maps) if self.mapped else 0,
            "flights": self._flights(),
            "plot_cards": shared_out(self._cards_by_place(galleries.cards("places"), field_maps)),
            "maps": galleries.cards("maps"),
            "cards": sorted(galleries.cards("heads"), key=lambda card: -card.subject),
            "heat_colours": HEAT_COLOURS,
        }
        return Report("scan.html", values, writers)

    def _flights(self) -> dict[str, "Scanning"]:
        """The frames of each day apart, since scab grows from one flight of a field to the next."""
        surveys = self.mapped.surveys if self.mapped else ()
        days = {piece.result.frame: survey.date for survey in surveys for piece in survey.pieces}
        frames_of = defaultdict[str, list[FrameResult]](list)
        for result in self.frames:
            if not result.error:
                day = days.get(result.frame) or (result.placement and result.placement.date)
                frames_of[str(day or "Without a date")].append(result)
        if len(frames_of) < 2:
            return {"": self}
        return {day: replace(self, results=tuple(frames_of[day])) for day in sorted(frames_of)}

    def _cards_by_place(self, cards: Sequence[Card], maps: Sequence["FieldMap"]) -> dict[object, list[Card]]:
        """A card's subject becomes its caption."""
        found = defaultdict[object, list[Card]](
            list, self.mapped.cards_by_place(cards, maps) if self.mapped else {}
        )
        frames = {result.frame: result for result in self.frames}
        for card in cards:
            if (place := frames[card.name].placement) and place.plot:
                found[place.plot].append(card)

        def captioned(card: Card) -> Card:
            lesion_pct = frames[card.name].boxes.lesion_pct[card.subject]
            return replace(card, subject=f"{lesion_pct:.0f}%" if lesion_pct > 0 else "")

        return {place: list(map(captioned, own)) for place, own in found.items()}

    def _tables(self) -> dict[str, Table]:
        frames = list(map(self._frame_row, self.frames))
        heads = (row for result in self.frames for row in self._head_rows(result))
        return {
            "frames": Table(_FRAME_COLUMNS, frames, decimals_of=_TO_A_MILLIMETRE),
            "heads": Table(_HEAD_COLUMNS, heads, decimals=4, decimals_of=_TO_A_MILLIMETRE),
        }

    def _counted(self, result: FrameResult) -> FrameResult:
        """A frame without the heads that are counted from another."""
        counted = self.mapped.counted.get(result.frame) if self.mapped else None
        return result if counted is None else result.only(counted)

    def _frame_row(self, result: FrameResult) -> Row:
        counted = self._counted(result)
        model = result.model or result
        row: dict[str, Cell] = {
            "frame": result.frame,
            "status": result.status.value,
            "reason": result.reason,
            "heads": result.heads,
            "scabbed": result.scabbed,
            "incidence_pct": result.incidence_pct,
            "diseased_severity_pct": result.diseased_severity_pct,
            "fhb_index": result.fhb_index,
            "flags": ";".join(result.flags),
            "head_px": result.head_px,
            "map_note": result.map_note,
            "counted_heads": counted.heads,
            "counted_scabbed": counted.scabbed,
            "model_heads": model.heads,
            "model_scabbed": model.scabbed,
            "model_incidence_pct": model.incidence_pct,
            "review": result.review,
        }
        if ground := result.ground:
            row["longitude"], row["latitude"] = ground.corners.mean(axis=0).tolist()
            row["gsd_mm"] = ground.gsd_mm
            row["area_m2"] = ground.area_m2
            row["heads_per_m2"] = result.heads and result.heads / ground.area_m2
            row["scabbed_per_m2"] = result.scabbed and result.scabbed / ground.area_m2
        return row

    def _head_rows(self, result: FrameResult) -> Iterator[Row]:
        boxes = result.boxes
        calls = result.scab_calls
        columns: dict[str, Iterable[Cell]] = {
            "frame": repeat(result.frame),
            **dict(
                zip(("xmin", "ymin", "xmax", "ymax"), np.rint(boxes.xyxy).astype(int).T.tolist(), strict=True)
            ),
            "score": boxes.score.tolist(),
            "scab_score": _cells(np.where(np.isnan(calls), np.nan, boxes.scab_score), float),
            "scabbed": _cells(calls, int),
            "lesion_pct": _cells(result.lesion_pct.astype(float).round(1), float),
            "counted": repeat(1),
            "model_scabbed": _cells(model_calls_of(result), int),
        }
        if self.mapped and result.ground:
            columns["longitude"], columns["latitude"] = result.ground.heads.T.tolist()
            columns["counted"] = self.mapped.counted[result.frame].astype(int).tolist()
            columns["plot"] = self.mapped.plot_of.get(result.frame, repeat(None))
        return (dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=False))


def _cells(values: Floats, kind: type) -> list[Cell]:
    """With None for NaN."""
    cells: list[Cell] = np.where(np.isnan(values), None, np.nan_to_num(values).astype(kind)).tolist()  # type: ignore[call-overload]
    return cells


def _total(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None
