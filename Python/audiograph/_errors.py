"""Errors and warnings."""

import sys
import warnings


class AudiographError(Exception):
    """The data could not be read, or the output could not be written."""


class UsageError(AudiographError, ValueError):
    """An option is unknown, or has a value that it does not take."""


class AudiographWarning(UserWarning):
    """Something was assumed, adjusted or left out."""


def warn(message: str) -> None:
    """Warns from the caller's line. Python's once-a-line rule would hide it for a second chart."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    module = frame.f_globals.get("__name__", "<unknown>")
    warnings.warn_explicit(
        message, AudiographWarning, frame.f_code.co_filename, frame.f_lineno, module
    )
