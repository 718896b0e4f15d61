"""The page in a real Chromium."""

import re
import shutil
from graphlib import TopologicalSorter
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import scabscope
from scabscope import Flag, FrameResult
from scabscope.core.boxes import Heads
from scabscope.heads.scanner import Scanner

expect.set_options(timeout=30_000)


@pytest.fixture
def browse():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium on the PATH")
    faults = []
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium)

        def open_page(address, **device):
            page = browser.new_context(**device).new_page()
            page.on("pageerror", faults.append)
            page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
            page.goto(address)
            return page

        yield open_page
        browser.close()
    assert faults == []


def drag(page, start, end):
    """Between two places given as shares of the canvas."""
    box = page.locator("canvas").bounding_box()
    start, end = ((box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (start, end))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def downloaded(page, name):
    page.click("#tables")
    with page.expect_download() as download:
        page.click(f"#sheet a:text-is('{name}')")
    return pd.read_csv(download.value.path())


def test_the_modules_import_in_one_direction():
    scripts = [
        path for path in files("scabscope.review").joinpath("static").iterdir() if path.suffix == ".js"
    ]
    imports = {
        path.name: re.findall(r'from "\./(.+)";', path.read_text(encoding="utf-8")) for path in scripts
    }
    order = list(TopologicalSorter(imports).static_order())
    assert (order[0], order[-1]) == ("page.js", "main.js")


def test_a_frame_shows_its_index_and_a_close_up_its_flag(browse, served, canopy, tmp_path, monkeypatch):
    def scan(self, name, photo):
        if name == "near.png":
            return FrameResult(name, size_wh=(64, 64), flags=(Flag.CLOSE_UP,)), photo.pixels()
        heads = Heads(np.float32([[1, 1, 9, 9], [20, 20, 40, 40]]), *np.float32([[1, 1], [0, 1], [0, 30]]))
        return FrameResult(name, heads, np.array([False, True]), size_wh=(64, 64)), photo.pixels()

    monkeypatch.setattr(Scanner, "scan", scan)
    photos = [tmp_path / "near.png", tmp_path / "row.png"]
    for photo in photos:
        Image.fromarray(canopy.rgb[:64, :64]).save(photo)
    scabscope.scan(photos, tmp_path / "out")
    page = browse(served(tmp_path / "out")[1])
    expect(page.locator(".card .chip")).to_have_text(["close up"])
    expect(page.locator(".card").last).to_contain_text("50.0% 2 headsFHB index 15.0")
    page.click(".card")
    expect(page.locator("#findings")).to_contain_text("scabscope grade")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#findings")).to_contain_text("FHB index 15.0")


def test_upload_correct_reload_rerun_and_download(browse, served, photos, tmp_path):
    page = browse(served(tmp_path / "new")[1])
    page.click("[data-kind=spikes]")
    expect(page.locator("#empty")).to_be_visible()
    page.set_input_files("#files", photos / "a.jpg")
    page.click(".card")
    page.click(".spike .number >> nth=0")
    page.keyboard.press("l")
    drag(page, (0.5, 0.3), (0.5, 0.6))
    first = page.locator(".spike").first
    expect(first).to_contain_text("model 0.0%")
    share = float(first.locator("b").inner_text().rstrip("%"))
    assert share > 5

    page.locator(".spike input").last.fill("80")
    page.keyboard.press("Enter")
    expect(page.locator(".spike").last).to_contain_text("grade 4")
    page.click(".spike .drop >> nth=1")
    expect(page.locator(".spike")).to_have_count(2)
    page.keyboard.press("z")
    expect(page.locator(".spike")).to_have_count(3)

    page.reload()
    expect(first).to_contain_text(f"{share}%")
    page.keyboard.press("Escape")
    expect(page.locator(".card .corrected")).to_be_visible()
    page.click("#rerun")
    spikes = downloaded(page, "spikes.csv")
    assert (spikes.lesion_pct[0], spikes.model_lesion_pct[0], spikes.visual_pct[2]) == (
        pytest.approx(share, abs=0.06),
        0,
        80,
    )


def test_file_names_stay_text_and_filters_and_keys_lead_through_the_gallery(
    browse, served, command, photos, tmp_path
):
    name = "<img src=x onerror=alert(1)>.jpg"
    shutil.copy(photos / "a.jpg", photos / name)
    Image.new("RGB", (300, 300), "white").save(photos / "blank.jpg")
    command("grade", photos, "--out", tmp_path / "out")
    page = browse(served(tmp_path / "out")[1])
    expect(page.locator(".card small")).to_have_text(["blank.jpg", name, "a.jpg"])
    page.select_option("[name=grade]", "3")
    expect(page.locator(".card")).to_have_count(2)
    page.click(".card")
    expect(page.locator("#name")).to_have_text(name)
    page.keyboard.press("Enter")
    expect(page.locator("#name")).to_have_text("a.jpg")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#findings .accepted")).to_be_visible()


def test_a_second_tab_is_told_that_its_change_was_not_saved(browse, served, graded):
    address = served(graded)[1]
    first, second = browse(address), browse(address)
    for page in (first, second):
        page.click(".card")
        expect(page.locator(".spike")).to_have_count(3)
    first.click(".spike .drop")
    expect(first.locator(".spike")).to_have_count(2)
    second.click(".spike .drop >> nth=2")
    expect(second.locator("#toast")).to_contain_text("not saved")
    expect(second.locator(".spike")).to_have_count(2)


def test_a_phone_photographs_a_frame_and_boxes_a_head(browse, served, canopy, tmp_path):
    Image.fromarray(canopy.rgb).save(tmp_path / "image.jpg", quality=95)
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
    page = browse(served(tmp_path / "new")[1], **phone)
    page.tap("[data-kind=heads]")
    with page.expect_file_chooser() as chooser:
        page.tap("text=Take photo")
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files(tmp_path / "image.jpg")
    expect(page.locator(".card")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.tap(".card")
    page.tap("text=Add box")
    drag(page, (0.4, 0.45), (0.45, 0.5))
    expect(page.locator("#findings .corrected")).to_be_visible()
    page.tap("#close")
    frame = downloaded(page, "frames.csv").iloc[0]
    assert frame.heads == frame.model_heads + 1
