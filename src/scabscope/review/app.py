"""The web application: its routes, its guard and its static files."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as RouteError
from starlette.requests import ClientDisconnect

from scabscope.core.errors import BusyError, ScabscopeError
from scabscope.review import uploads
from scabscope.review.editor import Editor
from scabscope.review.finetune import FineTuner
from scabscope.review.jobs import BackgroundJobs
from scabscope.review.routes import AppState, routes
from scabscope.review.security import Guard
from scabscope.review.sheet import Sheets
from scabscope.review.workspace import Workspace

# Python reads these from the registry on Windows, and browsers refuse a module that comes as plain text.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
}


def create_app(
    workspace: Workspace, hosts: list[str], token: str | None = None, phone_qr: str | None = None
) -> FastAPI:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    state = AppState(
        workspace,
        Editor(workspace),
        Sheets(workspace),
        BackgroundJobs(workspace),
        FineTuner(workspace),
        phone_qr,
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        state.jobs.catch_up()
        yield
        state.finetuner.stop()
        state.jobs.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.review = state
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
