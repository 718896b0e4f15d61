"""The pictures that a report shows: those that rank highest, however many inputs there were."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from scabscope.core.arrays import Floats, Rgb
from scabscope.io.images import jpeg

# Which pictures a plot has is known only once all are placed, so the gallery `places` keeps every one.
SIZES = {"spikes": 600, "smut": 60, "maps": 120, "heads": 240, "places": math.inf}
_MAX_A_PLACE = 24
# A report must still fit into an email.
_PLACES_BYTES = 10_000_000
# From no scab to the most. Lightness falls all the way, so it reads in grey too.
HEAT_COLOURS = ((247, 247, 225), (250, 205, 100), (235, 125, 50), (180, 35, 40), (85, 10, 45))


def heat_colours(shares: Floats) -> Rgb:
    """The colour of each value from 0 to 1."""
    stops = np.linspace(0, 1, len(HEAT_COLOURS))
    return np.stack(
        [np.interp(shares, stops, channel) for channel in zip(*HEAT_COLOURS, strict=True)], axis=-1
    ).astype(np.uint8)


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
        self._heaps = defaultdict[str, list[Card]](list)
        self._floors = dict[str, tuple[float, ...]]()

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


def shared_out(cards_of: Mapping[Any, Sequence[Card]]) -> dict[Any, list[Card]]:
    """The same number of the first cards of each plot or spot: as many as the report has room for, or one."""
    sizes = np.zeros(_MAX_A_PLACE)
    for cards in cards_of.values():
        sizes[: len(cards)] += [len(card.jpeg) for card in cards[:_MAX_A_PLACE]]
    count = max(int((sizes.cumsum() <= _PLACES_BYTES).sum()), 1)
    return {place: list(cards[:count]) for place, cards in cards_of.items()}
