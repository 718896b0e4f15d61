"""The results of one run of `grade`: their tables, and what the report and the terminal say of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from statistics import fmean

from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.results import FLAG_NOTES, Flag, Placement, Status
from scabscope.core.severity import GRADES
from scabscope.io.masks import COLOURS
from scabscope.io.tables import Row, Table
from scabscope.pipeline.results import Report, RunResults, flag_lines
from scabscope.report.gallery import Card, Galleries, shared_out
from scabscope.spikes.result import SPIKE_FLAGS, PhotoResult, SmuttedSpike, Spike, mean_spikelet_pct

_PHOTO_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("photo", "status", "reason"), str),
    **dict.fromkeys(("spikes", "smutted_spikes", "left_out_spikes", "model_spikes"), int),
    "review": str,
}
_SPIKE_COLUMNS: dict[str, type] = {
    "photo": str,
    **dict.fromkeys(("spike", "xmin", "ymin", "xmax", "ymax", "spike_px", "lesion_px"), int),
    "lesion_pct": float,
    "grade": int,
    "flags": str,
    "doubt_pct": float,
    **dict.fromkeys(("spikelets", "diseased_spikelets"), int),
    **dict.fromkeys(("spikelet_pct", "model_lesion_pct", "visual_pct"), float),
    "review": str,
}


class Grading(RunResults[PhotoResult]):
    """What `grade` returns."""

    main_table = "spikes"

    @property
    def photos(self) -> tuple[PhotoResult, ...]:
        return self.results

    @property
    def spikes(self) -> list[Spike]:
        """Every measured spike of every photo."""
        return [spike for result in self.photos for spike in result.spikes]

    @property
    def smutted(self) -> list[SmuttedSpike]:
        return [spike for result in self.photos for spike in result.smutted]

    @property
    def left_out(self) -> list[Spike | SmuttedSpike]:
        """The spikes that are not their photo's subject."""
        return [spike for result in self.photos for spike in result.left_out]

    def opening_lines(self) -> Iterator[str]:
        statuses = self.status_counts
        only_smut = f"{statuses[Status.SMUT]} with only smut, " if statuses[Status.SMUT] else ""
        yield (
            f"Photos: {statuses[Status.OK]} graded, {statuses[Status.NO_SPIKE]} with no spike, {only_smut}"
            f"{statuses[Status.ERROR]} with an error"
        )
        if spikes := self.spikes:
            counts = (f"{count} grade {grade}" for grade, count in enumerate(_grade_counts(spikes)))
            yield f"Spikes: {len(spikes)} ({', '.join(counts)})"
        if smutted := self.smutted:
            yield f"Spikes that are black with smut, and count in no value: {len(smutted):,}"
        if left_out := self.left_out:
            yield f"Spikes left out, as they are not their photo's subject: {len(left_out):,}"
        flags = [flag for spike in spikes for flag in spike.flags]
        yield from flag_lines(flags)
        if Flag.NO_GREEN_TISSUE in flags:
            yield "A spike with no green tissue may be ripe, not blighted. Check those in the report."

    def report(self, tables: Mapping[str, Table], galleries: Galleries) -> Report:
        spikes = self.spikes
        flags = Counter(flag for spike in spikes for flag in spike.flags)
        spikes_of = {result.photo: result.spikes for result in self.photos}
        unmeasured = [result for result in self.photos if not result.spikes]
        values = {
            "spikes": len(spikes),
            "mean_pct": _mean_pct(self.photos),
            "spikelet_pct": mean_spikelet_pct(spikes),
            "smutted": len(self.smutted),
            "smut_cards": galleries.cards("smut"),
            "left_out": len(self.left_out),
            "model_pct": _mean_pct(result.model or result for result in self.photos),
            "flagged": sum(bool(spike.flags) for spike in spikes),
            "grade_counts": _grade_counts(spikes),
            "not_green_counts": _grade_counts(
                spike for spike in spikes if Flag.NO_GREEN_TISSUE in spike.flags
            ),
            "flags": [(flag, FLAG_NOTES[flag], flags[flag]) for flag in SPIKE_FLAGS],
            "cards": [
                replace(card, subject=spikes_of[card.name][card.subject["number"] - 1])
                for card in galleries.cards("spikes")
            ],
            "plot_cards": shared_out(self._plot_cards(galleries)),
            "unmeasured": sorted(unmeasured, key=lambda result: not result.error),
            "colours": {"spike": COLOURS[HEALTHY], "lesion": COLOURS[LESION]},
        }
        return Report("grade.html", values, {})

    def _plot_cards(self, galleries: Galleries) -> dict[str, list[Card]]:
        """The latest photos come first. A card's subject is its caption."""
        cards = {card.name: card for card in galleries.cards("places")}
        cards_of = defaultdict[str, list[Card]](list)
        for result in sorted(self.photos, key=_day, reverse=True):
            if (place := result.placement) and place.plot and result.photo in cards:
                shares = ", ".join(f"{spike.lesion_pct:.0f}%" for spike in result.spikes)
                cards_of[place.plot].append(
                    replace(cards[result.photo], subject=f"{place.date or ''} {shares}")
                )
        return cards_of

    def _tables(self) -> dict[str, Table]:
        spikes = [_spike_row(result, spike) for result in self.photos for spike in result.counted]
        table = Table(_SPIKE_COLUMNS, spikes)
        if nursery := self.nursery:
            cells = partial(_placed_cells, nursery.placements, nursery.escapes)
            table = table.with_columns({"plot": str, "date": str}, cells)
        photos = Table(_PHOTO_COLUMNS, list(map(_photo_row, self.photos)))
        if not any(result.one_spike for result in self.photos):
            photos = photos.without(["left_out_spikes"])
        return {"photos": photos, "spikes": table}


