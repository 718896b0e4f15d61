"""The page in a real browser."""

import re
import shutil
from graphlib import TopologicalSorter
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

import scabscope
from scabscope import Flag, FrameResult
from scabscope.core.boxes import Heads
from scabscope.heads.scanner import Scanner

expect.set_options(timeout=30_000)
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}


def drag(page, start, end):
    """Between two places given as shares of the canvas."""
    box = page.locator("canvas").bounding_box()
    start, end = ((box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (start, end))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def double_click(page, selector):
    """Slowly enough for the first click to be answered."""
    page.click(selector)
    page.wait_for_timeout(200)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def downloaded(page, name):
    page.click("#tables")
    with page.expect_download() as download:
        page.click(f"#sheet a:text-is('{name}')")
    return pd.read_csv(download.value.url)


def test_the_modules_import_in_one_direction():
    scripts = [
        path for path in files("scabscope.review").joinpath("static").iterdir() if path.suffix == ".js"
    ]
    imports = {
        path.name: re.findall(r'from "\./(.+)";', path.read_text(encoding="utf-8")) for path in scripts
    }
    order = list(TopologicalSorter(imports).static_order())
    assert (order[0], order[-1]) == ("page.js", "main.js")


def test_a_frame_shows_its_index_or_flag_and_its_sheet_works_by_keys(
    browse, served, canopy, tmp_path, monkeypatch
):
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

    page.click("#check-frame")
    for key, left in (("Enter", "0 heads left"), ("z", "1 head left"), ("Enter", "0 heads left")):
        if key == "Enter":
            expect(page.locator("#accept-sheet")).to_be_enabled()
            page.keyboard.press("Space")
            expect(page.locator("#crops button")).to_have_text("now healthy")
        page.keyboard.press(key)
        expect(page.locator("#left")).to_have_text(left)
    page.keyboard.press("Escape")
    expect(page.locator(".headline b")).to_have_text("0.0%")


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


def test_typed_scores_double_clicks_and_a_stale_tab_lose_nothing(browse, served, drawn, photos, tmp_path):
    Image.fromarray(drawn.rgb[:, ::-1]).save(photos / "b.jpg", quality=95)
    scabscope.grade(photos, tmp_path / "out")
    address = served(tmp_path / "out")[1]
    page = browse(address)
    page.click(".card")
    values = page.locator(".spike b")
    page.click(".score")
    for text in ("10", "7,5", "1/9"):
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    expect(values).to_have_text(["10.0%", "7.5%", "11.1%"])
    expect(page.locator("#place")).to_have_text("1 of 2")

    page.fill(".score", "150")
    page.click("#accept")
    expect(page.locator("#toast")).to_contain_text("no score for spike 1")
    page.context.set_offline(True)
    page.fill(".score", "15")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Not saved")
    page.context.set_offline(False)
    double_click(page, "#accept")
    expect(page.locator("#place")).to_have_text("2 of 2")
    double_click(page, ".spike .drop")
    expect(values).to_have_count(2)
    expect(page.locator("#findings .corrected")).to_be_visible()

    stale = browse(page.url, **PHONE)
    expect(stale.locator(".spike")).to_have_count(2)
    expect(stale.locator("#undo")).to_be_disabled()
    stale.route("**/api/state", lambda route: route.abort())
    page.keyboard.press("z")
    expect(values).to_have_count(3)
    stale.evaluate("document.querySelectorAll('.drop').forEach(button => button.click())")
    expect(stale.locator("#toast")).to_contain_text("not saved")
    expect(stale.locator(".spike")).to_have_count(3)
    stale.wait_for_timeout(900)
    stale.tap(".spike .drop")
    expect(values).to_have_count(2)
    page.click("#reset")
    page.click("text=Keep them")

    page.click("#remove")
    page.click("#question >> text=/^Remove$/")
    expect(page.locator(".card")).to_have_count(1)
    page.wait_for_timeout(400)
    assert downloaded(page, "spikes.csv").visual_pct.tolist() == [15, 7.5, 11.11]
    page.keyboard.press("Escape")
    page.click("#settings")
    page.click("#sheet >> text=/^Restore$/")
    expect(page.locator(".card .corrected")).to_have_count(2)


def test_a_phone_photographs_a_frame_boxes_a_head_and_checks_the_sheet(browse, served, canopy, tmp_path):
    Image.fromarray(canopy.rgb).save(tmp_path / "image.jpg", quality=95)
    page = browse(served(tmp_path / "new")[1], **PHONE)
    page.tap("[data-kind=heads]")
    with page.expect_file_chooser() as chooser:
        page.tap("text=Take photo")
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files(tmp_path / "image.jpg")
    expect(page.locator(".card")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.tap("#check")
    page.tap("#crops .scabbed")
    expect(page.locator("#crops button").last).to_be_in_viewport(ratio=0.99)
    page.tap("#accept-sheet")
    expect(page.locator("#undo-sheet")).to_be_enabled()
    page.tap("#close-sheet")
    page.tap(".card")
    page.tap("#scabbed")
    expect(page.locator("#toast")).to_contain_text("Scabbed head 1 of")
    page.tap("#fit")
    page.tap("text=Add box")
    drag(page, (0.4, 0.45), (0.45, 0.5))
    page.tap("#accept")
    expect(page.locator(".card .corrected")).to_be_visible()
    page.wait_for_timeout(400)
    frame = downloaded(page, "frames.csv").iloc[0]
    assert (frame.heads - frame.model_heads, frame.scabbed - frame.model_scabbed) == (1, -1)


def test_the_next_sheet_is_shown_at_once_and_one_that_was_not_saved_comes_back(
    browse, served, canopy, tmp_path
):
    Image.fromarray(canopy.rgb).save(tmp_path / "a.jpg", quality=95)
    scanning = scabscope.scan(tmp_path / "a.jpg", tmp_path / "out")
    page = browse(served(tmp_path / "out")[1], viewport={"width": 390, "height": 420})
    page.click("#check")
    page.click("#crops .scabbed")
    switched = page.locator("#crops button", has_text="now healthy")
    held = []
    page.route(re.compile(r"api/items/\w+$"), lambda route: held.append(route))
    page.click("#accept-sheet")
    expect(switched).to_have_count(0)
    expect(page.locator("#accept-sheet")).to_be_disabled()
    held.pop().abort()
    expect(switched).to_have_count(1)

    page.wait_for_timeout(500)
    page.click("#accept-sheet")
    page.click("#crops .scabbed")
    held.pop().continue_()
    page.unroute(re.compile(r"api/items/\w+$"))
    expect(page.locator("#accept-sheet")).to_be_enabled()
    expect(switched).to_have_count(1)
    page.click("#accept-sheet")
    expect(switched).to_have_count(0)
    expect(page.locator("#accept-sheet")).to_be_enabled()
    page.click("#close-sheet")
    assert downloaded(page, "frames.csv").scabbed[0] == scanning.scabbed - 2


def test_shots_keep_their_plots_through_a_cut_network_and_a_restart(browse, served, shoot, tmp_path):
    out = tmp_path / "out"
    (layout := tmp_path / "layout.csv").write_text("plot,entry\nP106,Alsen\nP108,Wheaton")
    scabscope.grade(shoot(tmp_path / "first.jpg", 0), out, layout=layout)
    server, address = served(out)
    page = browse(address, **PHONE)
    page.fill("#plot", "p107")
    expect(page.locator("#running")).to_have_text("The layout has no plot p107.")
    page.fill("#plot", "p106 ")
    expect(page.locator("#shoot")).to_have_text("Take photo of P106")
    page.reload()
    expect(page.locator("#running")).to_have_text("P106 (Alsen): no photo yet.")
    page.set_input_files("#files", shoot(tmp_path / "image.jpg", 1))
    expect(page.locator("#running")).to_contain_text("1 photo, 1 spike, incidence 100.0%")

    page.context.set_offline(True)
    page.tap("#next-plot")
    page.set_input_files("#camera", shoot(tmp_path / "later/image.jpg", 2))
    expect(page.locator("#unsent")).to_contain_text("1 file not sent")
    server.kill()
    server.wait()
    page.goto("about:blank")
    page.context.set_offline(False)
    served(out, port=address.rstrip("/").rpartition(":")[2])
    page.goto(address)
    expect(page.locator("#shots")).to_contain_text("P108: 1 spike")

    (ratings := tmp_path / "ratings.csv").write_text("plot,severity\nP106,10")
    page.set_input_files("#files", ratings)
    page.tap("text=Keep the layout")
    page.wait_for_timeout(400)
    plots = downloaded(page, "plots.csv")
    assert plots[["plot", "entry", "photos"]].to_numpy().tolist() == [
        ["P106", "Alsen", 1],
        ["P108", "Wheaton", 1],
    ]
