"""Rows and canopies pieced together from real spikes whose lesions are labelled."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from scabscope.core.labels import LESION
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import rotation, scaling, translation
from scabscope.io.annotations.dataset import open_dataset
from scabscope.synthetic.canopy import draw_foliage
from scabscope.synthetic.scene import Scene
from scabscope.training.cutouts import cut_out, spikes_in, whole_spikes

MIN_LESION_PCT = 2


class Labelled(NamedTuple):
    rgb: np.ndarray
    boxes_xyxy: np.ndarray
    lesion_pct: np.ndarray


def read_closeups(spikes: Path, split: str = "val") -> list:
    return [file.read() for file in open_dataset(spikes, "spikes").part(split)]


def lesion_pct_of(spike) -> float:
    return 100 * np.mean(spike.photo.classes[spike.photo.instances == spike.number] == LESION)


def side_by_side(photos: list, length_px: float) -> Labelled:
    """Each photo whole, shrunk until its spikes have this length, and laid in shelves."""
    width_px = round(20 * length_px)
    rgb = np.full((2 * width_px, width_px, 3), 114, np.uint8)
    boxes = []
    shares = []
    left = top = bottom = 0
    for photo in photos:
        if not (spikes := spikes_in([photo])):
            continue
        zoom = length_px / np.median([spike.axis.length_px for spike in spikes])
        small = cv2.resize(photo.rgb, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        if left + small.shape[1] > width_px:
            left = 0
            top = bottom
        rgb[top : top + len(small), left : left + small.shape[1]] = small
        for (rows, columns), body in regions(photo.instances):
            boxes.append(
                zoom * np.array([columns.start, rows.start, columns.stop, rows.stop]) + (left, top) * 2
            )
            shares.append(100 * np.mean(photo.classes[rows, columns][body] == LESION))
        left += small.shape[1]
        bottom = max(bottom, top + len(small))
    return Labelled(rgb[:bottom], np.array(boxes), np.array(shares))


def pieced_canopy(photos: list, incidence_pct: int, seed: int, length_px: int = 130) -> np.ndarray:
    """A hundred real spikes that lean every way over drawn leaves. So many of them are diseased."""
    rng = np.random.default_rng(seed)
    spikes = whole_spikes(spikes_in(photos))
    healthy = [spike for spike in spikes if not lesion_pct_of(spike)]
    diseased = [spike for spike in spikes if lesion_pct_of(spike) >= MIN_LESION_PCT]
    pitch_px = round(1.1 * length_px)
    scene = Scene(draw_foliage(rng, 11 * pitch_px, 11 * pitch_px, length_px / 2))
    for index, place in enumerate(rng.permutation(100)):
        kind = diseased if index < incidence_pct else healthy
        spike = cut_out(rng, kind[(index + 7 * seed) % len(kind)], length_px=2 * length_px)
        zoom = length_px / spike.axis.length_px
        centre_xy = (np.array(divmod(place, 10)) + rng.uniform(0.8, 1.2, 2)) * pitch_px
        pose = translation(*centre_xy) @ rotation(rng.uniform(0, 2 * np.pi)) @ scaling(zoom, zoom)
        scene.paste(spike.sprite, pose @ translation(*np.negative(spike.axis.centre_xy)))
    return scene.rgb
