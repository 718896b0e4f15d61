"""A Dask cluster, as the batch runner's executor."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scabscope.core.errors import InputError, require_extra

_CONNECT_S = 15
# Workers that the queue has yet to start should find work waiting.
_LEAST_IN_FLIGHT = 16


@contextmanager
def on_cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """`address` is a scheduler's, or the file that it wrote.

    Gives the executor, and how many jobs it can run.
    """
    with require_extra("cluster"):
        import distributed
    dask: Any = distributed
    try:
        place = {"scheduler_file" if address.endswith(".json") else "address": address}
        if "scheduler_file" in place:
            Path(address).stat()  # else the client would wait for it for ever
        client = dask.Client(**place, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from error
    try:
        yield client.get_executor(pure=False), max(sum(client.nthreads().values()), _LEAST_IN_FLIGHT)
    except dask.KilledWorker as error:
        raise InputError(
            "One input keeps killing the workers. Give them more memory, and run the command again."
        ) from error
    except CancelledError as error:
        raise InputError(f"The scheduler at {address} was lost. The same command resumes the run.") from error
    finally:
        client.close()
