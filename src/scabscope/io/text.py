"""The text of a file, as Windows, Excel or any other program saved it."""

from pathlib import Path

import charset_normalizer

from scabscope.core.errors import InputError

# GB 2312 is the everyday part of GBK. All of GBK would also fit most Western text, such as Müller.
_ENCODINGS = ["utf_8", "utf_16", "gb2312", "cp1252"]
# A file does not say that it is in one of these, and a few words read as either.
_GUESSES = {"gb2312": "GBK", "cp1252": "Windows-1252"}


def read_text(path: Path) -> str:
    """Line ends stay as they are, and a byte order mark is dropped."""
    return decoded(path)[0]


def decoded(path: Path) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that is no Unicode."""
    # Ids and numbers are no prose, so what decodes must decide, and not how natural a sample of it looks.
    match = charset_normalizer.from_bytes(
        path.read_bytes(), steps=1, chunk_size=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(f"{path} is not text in UTF-8, UTF-16, Windows-1252 or GBK. Save it as UTF-8.")
    return str(match), _GUESSES.get(match.encoding)
