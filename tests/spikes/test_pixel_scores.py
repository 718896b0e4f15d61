from dataclasses import astuple

import numpy as np
import pytest

from scabscope.spikes.pixel_scores import PixelScores, confusion


def test_scores_come_from_one_matrix_whose_rows_are_the_truth():
    scores = PixelScores.of(np.array([[8, 1, 1], [1, 3, 0], [0, 1, 5]]))
    assert astuple(scores) == pytest.approx((64.72, 79.44, 80, 71.43), abs=0.01)


def test_absent_classes_do_not_score_as_perfect():
    scores = PixelScores.of(confusion(np.array([1, 1]), np.array([0, 0])))
    assert (scores.miou, scores.lesion_iou) == (0, None)


def test_ignored_pixels_count_for_nothing():
    assert confusion(np.array([255, 2]), np.array([1, 2])).tolist() == [[0, 0, 0], [0, 0, 0], [0, 0, 1]]
