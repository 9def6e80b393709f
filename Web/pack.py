"""Puts the whole app into one HTML file, or the page's assets into Swift."""

import base64
import gzip
import html
import re
import sys
from pathlib import Path
from string import Template

ROOT: Path = Path(__file__).resolve().parents[1]
ASSETS: Path = ROOT / "Sources/AudioGraphPage/Assets"
WEB: Path = ROOT / "Web"
BUILT: Path = ROOT / ".build/web"
LIMIT_MEGABYTES: int = 200
NOTICES: dict[str, Path] = {
    "audiograph": ROOT / "LICENSE",
    "zlib": BUILT / "zlib/LICENSE",
    "expat": BUILT / "expat/expat/COPYING",
    "wasi-libc": Path("/usr/share/doc/wasi-libc/copyright"),
}


class Markup(Template):
    """In braces, a name may be that of an entry in the catalog."""

    braceidpattern = r"[a-z][a-z-]*"


def read(*files: Path) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def words() -> dict[str, str]:
    """Returns the catalog's entries of one line, as HTML. Those of the markup choose nothing."""
    source = read(ROOT / "Catalogs/en.ftl")
    source = re.sub(r"\{ *\$megabytes *\}", str(LIMIT_MEGABYTES), source)
    source = re.sub(r'\{ *"([^"\\]*)" *\}', r"\1", source)
    entries = re.findall(r"(?m)^([\w-]+) = ([^{\n]+)$", source)
    return {name: html.escape(text) for name, text in entries}


def resources() -> str:
    """Stands in for the file that the package manager generates."""
    members = [
        f'static let {file.name.replace(".", "_")} = Array(#"""\n{read(file)}\n"""#.utf8)\n'
        for file in sorted(ASSETS.iterdir())
    ]
    return "enum PackageResources {\n" + "".join(members) + "}\n"


def app() -> str:
    # The page's assets, in the order that the package lists them.
    named = re.findall(r'"(\w+\.(?:css|js))"', read(ROOT / "Package.swift"))
    assets = [ASSETS / name for name in named]
    own = [WEB / name for name in ("app.css", "engine.js", "preferences.js", "app.js")]
    packed = gzip.compress((BUILT / "engine.wasm").read_bytes(), mtime=0)
    return Markup(read(WEB / "app.html")).substitute(
        words(),
        styles=read(*(file for file in assets + own if file.suffix == ".css")),
        scripts=read(*(file for file in assets + own if file.suffix == ".js")),
        worker=read(WEB / "worker.js"),
        engine=base64.b64encode(packed).decode(),
        sample=read(ROOT / "Data/ACME.csv"),
        limit=LIMIT_MEGABYTES,
        licences=html.escape(
            "\n".join(f"{name}\n\n{read(file)}" for name, file in NOTICES.items())
        ),
    )


if __name__ == "__main__":
    text = {"resources": resources, "app": app}[sys.argv[1]]()
    Path(sys.argv[2]).write_text(text, encoding="utf-8")
