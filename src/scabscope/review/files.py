"""The routes that serve pictures and files: the run's own inputs and outputs, and nothing else."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, HTTPException
from fastapi import Path as InPath
from fastapi.responses import FileResponse, Response

from scabscope.io.images import jpeg
from scabscope.review import pictures
from scabscope.review.desk import AppState, AtDesk, Input
from scabscope.review.workspace import Listed
from scabscope.run.folder import read_run

_REPORT_POLICY = (
    "default-src 'none'; img-src 'self' data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
routes = APIRouter()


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


def _original(desk: AppState, listed: Listed) -> Path:
    if not (path := listed.entry.file(desk.workspace.folder)):
        raise HTTPException(404, "The original is not where it was.")
    return path


def _overlay(desk: AppState, listed: Listed) -> Path | None:
    names = (name for name in listed.entry.pictures if name.startswith("overlays/"))
    return next(filter(None, (_inside(desk, name) for name in names)), None)


def _inside(desk: AppState, name: str) -> Path | None:
    path = (desk.workspace.folder / name).resolve()
    return path if path.is_relative_to(desk.workspace.folder.resolve()) and path.is_file() else None


@routes.get("/files/{name:path}")
def output(desk: AtDesk, name: str) -> Response:
    """Only what the run lists as its own."""
    if name.startswith("overlays/"):
        is_own = any(name in listed.entry.pictures for listed in list(desk.workspace.listed.values()))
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
