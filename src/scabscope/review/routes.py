"""The page's routes. Every number that it shows is computed here, and it gets only the run's own files."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends, HTTPException, Query, Request
from fastapi import Path as InPath
from fastapi.responses import FileResponse, Response
from pydantic import FiniteFloat
from starlette.concurrency import run_in_threadpool

from scabscope.core.errors import BusyError
from scabscope.core.results import FLAG_NOTES
from scabscope.io.images import jpeg
from scabscope.pipeline.corrections import Edit
from scabscope.review import pictures, uploads
from scabscope.review.editor import Editor
from scabscope.review.field import plot_view
from scabscope.review.finetune import FineTuner
from scabscope.review.jobs import BackgroundJobs
from scabscope.review.settings import settings_view, use_setting
from scabscope.review.sheet import Sheets
from scabscope.review.workspace import GalleryItem, Workspace, id_of
from scabscope.run.folder import read_run

_REPORT_POLICY = (
    "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
_MAX_PLOT = 200
_MAX_CROPS = 120
_Box = tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
routes = APIRouter()


@dataclass(frozen=True, slots=True)
class AppState:
    """All that the routes work with. `phone_qr` is an SVG, where the network may come in."""

    workspace: Workspace
    editor: Editor
    sheets: Sheets
    jobs: BackgroundJobs
    finetuner: FineTuner
    phone_qr: str | None


async def _app_state(request: Request) -> AppState:
    app: AppState = request.app.state.review
    return app


App = Annotated[AppState, Depends(_app_state)]


async def _gallery_item(app: App, key: str) -> GalleryItem:
    return _item_of(app, key)


def _item_of(app: AppState, key: str) -> GalleryItem:
    if not (item := app.workspace.items.get(key)):
        raise HTTPException(404, "That photo is no longer in this folder.")
    return item


Item = Annotated[GalleryItem, Depends(_gallery_item)]


@routes.get("/api/state")
def state(app: App) -> Response:
    workspace = app.workspace
    had_results = bool(workspace.items)
    workspace.reload()
    if had_results and not workspace.items:
        app.jobs.changed()  # the journal was lost, and the refresh rebuilds it
    config = workspace.store and workspace.store.config
    values = {
        "folder": workspace.folder.name,
        "folderId": id_of(str(workspace.folder)),
        "hasBoundaries": bool(config and config.plots),
        "kind": config and config.kind,
        "words": workspace.store.runner.pipeline.words._asdict() if workspace.store else {"input": "photo"},
        "model": config and Path(config.model).name,
        "layout": config and config.layout and config.layout.name,
        "oneSpike": bool(config and config.one_spike),
        "version": workspace.version,
        "progress": app.jobs.progress,
        "error": app.jobs.error,
        "notice": app.jobs.notice,
        "tuning": app.finetuner.state(),
        "hasPhone": bool(app.phone_qr),
        "maxUploadMb": uploads.MAX_UPLOAD_MB,
        "flagNotes": FLAG_NOTES,
    }
    return _json(values)


@routes.get("/api/items")
def items(app: App) -> Response:
    """The doubtful first, and the reviewed last."""
    workspace = app.workspace
    version = workspace.version
    rows = list(map(_listed, list(workspace.items.values())))
    rows.sort(key=lambda row: (row["review"] not in (None, "partial"), -row["doubt"]))
    matcher = workspace.store and workspace.store.runner.matcher
    plots = matcher.layout.plots if matcher else workspace.choices.plots
    return _json({"version": version, "items": rows, "plots": plots})


@routes.get("/api/items/{key}")
def view(app: App, item: Item, tab: str = "") -> Response:
    return _json(app.editor.view(item, tab))


@routes.post("/api/items/{key}")
def correct(app: App, item: Item, edit: Edit) -> Response:
    answer = app.editor.apply(item, edit)
    app.jobs.changed()
    return _json(answer)


@routes.delete("/api/items/{key}", status_code=204)
def remove(app: App, item: Item) -> None:
    app.workspace.remove(item)
    app.jobs.changed()


@routes.post("/api/items/{key}/plot")
def choose_plot(
    app: App, item: Item, plot: Annotated[str, Body(embed=True, max_length=_MAX_PLOT)]
) -> Response:
    item = app.workspace.choose_plot(item, app.workspace.plot_named(plot) if plot.strip() else None)
    app.jobs.changed()
    return _json(_listed(item))


@routes.get("/api/plot")
def plot(app: App, name: Annotated[str, Query(max_length=_MAX_PLOT)]) -> Response:
    return _json(plot_view(app.workspace, app.editor, name))


@routes.get("/api/sheet")
def sheet(
    app: App,
    frame: str = "",
    plot: str = "",
    again: bool = False,
    skip: Annotated[int, Query(ge=0)] = 0,
    count: Annotated[int, Query(ge=1, le=_MAX_CROPS)] = 24,
) -> Response:
    only = _item_of(app, frame) if frame else None
    return _json(app.sheets.page(only, plot or None, again=again, skip=skip, count=count))


@routes.post("/api/items/{key}/crops")
def crops(app: App, item: Item, boxes: Annotated[list[_Box], Body(max_length=_MAX_CROPS)]) -> Response:
    return _json(app.sheets.crops(item, boxes))


@routes.get("/api/settings")
def settings(app: App) -> Response:
    return _json(settings_view(app.workspace))


@routes.post("/api/settings/{key}", status_code=204)
def use(app: App, key: str) -> None:
    use_setting(app.workspace, key)
    _run_with_new_settings(app)


@routes.post("/api/removed/{key}", status_code=204)
def restore(app: App, key: str) -> None:
    for choice in app.workspace.choices.removed:
        if id_of(choice.path) == key and not app.workspace.restore(choice):
            app.jobs.run_again()  # which finds the file, if it was only moved
    app.jobs.changed()


@routes.get("/api/items/{key}/thumbnail")
def thumbnail(app: App, item: Item) -> Response:
    return Response(
        pictures.thumbnail(_overlay(app, item) or app.workspace.original(item)), media_type="image/jpeg"
    )


@routes.get("/api/items/{key}/picture")
def picture(app: App, item: Item, overlay: bool = False) -> Response:
    path = (overlay and _overlay(app, item)) or app.workspace.original(item)
    return Response(jpeg(pictures.reduced(path), quality=88), media_type="image/jpeg")


@routes.get("/api/items/{key}/tiles/{step}/{column}/{row}")
def tile(
    app: App,
    item: Item,
    step: Annotated[int, InPath(ge=1, le=16)],
    column: Annotated[int, InPath(ge=0)],
    row: Annotated[int, InPath(ge=0)],
) -> Response:
    return Response(pictures.tile(app.workspace.original(item), step, column, row), media_type="image/jpeg")


@routes.put("/api/uploads")
async def upload(
    app: App,
    name: str,
    request: Request,
    plot: Annotated[str, Query(max_length=_MAX_PLOT)] = "",
    folder: str = "",
    replacing: bool = False,
) -> Response:
    """The body is the file itself. A table is taken for the layout. `folder` is the one it is meant for."""
    workspace = app.workspace
    if folder not in ("", id_of(str(workspace.folder))):
        raise BusyError("The server has another folder open.")
    workspace.require_store()
    with tempfile.TemporaryDirectory(prefix=".upload-", dir=workspace.folder) as scratch:
        with (received := Path(scratch, "file")).open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        if PurePosixPath(name).suffix.casefold() in uploads.LAYOUT_SUFFIXES:
            question = await run_in_threadpool(
                uploads.add_layout, workspace, name, received, replacing=replacing
            )
            if not question:
                _run_with_new_settings(app)
            return _json({"question": question})
        item, is_new = await run_in_threadpool(uploads.add_photo, workspace, name, received, plot)
    app.jobs.changed()
    return _json(_listed(item) | {"isNew": is_new, "plotNote": item.plot_note})


@routes.post("/api/kind/{kind}", status_code=204)
def choose_kind(app: App, kind: Literal["spikes", "heads"]) -> None:
    if app.workspace.store is None:
        app.workspace.change({"kind": kind})


@routes.post("/api/run", status_code=204)
def run_again(app: App) -> None:
    app.workspace.require_store()
    app.jobs.run_again()


@routes.post("/api/tuning/{action}", status_code=204)
def finetune(app: App, action: Literal["start", "stop", "adopt"]) -> None:
    if action == "stop":
        app.finetuner.stop()
    elif action == "start":
        app.jobs.settle()
        app.finetuner.start()
    else:
        app.finetuner.adopt()
        app.jobs.run_again()


@routes.get("/api/phone.svg")
def phone(app: App) -> Response:
    return Response(app.phone_qr, 200 if app.phone_qr else 404, media_type="image/svg+xml")


@routes.get("/api/files")
def files(app: App) -> Response:
    app.jobs.settle()
    return _json(read_run(app.workspace.folder).get("files", []))


@routes.get("/files/{name:path}")
def output(app: App, name: str) -> Response:
    """Only what the run lists as its own."""
    if name.startswith("overlays/"):
        is_own = any(name in item.entry.pictures for item in list(app.workspace.items.values()))
    else:
        app.jobs.settle()
        is_own = name in ("report.html", *read_run(app.workspace.folder).get("files", ()))
    if not (is_own and (path := _inside(app, name))):
        raise HTTPException(404, "This run has no such file.")
    download_as = None if name.endswith((".html", ".jpg")) else path.name
    return FileResponse(path, headers={"content-security-policy": _REPORT_POLICY}, filename=download_as)


def _listed(item: GalleryItem) -> dict[str, Any]:
    entry = item.entry
    return {
        "id": id_of(entry.name),
        "name": entry.name,
        "plot": item.plot,
        "drawn": item.drawn,
        **entry.summary,
    }


def _run_with_new_settings(app: AppState) -> None:
    if app.workspace.items:
        app.jobs.changed()  # the tables follow even if the run is refused
        app.jobs.run_again()


def _json(value: object) -> Response:
    """FastAPI's own encoder takes ten times as long over 10,000 photos, and fails on odd file names."""
    return Response(json.dumps(value, separators=(",", ":")), media_type="application/json")


def _overlay(app: AppState, item: GalleryItem) -> Path | None:
    names = (name for name in item.entry.pictures if name.startswith("overlays/"))
    return next(filter(None, (_inside(app, name) for name in names)), None)


def _inside(app: AppState, name: str) -> Path | None:
    path = (app.workspace.folder / name).resolve()
    return path if path.is_relative_to(app.workspace.folder.resolve()) and path.is_file() else None
