"""Turn whatever a broken file makes its reader raise into one clear error."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from scabscope.core.errors import InputError

_WRONG_CONTENT = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
_UNREADABLE = (OSError, ParseError, BadZipFile, zlib.error)


@contextmanager
def explaining(path: object, kind: str, *others: type[Exception]) -> Iterator[None]:
    """Name the file, and the cause, of whatever goes wrong while it is read."""
    faults: tuple[type[Exception], ...] = (*_WRONG_CONTENT, *_UNREADABLE, *others)
    try:
        yield
    except KeyError as error:
        raise InputError(f"{path} is not valid {kind}: {error} is missing.") from error
    except RecursionError as error:
        raise InputError(f"{path} is not valid {kind}: it is nested far too deeply.") from error
    except faults as error:
        raise InputError(f"{path} is not valid {kind}: {str(error).rstrip('.')}.") from error
