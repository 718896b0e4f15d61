"""The spikes that the report shows: the most doubtful ones, however many were graded."""

import heapq
from dataclasses import dataclass, field
from threading import Lock

from scabscope.core.results import Flag, Spike
from scabscope.pipelines.spikes import Measurement
from scabscope.reports.overlays import jpeg, thumbnail

MAX_CARDS = 600


@dataclass(frozen=True, slots=True, order=True)
class Card:
    rank: tuple[tuple[bool, ...], float, str, int]
    photo: str = field(compare=False)
    spike: Spike = field(compare=False)
    jpeg: bytes = field(compare=False)


class Gallery:
    """Threads may add to it at the same time."""

    def __init__(self) -> None:
        self._heap: list[Card] = []
        self._lock = Lock()

    def add(self, photo: str, measured: Measurement) -> None:
        for spike, outline in zip(measured.spikes, measured.outlines, strict=True):
            rank = tuple(flag in spike.flags for flag in Flag), spike.doubt_pct, photo, spike.number
            card = Card(rank, photo, spike, jpeg(thumbnail(measured.rgb, outline), quality=80))
            with self._lock:
                (heapq.heappush if len(self._heap) < MAX_CARDS else heapq.heappushpop)(self._heap, card)

    def cards(self) -> list[Card]:
        """The most doubtful first."""
        return sorted(self._heap, reverse=True)
