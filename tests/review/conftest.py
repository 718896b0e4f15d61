import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import sync_playwright
from starlette.testclient import TestClient

import scabscope
from scabscope.review.app import create_app
from scabscope.review.workspace import Workspace


class Page:
    """The requests that the page makes."""

    def __init__(self, client):
        self.client = client

    def items(self):
        return self.client.get("/api/items").json()["items"]

    def view(self, index=0):
        key = sorted(self.items(), key=lambda item: item["name"])[index]["id"]
        return self.client.get(f"/api/items/{key}").json() | {"id": key}

    def send(self, view, action, **details):
        return self.client.post(
            f"/api/items/{view['id']}", json={"revision": view["revision"], "action": action, **details}
        )

    def edit(self, action, index=0, **details):
        response = self.send(self.view(index), action, **details)
        assert response.status_code == 200, response.text
        return response.json()


@pytest.fixture
def opened():
    with ExitStack() as stack:

        def open_folder(folder, token=None, **changes):
            app = create_app(Workspace(folder, changes), ["127.0.0.1:80"], token)
            client = TestClient(app, base_url="http://127.0.0.1", headers={"host": "127.0.0.1:80"})
            return Page(stack.enter_context(client))

        yield open_folder


@pytest.fixture
def graded(photos, tmp_path):
    scabscope.grade(photos, tmp_path / "out", masks=True)
    return tmp_path / "out"


@pytest.fixture
def served():
    """Starts the command on a free port of this machine, and gives its process and address."""
    processes = []

    def serve(folder, port="0"):
        words = [sys.executable, "-m", "scabscope", "review", folder, "--no-browser", "--port", port]
        processes.append(process := subprocess.Popen(words, stderr=subprocess.PIPE, text=True))
        return process, process.stderr.readline().split(" at ")[1].split()[0]

    yield serve
    for process in processes:
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]


@pytest.fixture(scope="module")
def browser():
    """SCABSCOPE_FIREFOX names a Firefox to use in place of Chromium, with Playwright 1.60."""
    firefox = os.environ.get("SCABSCOPE_FIREFOX")
    if not (path := firefox or shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as driver:
        launch = partial(driver.firefox.launch, channel="moz-firefox") if firefox else driver.chromium.launch
        yield launch(executable_path=path)


@pytest.fixture
def browse(browser):
    """Opens a page, and fails on its errors and on any request to another address."""
    faults = []

    def open_page(address, **device):
        page = browser.new_context(**device).new_page()
        if browser.browser_type.name == "firefox":
            page.tap = page.click  # its driver sends no touches
        own = address.partition("#")[0], "data:"
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []
