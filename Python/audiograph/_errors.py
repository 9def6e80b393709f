"""Errors and warnings."""

import sys
import warnings
from collections.abc import Mapping
from typing import Any


class _Problem(Exception):
    file: str | None
    """The path as it was given, if one is at fault."""
    line: int | None
    """The line, row or item, counting from 1."""
    cause: str | None
    """A name for what happened, which is the same in every release and language."""
    remedies: list[dict[str, Any]]
    """Things to try, each with its `text`, and perhaps an `option` and `values` for it."""

    def __init__(self, message: object = "", told: Mapping[str, Any] | None = None) -> None:
        super().__init__(str(message))
        told = told or {"cause": getattr(message, "cause", None)}
        self.file = None if told.get("file") == "-" else told.get("file")
        self.line, self.cause = told.get("line"), told.get("cause")
        self.remedies = told.get("remedies", [])


class AudiographError(_Problem):
    """The data could not be read, or the output could not be written."""


class UsageError(AudiographError, ValueError):
    """An option is unknown, or has a value that it does not take."""


class AudiographWarning(_Problem, UserWarning):
    """Something was assumed, adjusted or left out."""


def warn(message: str, told: Mapping[str, Any] | None = None) -> None:
    """Warns from the caller's line. Python's once-a-line rule would hide it for a second chart."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    place = frame.f_code.co_filename, frame.f_lineno, frame.f_globals.get("__name__", "<unknown>")
    warnings.warn_explicit(AudiographWarning(message, told), AudiographWarning, *place)
