"""The pictures that a report shows: those that rank highest, however many inputs there were."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from scabscope.core.arrays import Rgb
from scabscope.formats.images import jpeg


@dataclass(frozen=True, slots=True, order=True)
class Card:
    rank: tuple[Any, ...]
    name: str
    subject: Any = field(compare=False)
    jpeg: bytes = field(compare=False)


class Gallery:
    """Threads may offer pictures at the same time."""

    def __init__(self, size: int) -> None:
        self._size, self._heap, self._lock = size, list[Card](), Lock()

    def offer(self, rank: tuple[Any, ...], name: str, subject: object, draw: Callable[[], Rgb]) -> bool:
        """Keep a picture of the input `name` if it ranks high enough; only then is it drawn."""
        if len(self._heap) == self._size and rank < self._heap[0].rank:
            return False
        card = Card(rank, name, subject, jpeg(draw()))
        with self._lock:
            (heapq.heappush if len(self._heap) < self._size else heapq.heappushpop)(self._heap, card)
        return True

    def cards(self) -> list[Card]:
        """The highest first."""
        return sorted(self._heap, reverse=True)
