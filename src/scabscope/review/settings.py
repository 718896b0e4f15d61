"""The layout, the model and the spikes that a folder goes by, and those that it can change to."""

from pathlib import Path
from typing import Any

from scabscope.core.errors import InputError
from scabscope.models.bundle import MANIFEST, SHIPPED_NAMES
from scabscope.review.workspace import Workspace, id_of
from scabscope.run.folder import MODELS
from scabscope.run.history import RunHistory, layout_options


def settings_view(workspace: Workspace) -> dict[str, Any]:
    config = workspace.require_store().config.model_dump(mode="json")
    return {
        group: [
            {"id": id_of(repr(changes)), "title": _title(changes), "inUse": changes.items() <= config.items()}
            for changes in offers
        ]
        for group, offers in _offers(workspace).items()
    } | {
        "removed": [{"id": id_of(choice.path), "title": choice.name} for choice in workspace.choices.removed]
    }


def use_setting(workspace: Workspace, key: str) -> None:
    for offers in _offers(workspace).values():
        for changes in offers:
            if id_of(repr(changes)) == key:
                return workspace.change(changes)
    raise InputError("That layout or model is no longer where it was.")


def _offers(workspace: Workspace) -> dict[str, list[dict[str, Any]]]:
    """Each as the changes that put it in use."""
    config = workspace.require_store().config
    history = RunHistory.read(workspace.folder)
    tuned = sorted(str(path.parent) for path in (workspace.folder / MODELS).glob(f"*/{MANIFEST}"))
    models = dict.fromkeys([config.kind, *history.models, *tuned, config.model])
    layouts = [layout_options(None), *history.layouts, layout_options(config)]
    by_file = {(options["layout"], options["sheet"]): options for options in layouts}
    return {
        "models": [{"model": model} for model in models if model in SHIPPED_NAMES or Path(model).is_dir()],
        "layouts": [options for (path, _), options in by_file.items() if not path or Path(path).is_file()],
        "counted": [{"one_spike": False}, {"one_spike": True}] if config.kind == "spikes" else [],
    }


def _title(changes: dict[str, Any]) -> str:
    if "one_spike" in changes:
        return "Only each photo's subject" if changes["one_spike"] else "Every spike in focus"
    if model := changes.get("model"):
        return Path(model).name if Path(model).is_absolute() else f"{model}, as shipped"
    if not changes["layout"]:
        return "No layout"
    return ", sheet ".join(filter(None, (Path(changes["layout"]).name, changes["sheet"])))
