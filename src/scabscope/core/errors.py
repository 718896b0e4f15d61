"""Errors that the user can mend. Their message names the cause and, where there is one, the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager


class ScabscopeError(Exception):
    """Base of every error that scabscope raises on purpose."""


class InputError(ScabscopeError):
    """A call, option, data set, recipe or model cannot be used as given."""


class BusyError(ScabscopeError):
    """Another process is writing to the output folder, or has one of its files open."""


class PhotoError(ScabscopeError):
    """One photo cannot be measured. In a batch it becomes an `error` row."""


@contextmanager
def naming(photo: object) -> Iterator[None]:
    """In a data set, one faulty photo stops the job; say which it is."""
    try:
        yield
    except PhotoError as error:
        raise InputError(f"{photo}: {error}") from error


@contextmanager
def require_extra(extra: str) -> Iterator[None]:
    """Around the imports of an optional part."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f'This needs {error.name}. In the checkout, run: pip install ".[{extra}]"'
        ) from error
