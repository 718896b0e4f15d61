import cv2
import numpy as np

from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.synthetic.scene import Scene, Shadow, Sprite


def block(height: int, width: int, label: int = BACKGROUND) -> Sprite:
    return Sprite(np.full((height, width, 4), 255, np.uint8), np.full((height, width), label, np.uint8))


def at(x: float, y: float, scale: float = 1) -> np.ndarray:
    return np.array([[scale, 0, x], [0, scale, y]])


def grey_scene() -> Scene:
    return Scene(np.full((60, 80, 3), 100, np.uint8))


def test_pixels_and_labels_land_where_the_matrix_sends_them() -> None:
    scene = grey_scene()
    scene.paste(block(20, 10, LESION), np.array([[0, -1, 49], [1, 0, 5]]))
    assert cv2.boundingRect(scene.classes) == (30, 5, 20, 10)
    assert np.array_equal(scene.rgb[..., 0] == 255, scene.classes == LESION)


def test_only_bodies_in_frame_take_a_number() -> None:
    scene = grey_scene()
    scene.paste(block(10, 10, HEALTHY), at(-5, -5))
    scene.paste(block(10, 10), at(20, 20))
    scene.paste(block(10, 10, HEALTHY), at(500, -500))
    scene.paste(block(10, 10, HEALTHY), at(75, 55))
    assert scene.instances[[0, 25, 59], [0, 25, 79]].tolist() == [1, 0, 2]


def test_a_prop_hides_labels_and_a_hair_does_not() -> None:
    scene = grey_scene()
    scene.paste(block(40, 40, HEALTHY), at(0, 0))
    scene.paste(block(10, 10), at(5, 5))
    scene.paste(block(50, 2), at(30, 0))
    assert np.count_nonzero(scene.classes) == np.count_nonzero(scene.instances) == 1500


def test_shrinking_averages_fine_stripes() -> None:
    stripes, scene = block(160, 160), grey_scene()
    stripes.rgba[:, ::2, :3] = 0
    scene.paste(stripes, at(0, 0, 0.25))
    assert np.abs(scene.rgb[5:35, 5:35].astype(int) - 128).max() <= 2


def test_a_shadow_darkens_only_its_own_side() -> None:
    scene = grey_scene()
    scene.paste(block(20, 20), at(20, 20), shadow=Shadow((10, 0), 1, 0.5))
    assert scene.rgb[30, [15, 30, 45], 0].tolist() == [100, 255, 50]
