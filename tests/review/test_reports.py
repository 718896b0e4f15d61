"""Reports as a colleague gets them: the one file, on a phone or on paper."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import scabscope
from scabscope.core.results import FLAG_NOTES, Flag
from scabscope.heads.maps.grid import Grid
from scabscope.spikes.draw import overlay
from scabscope.spikes.result import PhotoResult, Spike, packed
from scabscope.synthetic.canopy import DrawnField

PEDIGREE = "MN2026-WHEATON/ALSEN//SUMAI3-SEL-"


def test_a_report_sent_alone_is_searched_sorted_read_on_a_phone_and_printed(browse, shoot, tmp_path):
    for number in range(4):
        shoot(tmp_path / f"in/P{number}.jpg", number)
    rows = (f"P{number},{PEDIGREE}{number % 2}" for number in range(4))
    (tmp_path / "layout.csv").write_text("\n".join(["plot,entry", *rows]))
    scabscope.grade(tmp_path / "in", tmp_path / "out", layout=tmp_path / "layout.csv", overlays=False)
    report = (tmp_path / "out/report.html").rename(tmp_path / "sent.html")
    page = browse(report.as_uri(), viewport={"width": 390, "height": 780})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    names = page.locator("#selection tbody tr:visible td:nth-child(2)")
    page.dblclick("#selection th:text-is('Entry')")
    expect(names).to_have_text([f"{PEDIGREE}1", f"{PEDIGREE}0"])
    page.fill("#search", "sel-0")
    expect(names).to_have_text([f"{PEDIGREE}0"])
    page.locator("#selection td").last.evaluate("cell => cell.closest('.ranking').scrollLeft = 999")
    expect(names).to_be_in_viewport(ratio=0.9)

    page.click("#views button >> nth=1")
    page.click(".field a:visible")
    page.wait_for_function("document.querySelector('aside:target .place img').naturalWidth")

    if page.context.browser.browser_type.name == "firefox":
        pytest.skip("its driver cannot show a page as printed")
    page.emulate_media(media="print")
    expect(names).to_have_count(2)
    expect(page.locator(".field a:visible small:first-child")).to_have_text(["P0", "P1", "P2", "P3"])
    expect(page.locator(".gallery")).to_be_hidden()


def test_a_check_that_was_not_compared_or_has_no_room_is_named(tmp_path):
    checks = [f"C{number:02}" for number in range(13)]
    rows = [
        f"{entry},{'' if entry == 'C00' else index + rep}"
        for index, entry in enumerate(checks)
        for rep in (1, 2)
    ]
    (tmp_path / "ratings.csv").write_text("\n".join(["entry,sev", *rows]))
    scabscope.trial(tmp_path / "ratings.csv", tmp_path / "out", entry="entry", traits="sev", checks=checks)
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "not compared" in page
    assert "The differences from C12 are only in the tables" in page


def test_rankings_that_have_no_room_are_named(tmp_path):
    traits = [f"t{number}" for number in range(13)]
    rows = [",".join([entry, *[str(value)] * 13]) for value, entry in enumerate("aabb")]
    (tmp_path / "ratings.csv").write_text("\n".join([",".join(["entry", *traits]), *rows]))
    scabscope.trial(tmp_path / "ratings.csv", tmp_path / "out", entry="entry", traits=traits)
    assert "only in <code>entries.csv</code>: t12." in (tmp_path / "out/report.html").read_text(
        encoding="utf-8"
    )


def test_the_flags_are_explained_above_the_spikes(drawn, tmp_path):
    scabscope.grade(drawn.rgb[:500], tmp_path / "out")
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert page.index(f"<td>{FLAG_NOTES[Flag.CUT_OFF]}") < page.index('class="gallery"')


def test_a_scans_figures_add_up_where_a_frame_is_ripe(canopy, tmp_path):
    ripe = (canopy.rgb.mean(axis=2, keepdims=True) * (1.3, 1.1, 0.7)).clip(0, 255).astype(np.uint8)
    green, straw = scabscope.scan([canopy.rgb, ripe], tmp_path / "out").frames
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert f"<b>{green.heads + straw.heads}</b>heads, of which {straw.heads} are too ripe to judge" in page
    assert f"<b>{green.scabbed}</b>scabbed, of {green.heads} judged" in page


def test_two_flights_have_tiles_of_their_own_and_a_hot_spot_leads_to_its_heads(canopy, tmp_path, monkeypatch):
    monkeypatch.setattr("scabscope.heads.maps.grid._SPOT_EXCESS", -1)
    first = tmp_path / "a.jpg"
    DrawnField(canopy.rgb).write_frame(first, (550, 400), 0, (1100, 800))
    (second := tmp_path / "b.jpg").write_bytes(first.read_bytes().replace(b"2026:06:21", b"2026:06:28"))
    scanning = scabscope.scan([first, second], tmp_path / "out")
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert re.findall(r"<h2>(2026.*?)</h2>", page) == ["2026-06-21", "2026-06-28"]
    assert page.count(f"<b>{scanning.frames[0].heads}</b>heads") == 2
    assert 'href="#s0-0"' in page
    assert "data:image/jpeg" in page.partition('<aside id="s0-0"')[2].partition("</aside>")[0]


def test_a_hot_spot_is_marked_on_its_worst_cell():
    scabbed = np.zeros((9, 9))
    scabbed[4, 3] = 30
    scabbed[4, 5] = 20
    spot = Grid((0, 9), 1, np.full((9, 9), 30.0), scabbed, *np.zeros((3, 9, 9))).hot_spots()[0]
    assert spot.xy.tolist() == [3.5, 4.5]


def test_captions_leave_the_spikes_of_a_crowded_photo_in_sight():
    cells = packed(np.ones((200, 30), np.uint8))
    boxes = [(x, y, x + 30, y + 200) for x in range(20, 960, 40) for y in (30, 270, 510)]
    spikes = tuple(
        Spike(6000, 0, number, box, 0, (), packed_cells=cells) for number, box in enumerate(boxes, 1)
    )
    picture = overlay(np.full((750, 1000, 3), 200, np.uint8), PhotoResult("a", spikes, (1000, 750)))
    assert all((picture[spike.window][4:-4, 4:-4] == 200).all() for spike in spikes)
