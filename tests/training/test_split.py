import numpy as np
import pytest
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.imaging.tiling import Tiling
from scabscope.io.annotations.dataset import open_dataset
from scabscope.synthetic.canopy import draw_canopy
from scabscope.training.split import split_dataset


def split(root, photos, **options):
    (root / "classes.txt").write_text("head")
    for name, rgb in photos.items():
        (root / name).parent.mkdir(exist_ok=True)
        Image.fromarray(rgb).save(root / name, quality=90)
        (root / name).with_suffix(".txt").write_text("0 0.5 0.5 0.1 0.1")
    return split_dataset(open_dataset(root, "heads"), **{"holdout": 0.25, "by": None} | options)


def noise(seed):
    return (
        np.random.default_rng(seed).integers(256, size=(40, 40, 3), dtype=np.uint8).repeat(4, 0).repeat(4, 1)
    )


def held_out(made):
    return [file.name for file in made.dataset.part("val")]


def test_overlapping_tiles_of_one_frame_stay_on_one_side(tmp_path):
    frames = [draw_canopy(np.random.default_rng(seed), height_px=770, width_px=770).rgb for seed in range(4)]
    tiles = {
        f"{index}-{x}-{y}.jpg": frame[y:bottom, x:right]
        for index, frame in enumerate(frames)
        for x, y, right, bottom in Tiling().tiles_xyxy(770, 770)
    }
    made = split(tmp_path, tiles)
    assert len(set(made.groups)) == len(held_out(made)) == 4
    assert len({name[0] for name in held_out(made)}) == 1


def test_a_copy_in_the_users_own_val_split_is_pointed_out(tmp_path):
    smaller = np.asarray(Image.fromarray(noise(1)).resize((140, 140))) // 2
    photos = {
        "train/a.jpg": noise(1),
        "train/b.jpg": noise(2),
        "valid/c.jpg": smaller,
        "valid/d.jpg": noise(3),
    }
    assert split(tmp_path, photos).leaks == ["valid/c.jpg"]


@pytest.mark.parametrize("by", [None, "folder"])
def test_a_plot_stays_on_one_side(tmp_path, by):
    photos = {f"plot{index // 3}/{index}.jpg": noise(index) for index in range(12)}
    if by is None:
        (tmp_path / "index.csv").write_text(
            "\n".join(["Photo;Plot", *(f"{name[6:]};{name[4]}" for name in photos)])
        )
    names = held_out(split(tmp_path, photos, by=by))
    assert (len(names), len({name[:5] for name in names})) == (3, 1)


def test_nothing_is_held_out_on_request_and_a_missing_index_is_named(tmp_path):
    photos = {f"{index}.jpg": noise(index) for index in range(4)}
    assert held_out(split(tmp_path, photos, holdout=0)) == []
    with pytest.raises(InputError, match=r"index\.csv"):
        split(tmp_path, photos, by="plot")
