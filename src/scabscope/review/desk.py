"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from scabscope.review.chores import BackgroundJobs
from scabscope.review.editor import Editor
from scabscope.review.tuning import Tuning
from scabscope.review.workspace import Listed, Workspace


@dataclass(frozen=True, slots=True)
class AppState:
    """All that the routes work with. `phone_qr` is an SVG, where the network may come in."""

    workspace: Workspace
    editor: Editor
    chores: BackgroundJobs
    tuning: Tuning
    phone_qr: str | None


async def _desk(request: Request) -> AppState:
    desk: AppState = request.app.state.desk
    return desk


AtDesk = Annotated[AppState, Depends(_desk)]


async def _listed(desk: AtDesk, key: str) -> Listed:
    if not (listed := desk.workspace.listed.get(key)):
        raise HTTPException(404, "That photo is no longer in this folder.")
    return listed


Input = Annotated[Listed, Depends(_listed)]