def _day(result: PhotoResult) -> str:
    return str((result.placement and result.placement.date) or "")


def _placed_cells(placements: Mapping[str, Placement], escapes: set[tuple[str, str]], spike: Row) -> Row:
    if not (place := placements.get(str(spike["photo"]))):
        return {}
    date = str(place.date or "")
    is_escape = (place.plot, date) in escapes and spike.get("lesion_px") == 0
    flags = f"{spike['flags']};likely_escape".lstrip(";") if is_escape else spike["flags"]
    return {"plot": place.plot, "date": date or None, "flags": flags}


def _photo_row(result: PhotoResult) -> Row:
    return {
        "photo": result.photo,
        "status": result.status.value,
        "reason": result.reason,
        "spikes": None if result.error else len(result.spikes),
        "smutted_spikes": None if result.error else len(result.smutted),
        "left_out_spikes": None if result.error else len(result.left_out),
        "model_spikes": None if result.error else len((result.model or result).spikes),
        "review": result.review,
    }


def _spike_row(result: PhotoResult, spike: Spike | SmuttedSpike) -> Row:
    place = {
        "photo": result.photo,
        "spike": spike.number,
        **dict(zip(("xmin", "ymin", "xmax", "ymax"), spike.box_xyxy, strict=True)),
        "spike_px": spike.spike_px,
        "flags": ";".join(spike.flags),
        "review": result.review,
    }
    if isinstance(spike, SmuttedSpike):
        return place
    return {
        **place,
        "lesion_px": spike.lesion_px,
        "lesion_pct": spike.lesion_pct,
        "grade": spike.grade,
        "doubt_pct": None if result.review else spike.doubt_pct,
        "spikelets": spike.spikelets,
        "diseased_spikelets": spike.diseased_spikelets,
        "spikelet_pct": spike.spikelet_pct,
        "model_lesion_pct": spike.model_pct if result.review else spike.lesion_pct,
        "visual_pct": spike.visual_pct,
    }


def _grade_counts(spikes: Iterable[Spike]) -> list[int]:
    counts = Counter(spike.grade for spike in spikes)
    return [counts[grade] for grade in GRADES]


def _mean_pct(results: Iterable[PhotoResult]) -> float | None:
    shares = [spike.lesion_pct for result in results for spike in result.spikes]
    return fmean(shares) if shares else None
