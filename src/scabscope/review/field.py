"""A plot as someone who stands in it needs it: its entry, and its values so far."""

from datetime import date
from typing import Any

from scabscope.review.editor import Editor
from scabscope.review.workspace import Workspace


def plot_view(workspace: Workspace, editor: Editor, typed: str) -> dict[str, Any]:
    """The values are those of the plot's latest day, as `plots.csv` will have them."""
    plot = workspace.plot_named(typed)
    runner = workspace.require_store().runner
    items = [item for item in list(workspace.items.values()) if item.plot == plot]
    day = max((item.day for item in items), key=lambda day: day or date.max, default=None)
    results = [editor.result(item) for item in items if item.day == day]
    layout = runner.matcher and runner.matcher.layout
    entries = layout.sheet.columns.get(layout.entry_column or "") if layout else None
    return {
        "plot": plot,
        "entry": entries[layout.plots.index(plot)] if layout and entries else None,
        "day": day and str(day),
        "values": dict(runner.pipeline.plot_values(results)),
    }
