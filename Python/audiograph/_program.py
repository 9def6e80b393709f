"""Runs the program."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from keyword import iskeyword
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

from . import _axes, _tables
from ._errors import AudiographError, UsageError, warn

_Value: TypeAlias = str | float | date | os.PathLike[str]
Option: TypeAlias = _Value | Sequence[_Value] | None

_CONFIRMATION = re.compile(r"Wrote (?:.*, [\d.,]+ seconds?\. ?(?P<caption>.*)|.*)")
# What is in quotes is the user's own text, unless the message opens with it as an unknown option.
_FLAG = re.compile(
    r"(?:^'|(?<![^\s(]))--(?!help)(?P<name>[a-z][a-z-]*)(?:'(?= is not an option))?"
    r"(?: (?P<value>\w[\w-]*)(?=[.,]|$| (?:for|if) ))?|(?<!\w)'[^'\n]*'"
)
_SWITCHES = "each mono narrate raw skip-bad-rows skip-doubts speak stereo together".split()


class Done(NamedTuple):
    output: bytes
    caption: str


def run(command: str, data: object, options: Mapping[str, Option]) -> Done:
    """Runs a command on data, raising its error and passing on its warnings."""
    paths: Sequence[Any] = data if isinstance(data, list | tuple) and data else [data]
    if all(isinstance(path, str | os.PathLike) for path in paths):
        return _run(command, options, [os.path.expanduser(path) for path in paths])

    read = _axes.read if hasattr(data, "get_xaxis") else _tables.read
    tables, implied = read(data, options.get("kind"))
    given = {name: value for name, value in options.items() if value is not None}
    if note := implied.pop("note", None):
        given["title"] = _tables.noted(given.get("title") or implied["title"] or "Chart", note)
    options = {"decimal": "point", "delimiter": "comma", "encoding": "utf-8", **implied, **given}
    if len(tables) == 1:
        return _run(command, options, ["-"], tables[0].csv())
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.csv") for number in range(1, len(tables) + 1)]
        for file, table in zip(files, tables):
            file.write_bytes(table.csv())
        names = {str(file): table.name for file, table in zip(files, tables)}
        return _run(command, options, list(names), names=names)


def _run(
    command: str,
    options: Mapping[str, Option],
    paths: list[str],
    table: bytes = b"",
    names: Mapping[str, str] | None = None,
) -> Done:
    """Runs a command. Its messages call each file by its entry in `names`."""
    words = [_program(), command, *_flags(options), "--", *paths]
    done = subprocess.run(words, input=table, capture_output=True, check=False)
    told = done.stderr.decode(errors="replace")
    for file, name in {"Standard input": "The data", **(names or {})}.items():
        told = told.replace(file, name)
    if done.returncode != 0:
        error = UsageError if done.returncode == 2 else AudiographError
        raise error(
            _in_keywords(told).strip() or f"audiograph stopped with status {done.returncode}."
        )
    caption = ""
    for line in told.splitlines():
        if confirmation := _CONFIRMATION.fullmatch(line):
            caption = confirmation["caption"] or ""
        else:
            warn(_in_keywords(line))
    return Done(done.stdout, caption)


def _in_keywords(message: str) -> str:
    """Rewrites the options that a message names as they are typed in Python."""

    def keyword(flag: re.Match[str]) -> str:
        if not flag["name"]:
            return flag[0]
        name = flag["name"].replace("-", "_") + "_" * iskeyword(flag["name"])
        if flag["name"] in _SWITCHES:
            return f"{name}=True {flag['value'] or ''}".strip()
        return f'{name}="{flag["value"]}"' if flag["value"] else f"{name}="

    return _FLAG.sub(keyword, message)


def _flags(options: Mapping[str, Option]) -> Iterator[str]:
    for name, given in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is True:
                yield flag
            elif isinstance(value, os.PathLike):
                yield f"{flag}={os.path.expanduser(value)}"
            elif value is not None and value is not False:
                yield f"{flag}={value}"


def _program() -> str:
    """Finds the program that came with this module, as a kernel's PATH often lacks its folder."""
    # The furthest is PREFIX, above lib/python3.N/site-packages/audiograph.
    folders = [str(folder / "bin") for folder in Path(__file__).absolute().parents[:5]]
    found = shutil.which("audiograph", path=os.pathsep.join(folders + os.get_exec_path()))
    if found is None:
        raise AudiographError("The audiograph program is missing. Install the wheel again.")
    return found
