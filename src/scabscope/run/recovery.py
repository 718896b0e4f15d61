"""Rebuild the `run.json` of an output folder that has no spare of it."""

from pathlib import Path

from scabscope.core.errors import InputError
from scabscope.run.config import RunConfig
from scabscope.run.folder import JOURNAL, RUN, UPLOADS, read_run, restore_run
from scabscope.run.journal import DamagedJournalError, read_entries
from scabscope.run.scope import Scope


def recover_record(out: Path, *, needs_no_tables: bool) -> None:
    """The journal knows the inputs, but not the layout or the boundaries."""
    kind = next((kind for kind in ("spikes", "heads") if (out / f"{kind}.csv").is_file()), None)
    if not (kind and (out / JOURNAL).is_file()) or read_run(out):
        return
    if (out / "plots.csv").exists() and not needs_no_tables:
        raise InputError(
            f"{out / RUN} is damaged, and only it named the layout or the boundaries. "
            "Give them again, and it is rebuilt."
        )
    task = RunConfig.checked({"kind": kind, "model": kind}, origin=out / RUN)
    try:
        places = [(entry.place(out), entry.name.count("/")) for entry, _ in read_entries(out)]
    except DamagedJournalError:
        places = []
    # A name without folders may be that of a file that was given alone.
    roots = (path.parents[depth] if depth else path for path, depth in places if path)
    scope = Scope(roots={root: task.flight for root in roots if not root.is_relative_to(out / UPLOADS)})
    restore_run(out, task.command, task=task.model_dump(mode="json"), folder=str(out), **scope.recorded(task))
