"""Building from source as pip does, with a stand-in for the compile."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from audiograph._program import _program

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the hook's probe is for Linux")
# Any small program will do for what is built.
BUILD = 'echo "swift $*" >asked; mkdir -p .build/release; cp /bin/true .build/release/audiograph'


@pytest.fixture(autouse=True)
def checkout(folder):
    for name in ("Python", "Sources/AudioGraphCLI", *(f"Sources/{c}" for c in modules())):
        shutil.copytree(ROOT / name, name)
    Path("docs").mkdir()
    for name in ("pyproject.toml", "Package.swift", "LICENSE", "docs/python.md"):
        shutil.copy(ROOT / name, name)
    Path("tools").mkdir()


def modules() -> list[str]:
    return [file.parent.name for file in ROOT.glob("Sources/*/module.modulemap")]


def build(path: str = os.environ["PATH"], **stand_ins: str) -> subprocess.CompletedProcess[str]:
    for name, script in stand_ins.items():
        Path("tools", name).write_text(f"#!/bin/sh\n{script}\n")
        Path("tools", name).chmod(0o755)
    path = f"{Path('tools').absolute()}:{path}"
    return subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"],
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )


def test_the_wheel_has_the_module_and_the_program_as_make_builds_it():
    done = build(swift=BUILD, swiftc="")
    assert done.returncode == 0, done.stderr
    (wheel,) = Path("dist").iterdir()
    name = "-".join(subprocess.check_output([_program(), "--version"], text=True).split())
    assert wheel.name.startswith(f"{name}-py3-none-linux_")
    with zipfile.ZipFile(wheel) as files:
        assert files.read(f"{name}.data/scripts/audiograph").startswith(b"\x7fELF")
        assert {"audiograph/__init__.py", "audiograph/py.typed"} < set(files.namelist())
    made = subprocess.check_output(["make", "-n", "-C", ROOT, "build"], text=True)
    assert Path("asked").read_text() in made


def test_without_swift_it_says_where_to_get_it():
    done = build(path="nowhere")
    assert done.returncode and "swift.org/install" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_failed_compile_leaves_no_wheel():
    done = build(swift="echo too old >&2; exit 1", swiftc="")
    assert re.search("too old\n.*Swift 6 or later", done.stderr)
    assert done.returncode and not list(Path().rglob("*.whl"))


def test_missing_libraries_are_named_before_anything_is_compiled():
    for module in modules():
        header = "#include <absent.h>\n" if module in ("CGumbo", "CSoxr") else ""
        Path("Sources", module, "shim.h").write_text(header)
    done = build(swift=BUILD)
    assert done.stderr.endswith("sudo apt-get install libgumbo-dev libsoxr-dev\n")
    assert done.returncode and not Path("asked").exists()
