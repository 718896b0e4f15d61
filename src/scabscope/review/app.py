"""The page's routes. Every number that the page shows is computed here."""

import json
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi import Path as InPath
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, PlainTextResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException as RouteError
from starlette.requests import ClientDisconnect

from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.formats.images import jpeg
from scabscope.reports.folder import read_run
from scabscope.reports.grade_output import FLAG_NOTES
from scabscope.review import pictures, uploads
from scabscope.review.chores import Chores
from scabscope.review.editor import Editor
from scabscope.review.edits import Edit
from scabscope.review.guard import Guard
from scabscope.review.tuning import Tuning
from scabscope.review.workspace import Listed, Workspace, id_of

_REPORT_POLICY = (
    "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
routes = APIRouter()


@dataclass(frozen=True, slots=True)
class Desk:
    """All that the routes work with. `phone_qr` is an SVG, where the network may come in."""

    workspace: Workspace
    editor: Editor
    chores: Chores
    tuning: Tuning
    phone_qr: str | None


def create_app(
    workspace: Workspace, hosts: list[str], token: str | None = None, phone_qr: str | None = None
) -> FastAPI:
    desk = Desk(workspace, Editor(workspace), Chores(workspace), Tuning(workspace), phone_qr)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        desk.chores.catch_up()
        yield
        desk.tuning.stop()
        desk.chores.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.desk = desk
    app.include_router(routes)
    app.mount("/", StaticFiles(packages=[(__package__, "static")], html=True))
    for kind in (ScabscopeError, OSError, RouteError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _explained)
    app.add_middleware(Guard, hosts=hosts, token=token, max_upload_bytes=uploads.MAX_UPLOAD_MB * 10**6)
    return app


def _explained(_: Request, error: Exception) -> Response:
    if isinstance(error, RouteError):
        return PlainTextResponse(error.detail, error.status_code)
    if isinstance(error, RequestValidationError):
        return PlainTextResponse(
            "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors()), 400
        )
    return PlainTextResponse(
        str(error).encode(errors="replace"), 409 if isinstance(error, BusyError) else 400
    )


def _json(value: object) -> Response:
    """FastAPI's own encoder takes ten times as long over 10,000 photos, and fails on odd file names."""
    return Response(json.dumps(value, separators=(",", ":")), media_type="application/json")


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AtDesk = Annotated[Desk, Depends(_desk)]


async def _listed(desk: AtDesk, key: str) -> Listed:
    if not (listed := desk.workspace.listed.get(key)):
        raise HTTPException(404, "That photo is no longer in this folder.")
    return listed


Input = Annotated[Listed, Depends(_listed)]


@routes.get("/api/state")
def state(desk: AtDesk) -> Response:
    (workspace := desk.workspace).reload()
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


@routes.get("/api/items/{key}/thumbnail")
def thumbnail(desk: AtDesk, listed: Input) -> Response:
    return Response(
        pictures.thumbnail(_overlay(desk, listed) or _original(desk, listed)), media_type="image/jpeg"
    )


@routes.get("/api/items/{key}/picture")
def picture(desk: AtDesk, listed: Input, overlay: bool = False) -> Response:
    path = (overlay and _overlay(desk, listed)) or _original(desk, listed)
    return Response(jpeg(pictures.reduced(path), quality=88), media_type="image/jpeg")


@routes.get("/api/items/{key}/tiles/{step}/{column}/{row}")
def tile(
    desk: AtDesk,
    listed: Input,
    step: Annotated[int, InPath(ge=1, le=16)],
    column: Annotated[int, InPath(ge=0)],
    row: Annotated[int, InPath(ge=0)],
) -> Response:
    return Response(pictures.tile(_original(desk, listed), step, column, row), media_type="image/jpeg")


def _original(desk: Desk, listed: Listed) -> Path:
    if not (path := listed.entry.file(desk.workspace.folder)):
        raise HTTPException(404, "The original is not where it was.")
    return path


def _overlay(desk: Desk, listed: Listed) -> Path | None:
    names = (name for name in listed.entry.pictures if name.startswith("overlays/"))
    return next(filter(None, (_inside(desk, name) for name in names)), None)


def _inside(desk: Desk, name: str) -> Path | None:
    path = (desk.workspace.folder / name).resolve()
    return path if path.is_relative_to(desk.workspace.folder.resolve()) and path.is_file() else None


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


@routes.get("/files/{name:path}")
def output(desk: AtDesk, name: str) -> Response:
    """Only what the run lists as its own."""
    if name.startswith("overlays/"):
        listed = desk.workspace.listed.get(id_of(name.removeprefix("overlays/").removesuffix(".jpg")))
        path = listed and _overlay(desk, listed)
    else:
        desk.chores.settle()
        is_own = name in ("report.html", *read_run(desk.workspace.folder).get("files", ()))
        path = _inside(desk, name) if is_own else None
    if not path:
        raise HTTPException(404, "This run has no such file.")
    is_shown = name.endswith((".html", ".jpg"))
    return FileResponse(
        path, headers={"content-security-policy": _REPORT_POLICY}, filename=None if is_shown else path.name
    )
