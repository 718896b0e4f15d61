"""The routes that list, correct, add and run. Every number that the page shows is computed here."""

import json
import tempfile
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response
from starlette.concurrency import run_in_threadpool

from scabscope.core.errors import InputError
from scabscope.report.grade_output import FLAG_NOTES
from scabscope.review import uploads
from scabscope.review.desk import AtDesk, Input
from scabscope.review.edits import Edit
from scabscope.review.workspace import id_of
from scabscope.run.folder import read_run

routes = APIRouter()


def _json(value: object) -> Response:
    """FastAPI's own encoder takes ten times as long over 10,000 photos, and fails on odd file names."""
    return Response(json.dumps(value, separators=(",", ":")), media_type="application/json")


@routes.get("/api/state")
def state(desk: AtDesk) -> Response:
    workspace = desk.workspace
    had_results = bool(workspace.listed)
    workspace.reload()
    if had_results and not workspace.listed:
        desk.chores.changed()  # the journal was lost, and the refresh rebuilds it
    run = workspace.run
    return _json(
        {
            "folder": workspace.folder.name,
            "kind": run and run.task.kind,
            "model": run and Path(run.task.model).name,
            "layout": run and run.task.layout and run.task.layout.name,
            "version": workspace.version,
            "progress": desk.chores.progress,
            "error": desk.chores.error,
            "notice": desk.chores.notice,
            "tuning": desk.tuning.state(),
            "hasPhone": bool(desk.phone_qr),
            "maxUploadMb": uploads.MAX_UPLOAD_MB,
            "flagNotes": FLAG_NOTES,
        }
    )


@routes.get("/api/items")
def items(desk: AtDesk) -> Response:
    """The doubtful first, and the reviewed last."""
    workspace, version = desk.workspace, desk.workspace.version
    rows: list[dict[str, Any]] = [
        {"id": key, "name": item.entry.name, "plot": item.plot, **item.entry.summary}
        for key, item in list(workspace.listed.items())
    ]
    rows.sort(key=lambda row: (bool(row["review"]), -row["doubt"]))
    matcher = workspace.run and workspace.run.answers.matcher
    return _json({"version": version, "items": rows, "plots": matcher.layout.plots if matcher else []})


@routes.get("/api/items/{key}")
def view(desk: AtDesk, listed: Input) -> Response:
    return _json(desk.editor.view(listed))


@routes.post("/api/items/{key}")
def correct(desk: AtDesk, listed: Input, edit: Edit) -> Response:
    answer = desk.editor.apply(listed, edit)
    desk.chores.changed()
    return _json(answer)


@routes.put("/api/uploads")
async def upload(desk: AtDesk, name: str, request: Request) -> Response:
    """The body is the file itself. A table is taken for the layout."""
    workspace = desk.workspace
    if workspace.run is None:
        raise InputError("Choose first whether these are close-ups of spikes or frames from above.")
    with tempfile.TemporaryDirectory(prefix=".upload-", dir=workspace.folder) as scratch:
        with (received := Path(scratch, "file")).open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        if PurePosixPath(name).suffix.casefold() in uploads.LAYOUT_SUFFIXES:
            await run_in_threadpool(uploads.add_layout, workspace, name, received)
            if workspace.listed:
                # The tables follow the layout even if the run is refused.
                desk.chores.changed()
                desk.chores.run_again()
            return _json({})
        entry = (await run_in_threadpool(uploads.add_photo, workspace, name, received)).entry
    desk.chores.changed()
    return _json({"id": id_of(entry.name), "name": entry.name, **entry.summary})


@routes.post("/api/kind/{kind}", status_code=204)
def choose_kind(desk: AtDesk, kind: Literal["spikes", "heads"]) -> None:
    if desk.workspace.run is None:
        desk.workspace.change({"kind": kind})


@routes.post("/api/run", status_code=204)
def run_again(desk: AtDesk) -> None:
    if not desk.workspace.run:
        raise InputError("There is nothing to run yet.")
    desk.chores.run_again()


@routes.post("/api/tuning/{action}", status_code=204)
def tune(desk: AtDesk, action: Literal["start", "stop", "adopt"]) -> None:
    if action == "stop":
        desk.tuning.stop()
    elif action == "start":
        desk.chores.settle()
        desk.tuning.start()
    else:
        desk.tuning.adopt()
        desk.chores.run_again()


@routes.get("/api/phone.svg")
def phone(desk: AtDesk) -> Response:
    return Response(desk.phone_qr, 200 if desk.phone_qr else 404, media_type="image/svg+xml")


@routes.get("/api/files")
def files(desk: AtDesk) -> Response:
    desk.chores.settle()
    return _json(read_run(desk.workspace.folder).get("files", []))
