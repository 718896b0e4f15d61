import http.client
import json
import mimetypes
import os
import threading
import time
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import numpy as np
import pytest
import zxingcpp

import scabscope
from scabscope.review.server import days_token, qr_in_text


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.example"},
        {"origin": "http://other.example"},
        {"origin": "http://127.0.0.1:81"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_other_sites_and_host_names_are_refused(opened, graded, headers):
    client = opened(graded).client
    assert client.get("/files/spikes.csv", headers=headers).status_code == 403
    assert client.post("/api/run", headers=headers).status_code == 403


def test_on_the_network_nothing_is_served_without_the_token(opened, graded):
    client = opened(graded, token="secret").client
    assert [client.get(path).status_code for path in ("/", "/api/items", "/?token=wrong")] == [403] * 3
    assert "HttpOnly; SameSite=Strict" in client.get("/?token=secret").headers["set-cookie"]
    assert client.get("/api/items").status_code == 200


def test_the_token_lasts_through_a_restart_but_not_into_the_next_day(tmp_path):
    token = days_token(tmp_path)
    assert days_token(tmp_path) == token
    os.utime(tmp_path / ".token", (0, time.time() - 13 * 3600))
    assert days_token(tmp_path) != token


def test_the_systems_table_of_file_types_cannot_stop_the_page(opened, tmp_path):
    types = {"main.js": "text/javascript", "style.css": "text/css", "icon.svg": "image/svg+xml"}
    for suffix in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", suffix)
    client = opened(tmp_path / "new").client
    assert {name: client.get(f"/{name}").headers["content-type"].split(";")[0] for name in types} == types


def test_the_terminals_qr_code_reads_back():
    lines = [line[9:-4] for line in qr_in_text("http://laptop:8377/?token=abc").splitlines()]
    rows = [[character in marks for character in line] for line in lines for marks in ("▀█", "▄█")]
    picture = (255 * ~np.array(rows)).astype(np.uint8).repeat(4, 0).repeat(4, 1)
    assert zxingcpp.read_barcode(picture).text == "http://laptop:8377/?token=abc"


def test_only_the_runs_own_files_are_served_and_uploads_stay_inside(opened, photos, graded, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (graded / "notes.txt").write_text("private")
    (graded / "photos.csv").unlink()
    (graded / "photos.csv").symlink_to(tmp_path / "private.txt")
    client = opened(graded).client
    for name in (
        "notes.txt",
        "photos.csv",
        "run.json",
        "%2e%2e/private.txt",
        "overlays/%2e%2e/notes.txt",
        str(tmp_path / "private.txt"),
    ):
        assert client.get(f"/files/{name}").status_code == 404
    assert client.get("/files/overlays/a.jpg.jpg").status_code == 200
    answer = client.put(
        "/api/uploads", params={"name": "..\\../b.jpg"}, content=(photos / "a.jpg").read_bytes() + b"\0"
    )
    assert (answer.json()["name"], (graded / "uploads/b.jpg").is_file()) == ("b.jpg", True)


def test_a_folder_of_other_files_is_not_taken_over(command, photos):
    result = command("review", photos, "--no-browser")
    assert (result.returncode, "scabscope grade" in result.stderr) == (2, True)
    assert [path.name for path in photos.iterdir()] == ["a.jpg"]


def test_an_oversized_upload_is_refused_before_it_is_sent(served, graded):
    connection = http.client.HTTPConnection(urlsplit(served(graded)[1]).netloc, timeout=30)
    connection.request("PUT", "/api/uploads?name=a.jpg", headers={"content-length": str(10**10)})
    response = connection.getresponse()
    assert (response.status, b"limit of 500 MB" in response.read()) == (413, True)


def test_killing_the_server_loses_no_confirmed_correction(served, photos, graded):
    def ask(path, body=None):
        request = Request(
            address + path, body and json.dumps(body).encode(), {"content-type": "application/json"}
        )
        with urlopen(request, timeout=30) as response:
            return json.load(response)

    def score_until_killed(path):
        view = ask(path)
        try:
            while True:
                edit = {
                    "revision": view["revision"],
                    "action": "score",
                    "spike": 1,
                    "value": (len(confirmed) + 1) / 100,
                }
                confirmed.append((view := ask(path, edit))["spikes"][0]["visual_pct"])
        except (OSError, http.client.HTTPException):
            pass

    confirmed = []
    for delay_s in (0.013, 0.031):
        process, address = served(graded)
        (
            saver := threading.Thread(
                target=score_until_killed, args=[f"api/items/{ask('api/items')['items'][0]['id']}"]
            )
        ).start()
        count = len(confirmed)
        while len(confirmed) < count + 3 and saver.is_alive():
            time.sleep(0.005)
        time.sleep(delay_s)
        process.kill()
        saver.join()
        # The one that was being saved may have arrived too.
        assert scabscope.grade(photos, graded).spikes[0].visual_pct - confirmed[-1] == pytest.approx(
            0.005, abs=0.0051
        )
