import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scabscope.core.boxes import Heads, areas, overlapping_pairs, shared_areas
from scabscope.imaging.nms import demote_nested, fuse_boxes, merge, nms
from scabscope.imaging.tiling import Tiling


def heads(xyxy):
    xyxy = np.array(xyxy, np.float32).reshape(-1, 4)
    return Heads(xyxy, *np.full((2, len(xyxy)), 0.8, np.float32))


def through_tiles(xyxy, width, height):
    """What a perfect detector would find, tile by tile, merged."""
    tiles = Tiling(416, 62).tiles_xyxy(width, height)
    seen = (np.clip(xyxy, tile[:2] * 2, tile[2:] * 2) for tile in tiles)
    return merge([heads(boxes[areas(boxes) > 40]) for boxes in seen], tiles)


@given(st.integers(300, 440), st.integers(300, 440), st.integers(20, 150), st.integers(20, 150))
def test_a_head_on_a_seam_or_a_corner_counts_once(x, y, width, height):
    assert len(through_tiles([[x, y, x + width, y + height]], 770, 770)) == 1


def test_a_fragment_gives_way_to_the_whole_box():
    assert through_tiles([[396, 100, 456, 140]], 770, 416).xyxy.tolist() == [[396, 100, 456, 140]]


def test_crossing_heads_count_twice_inside_a_tile_and_on_a_seam():
    crossing = np.array([[100, 120, 170, 145], [122, 100, 147, 170]])
    assert len(nms(heads(crossing))) == 2
    assert len(through_tiles(np.add(crossing, [255, 0, 255, 0]), 770, 416)) == 2


def test_there_is_no_cap_on_the_count():
    corners = np.mgrid[0:4000:40, 0:4000:40].reshape(2, -1).T
    boxes = np.hstack([corners, corners + 30])
    assert len(through_tiles(boxes, 4000, 4000)) == 10_000
    assert len(nms(heads(np.vstack([boxes, boxes + 1])))) == 10_000


def test_no_heads_merge_to_none():
    assert len(through_tiles(np.zeros((0, 4)), 900, 900)) == len(nms(heads([]))) == 0


@given(st.integers(0, 1000))
def test_the_sweep_finds_exactly_the_pairs_that_overlap(seed):
    rng = np.random.default_rng(seed)
    low = rng.integers(0, 100, (40, 2))
    boxes = np.hstack([low, low + rng.integers(1, 30, (40, 2))])
    expected = np.argwhere(np.triu(shared_areas(boxes[:, None], boxes) > 0, 1)).tolist()
    assert sorted(np.sort(overlapping_pairs(boxes), axis=0).T.tolist()) == expected


def test_looks_vote_and_a_lone_sighting_is_outvoted():
    head, stray = [10, 10, 50, 40], [200, 200, 240, 240]
    voted = fuse_boxes([heads([head, stray]), heads([np.add(head, 2)]), heads([np.add(head, 4)]), heads([])])
    assert voted.xyxy.round().tolist() == [[12, 12, 52, 42], stray]
    assert voted.score.tolist() == pytest.approx([0.8 * 0.75**0.5, 0.4])


def test_half_of_a_head_gives_way_to_the_whole_but_a_crossing_head_does_not():
    boxes = np.array([[0, 0, 20, 80], [1, 1, 19, 38], [-30, 30, 50, 50]], np.float32)
    found = Heads(boxes, np.array([0.7, 0.4, 0.4]), np.zeros(3))
    assert demote_nested(found).score.tolist() == [0.7, 0.2, 0.4]
