"""Compiles the program when pip installs from source. The wheel then suits only that machine."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# As in the Makefile, which pip cannot use: make may be missing, and its rules install packages.
RELEASE: list[str] = ["swift", "build", "-c", "release"]
if sys.platform == "linux":
    RELEASE += ["--static-swift-stdlib", "-Xlinker", "-zrelro", "-Xlinker", "-znow"]
GET_SWIFT: str = "Swift 6 or later, from https://www.swift.org/install"


class Hook(BuildHookInterface):  # type: ignore[misc, type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        check_needs(root)
        if subprocess.run([*RELEASE, "--product", "audiograph"], cwd=root).returncode:
            sys.exit(f"audiograph did not compile, for the reason above. It needs {GET_SWIFT}.")
        program = root / ".build/audiograph-stripped"
        subprocess.run(["strip", "-o", program, root / ".build/release/audiograph"], check=True)
        build_data["shared_scripts"][str(program)] = "audiograph"
        platform = re.sub(r"\W", "_", sysconfig.get_platform())
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")


def check_needs(root: Path) -> None:
    """Says what to install, since the build would take minutes to come to a missing header."""
    if sys.platform == "win32":
        sys.exit("audiograph does not build on Windows. Install it inside WSL.")
    if not shutil.which("swift"):
        sys.exit(f"Swift is missing. Install {GET_SWIFT}, and put it on the PATH.")
    # On macOS, the package manager finds Homebrew's libraries, and names any that is missing.
    if sys.platform != "linux":
        return
    manifest = (root / "Package.swift").read_text(encoding="utf-8")
    libraries = re.findall(r'system\("(\w+)", apt: "([^"]+)"', manifest)
    if missing := [apt for name, apt in libraries if not can_import(root / "Sources" / name)]:
        sys.exit(
            "C libraries are missing. On Debian or Ubuntu, run: "
            f"sudo apt-get install {' '.join(missing)}"
        )


def can_import(module: Path) -> bool:
    probe = ["swiftc", "-typecheck", "-I", str(module), "-"]
    return not subprocess.run(probe, input=f"import {module.name}", text=True).returncode
