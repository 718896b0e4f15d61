"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from scabscope.review.chores import Chores
from scabscope.review.editor import Editor
from scabscope.review.tuning import Tuning
from scabscope.review.workspace import Listed, Workspace


@dataclass(frozen=True, slots=True)
class Desk:
    """All that the routes work with. `phone_qr` is an SVG, where the network may come in."""

    workspace: Workspace
    editor: Editor
    chores: Chores
    tuning: Tuning
    phone_qr: str | None


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AtDesk = Annotated[Desk, Depends(_desk)]


async def _listed(desk: AtDesk, key: str) -> Listed:
    if not (listed := desk.workspace.listed.get(key)):
        raise HTTPException(404, "That photo is no longer in this folder.")
    return listed


Input = Annotated[Listed, Depends(_listed)]
