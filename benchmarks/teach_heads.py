"""False alarms on a bronze-headed variety, before and after its frames are checked on the sheet and taught.

    python benchmarks/teach_heads.py [STEPS]

The frames are drawn, and a third of their healthy heads are tinted bronze. The sheet is answered from what
was drawn. The counts are of further frames, which take no part in training or in choosing thresholds.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import scabscope
from scabscope.core.boxes import partners
from scabscope.pipeline.corrections import Edit
from scabscope.review.editor import Editor
from scabscope.review.sheet import Sheets
from scabscope.review.workspace import Workspace
from scabscope.synthetic.canopy import draw_canopy

TAUGHT = 10
UNSEEN = 6
BRONZE = np.array([1.25, 0.95, 0.8])


def write_frames(folder, seeds):
    folder.mkdir()
    truth = {}
    for seed in seeds:
        rng = np.random.default_rng(seed)
        canopy = draw_canopy(rng, height_px=800, width_px=1100, incidence=0.12)
        rgb = canopy.rgb.copy()
        is_tinted = ~canopy.is_scabbed & (rng.random(len(canopy.is_scabbed)) < 1 / 3)
        for left, top, right, bottom in canopy.boxes_xyxy[is_tinted].astype(int):
            patch = canopy.rgb[top:bottom, left:right]
            # Heads are paler than the leaves round them.
            is_head = patch[..., 0] > np.quantile(patch[..., 0], 0.6)
            rgb[top:bottom, left:right][is_head] = np.minimum(patch[is_head] * BRONZE, 255)
        Image.fromarray(rgb).save(folder / f"{seed}.jpg", quality=95)
        truth[f"{seed}.jpg"] = canopy
    return truth


def is_scabbed(xyxy, canopy):
    return np.append(canopy.is_scabbed, False)[partners(np.reshape(xyxy, (-1, 4)), canopy.boxes_xyxy)]


def check_sheets(out, truth):
    workspace = Workspace(out, {})
    sheets = Sheets(workspace)
    editor = Editor(workspace)
    for key in list(workspace.items):
        while heads := sheets.page(workspace.items[key], None, again=False, skip=0, count=24)["heads"]:
            answers = is_scabbed([head["xyxy"] for head in heads], truth[heads[0]["name"]])
            calls = dict(zip((head["number"] for head in heads), answers.tolist(), strict=True))
            editor.apply(
                workspace.items[key], Edit(revision=heads[0]["revision"], action="call", calls=calls)
            )


def print_calls(title, scanning, truth):
    calls = np.concatenate(
        [is_scabbed(frame.boxes.xyxy[frame.scab_calls == 1], truth[frame.name]) for frame in scanning.frames]
    )
    scabbed = sum(canopy.is_scabbed.sum() for canopy in truth.values())
    print(f"{title}: {(~calls).sum()} false alarms, and {calls.sum()} of {scabbed} scabbed heads found")


def main(folder, steps):
    taught = write_frames(folder / "taught", range(TAUGHT))
    unseen = write_frames(folder / "unseen", range(TAUGHT, TAUGHT + UNSEEN))
    print_calls("Before", scabscope.scan(folder / "unseen"), unseen)
    scabscope.scan(folder / "taught", folder / "out")
    check_sheets(folder / "out", taught)
    scabscope.train_heads(folder / "out", folder / "model", start_from="heads", steps=steps)
    print_calls("After", scabscope.scan(folder / "unseen", model=folder / "model"), unseen)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else None)
