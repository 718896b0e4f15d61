"""A season of 20,000 photos: graded, run again, and reviewed.

    python benchmarks/season.py [SCRATCH_FOLDER] [--killed]

It needs Linux or macOS, chromium and the test extra. With --killed, a second run is killed three times, and
its tables are compared with those of the first.

The photos are 200 small drawn ones, each linked 100 times, on two dates of 5,000 plots. The page is also
timed on one drawn photo of 12 MP and one drawn frame of 48 MP, and its sheet on about 100,000 heads.
"""

import argparse
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright
from timing import SCABSCOPE, apart, timed
from trial_speed import layout

from scabscope.synthetic import draw_photo
from scabscope.synthetic.canopy import draw_canopy

PHOTOS, DRAWN = 20_000, 200
HEADS = 100_000
PAN = """async () => {
  const canvas = document.querySelector("canvas"), frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  for (let step = 0; step < 120; step++) {
    canvas.dispatchEvent(new WheelEvent("wheel", {deltaY: step < 60 ? -20 : 20, clientX: 500, clientY: 400}));
    await frame();
  }
  return 120000 / (performance.now() - start);
}"""


def write_inputs(folder):
    rng = np.random.default_rng(0)
    table = layout(PHOTOS // 4, rng)
    table.drop(columns=["a", "b", "c"]).to_csv(folder / "layout.csv", index=False)
    for name in ("drawn", "photos"):
        (folder / name).mkdir()
    for index in range(DRAWN):
        photo = draw_photo(rng, [index / DRAWN], height_px=448, width_px=224)
        Image.fromarray(photo.rgb).save(folder / f"drawn/{index}.jpg", quality=90)
    for index in range(PHOTOS):
        drawn = int(np.clip(table.a[index // 4] * (1 + index % 2) + rng.normal(0, 10), 0, DRAWN - 1))
        name = f"{table['plot'][index // 4]}_2026-06-{14 + 7 * (index % 2)}_{index % 4}.jpg"
        os.link(folder / f"drawn/{drawn}.jpg", folder / "photos" / name)
    Image.fromarray(draw_photo(rng, [0.2, 0, 0.6], height_px=1500, width_px=2000).rgb).resize(
        (4000, 3000)
    ).save(folder / "phone.jpg", quality=92)
    Image.fromarray(np.tile(draw_canopy(rng, height_px=1500, width_px=2000).rgb, (4, 4, 1))).save(
        folder / "frame.jpg", quality=92
    )


def resident_mb(process):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1000


def grade(folder, out):
    return [SCABSCOPE, "grade", folder / "photos", "--out", folder / out, "--layout", folder / "layout.csv"]


def time_run(title, folder, out):
    print("{}: {:.1f} s, {:.0f} MB".format(title, *timed(grade(folder, out))), flush=True)


def resume(folder):
    for count in (2000, 9000, 17_000):
        process, sizes = subprocess.Popen(grade(folder, "killed"), stderr=subprocess.DEVNULL), []
        while not (overlays := folder / "killed/overlays").exists() or len(os.listdir(overlays)) < count:  # noqa: PTH208
            time.sleep(2)
            sizes.append(resident_mb(process))
        process.kill()
        print(
            f"Killed at {count} photos, at {sizes[len(sizes) // 2]:.0f} MB halfway "
            f"there and {sizes[-1]:.0f} MB at the end",
            flush=True,
        )
        process.wait()
    time_run("The rest", folder, "killed")
    killed, unbroken = (
        {path.name: path.read_bytes() for path in (folder / out).glob("*.csv")}
        for out in ("killed", "unbroken")
    )
    print(
        f"Equal tables: {killed == unbroken}; rows of photos.csv: "
        f"{len(killed['photos.csv'].splitlines()) - 1}"
    )


@contextmanager
def reviewing(folder):
    process = subprocess.Popen(
        [SCABSCOPE, "review", folder, "--no-browser", "--port", "0"], stderr=subprocess.PIPE, text=True
    )
    try:
        yield process.stderr.readline().split(" at ")[1].split()[0]
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()


def until(page, action, condition, argument=None):
    started = time.perf_counter()
    action()
    page.wait_for_function(condition, arg=argument)
    return time.perf_counter() - started


def time_each(page, steps):
    """Each step is a title, a selector to click, and one to wait for."""
    for title, clicked, awaited in steps:
        is_there = "selector => document.querySelector(selector)"
        print(f"{title} in {until(page, partial(page.click, clicked), is_there, awaited):.3f} s")


def review_field(folder, page):
    with reviewing(folder / "unbroken") as address:
        page.set_viewport_size({"width": 390, "height": 780})
        page.goto(address)
        page.wait_for_selector(".card")
        first = page.locator("#plots option").first.get_attribute("value")
        has_values = "() => document.querySelector('#running').textContent"
        print(f"A plot's values show in {until(page, lambda: page.fill('#plot', first), has_values):.3f} s")
        time_each(
            page,
            [
                ("The next plot shows", "#next-plot", "#running:not(:empty)"),
                ("The settings open", "#settings", "#sheet .offer"),
            ],
        )


def review_heads(folder, page):
    if not (folder / "flight").exists():
        canopy = draw_canopy(np.random.default_rng(1), height_px=1500, width_px=2000)
        (folder / "flight").mkdir()
        for index in range(HEADS // len(canopy.is_scabbed) + 1):
            Image.fromarray(np.roll(canopy.rgb, 7 * index, axis=1)).save(
                folder / f"flight/{index}.jpg", quality=92
            )
    shutil.rmtree(folder / "flown/corrections", ignore_errors=True)
    timed([SCABSCOPE, "scan", folder / "flight", "--out", folder / "flown"])
    with reviewing(folder / "flown") as address:
        page.goto(address)
        page.wait_for_selector(".card")
        steps = [
            ("The sheet of heads opens", "#check", "#accept-sheet:enabled"),
            ("A head is switched", "#crops button", "#crops button:focus"),
        ]
        time_each(page, steps)
        page.wait_for_timeout(3000)  # nobody looks through a sheet faster
        pictures = "[...document.querySelectorAll('#crops img')]"
        first = page.evaluate(f"{pictures}[0].src")
        are_new = f"first => {pictures}.every(picture => picture.naturalWidth && picture.src !== first)"
        shown_s = until(page, partial(page.click, "#accept-sheet"), are_new, first)
        saved_s = shown_s + until(
            page, lambda: None, "() => !document.querySelector('#accept-sheet').disabled"
        )
        print(f"The next sheet shows in {shown_s:.3f} s, and the last is saved after {saved_s:.3f} s")


def review(folder, page):
    def phone_photo(number):
        """A picture that the folder already has would not be measured."""
        return (folder / "phone.jpg").read_bytes() + bytes(number)

    print(
        "The report opens in "
        f"{until(page, lambda: page.goto((folder / 'unbroken/report.html').as_uri()), '() => true'):.2f} s"
    )
    with reviewing(folder / "unbroken") as address:
        page.request.get(f"{address}api/state")
        has_cards = "() => document.querySelector('.card img')?.naturalWidth"
        print(f"The gallery opens in {until(page, lambda: page.goto(address), has_cards):.2f} s")
        uploads = [
            until(
                page,
                lambda n=n: page.request.put(f"{address}api/uploads?name=phone{n}.jpg", data=phone_photo(n)),
                "() => true",
            )
            for n in range(8)
        ]
        print(f"An upload of 12 MP is graded in {median(uploads):.2f} s; the first in {uploads[0]:.2f} s")
        page.fill("[name=text]", "phone")
        page.wait_for_function("() => document.querySelectorAll('.card').length === 8")
        page.click(".card")
        page.wait_for_selector(".spike")
        is_at = "place => document.querySelector('#place').textContent.startsWith(place)"
        steps = [
            until(page, lambda: page.keyboard.press("ArrowRight"), is_at, place) for place in range(2, 9)
        ]
        print(f"The next photo of 12 MP shows in {median(steps):.3f} s, at worst {max(steps):.3f} s")
        is_left = "() => document.querySelectorAll('.spike').length === 2"
        saves = []
        for place in range(7, 0, -1):
            page.wait_for_timeout(1000)
            saves.append(until(page, partial(page.click, ".spike .drop"), is_left))
            until(page, partial(page.keyboard.press, "ArrowLeft"), is_at, place)
        print(f"A correction is saved in {median(saves):.3f} s, at worst {max(saves):.3f} s")
    timed([SCABSCOPE, "scan", folder / "frame.jpg", "--out", folder / "scanned"])
    with reviewing(folder / "scanned") as address:
        page.goto(address)
        opening_s = until(page, lambda: page.click(".card"), "() => document.querySelector('#findings p')")
        heads = page.locator("#findings p").last.inner_text()
        print(
            f"A 48 MP frame with {heads} opens in {opening_s:.2f} s, and zooms at "
            f"{page.evaluate(PAN):.0f} frames a second"
        )


def main(folder, killed):
    if not (folder / "photos").exists():
        apart(write_inputs, folder)
    if not (folder / "unbroken").exists():
        time_run("Unbroken", folder, "unbroken")
    for name in ("uploads", "corrections"):
        shutil.rmtree(folder / "unbroken" / name, ignore_errors=True)
    time_run("Nothing new", folder, "unbroken")
    if killed:
        resume(folder)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for screens in (review, review_heads, review_field):
            screens(folder, browser.new_page(viewport={"width": 1400, "height": 900}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        parser = argparse.ArgumentParser()
        parser.add_argument("folder", nargs="?", type=Path, default=Path(scratch))
        parser.add_argument("--killed", action="store_true")
        main(**vars(parser.parse_args()))
