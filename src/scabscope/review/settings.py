"""The layout, the model and the spikes that a folder goes by, and those that it can change to."""

from itertools import chain, starmap
from pathlib import Path
from typing import Any, NamedTuple

from scabscope.core.errors import InputError
from scabscope.models.bundle import MANIFEST, SHIPPED_NAMES
from scabscope.review.workspace import Workspace, id_of
from scabscope.run.folder import MODELS
from scabscope.run.history import RunHistory, layout_options


class _Offer(NamedTuple):
    """`changes` put it in use."""

    title: str
    changes: dict[str, Any]

    @property
    def key(self) -> str:
        return id_of(repr(self.changes))


def settings_view(workspace: Workspace) -> dict[str, Any]:
    in_use = workspace.require_store().config.model_dump(mode="json").items()
    view = {
        group: [
            {"id": offer.key, "title": offer.title, "inUse": offer.changes.items() <= in_use}
            for offer in offers
        ]
        for group, offers in _offers(workspace).items()
    }
    view["removed"] = [
        {"id": id_of(choice.path), "title": choice.name} for choice in workspace.choices.removed
    ]
    return view


def use_setting(workspace: Workspace, key: str) -> None:
    for offer in chain.from_iterable(_offers(workspace).values()):
        if offer.key == key:
            return workspace.change(offer.changes)
    raise InputError("That layout or model is no longer where it was.")


def _offers(workspace: Workspace) -> dict[str, list[_Offer]]:
    store = workspace.require_store()
    config = store.config
    history = RunHistory.read(workspace.folder)
    tuned = sorted(str(path.parent) for path in (workspace.folder / MODELS).glob(f"*/{MANIFEST}"))
    models = dict.fromkeys([config.kind, *history.models, *tuned, config.model])
    layouts = [layout_options(None), *history.layouts, layout_options(config)]
    by_file = {(options["layout"], options["sheet"]): options for options in layouts}
    return {
        "models": [_model(model) for model in models if model in SHIPPED_NAMES or Path(model).is_dir()],
        "layouts": [
            _layout(options) for (path, _), options in by_file.items() if not path or Path(path).is_file()
        ],
        "counted": list(starmap(_Offer, store.runner.pipeline.ways_to_count.items())),
    }


def _model(model: str) -> _Offer:
    return _Offer(f"{model}, as shipped" if model in SHIPPED_NAMES else Path(model).name, {"model": model})


def _layout(options: dict[str, Any]) -> _Offer:
    names = (Path(options["layout"] or "").name, options["sheet"])
    return _Offer(", sheet ".join(filter(None, names)) or "No layout", options)
