"""The pictures that a report shows: those that rank highest, however many inputs there were."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scabscope.core.arrays import Rgb
from scabscope.io.images import jpeg

SIZES = {"spikes": 600, "maps": 120, "heads": 240}


class Offer(NamedTuple):
    """A picture for one of the galleries, which is drawn only if it ranks high enough."""

    gallery: str
    rank: tuple[float, ...]
    subject: Any
    draw: Callable[[], Rgb]


@dataclass(frozen=True, slots=True, order=True)
class Card:
    gallery: str
    rank: tuple[float, ...]
    name: str
    subject: Any = field(compare=False)
    jpeg: bytes = field(compare=False)


class Galleries:
    """One thread adds cards, while any may draw them."""

    def __init__(self) -> None:
        self._heaps, self._floors = defaultdict[str, list[Card]](list), dict[str, tuple[float, ...]]()

    def drawn(self, name: str, offers: Iterable[Offer]) -> Iterator[Card]:
        for gallery, rank, subject, draw in offers:
            if rank >= self._floors.get(gallery, rank):
                yield Card(gallery, rank, name, subject, jpeg(draw()))

    def add(self, card: Card) -> bool:
        """Whether the card is kept, for now."""
        if len(heap := self._heaps[card.gallery]) < SIZES[card.gallery]:
            heapq.heappush(heap, card)
            return True
        dropped = heapq.heappushpop(heap, card)
        self._floors[card.gallery] = heap[0].rank
        return dropped is not card

    def cards(self, gallery: str) -> list[Card]:
        """The highest first."""
        return sorted(self._heaps[gallery], reverse=True)
