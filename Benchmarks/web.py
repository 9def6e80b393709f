"""Times the browser app in Chromium, from the choice of a file to its description and controls."""

import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from app import APP, App, chromium
from rig import ROOT

# The page keeps the time itself, so the driver's delays are no part of it.
WATCH: str = """() => {
  window.times = {};
  addEventListener("change", () => { times.chosen = performance.now(); }, true);
  new MutationObserver(() => {
    if (document.querySelector(".description")) times.described ??= performance.now();
    if (times.asked || !document.getElementById("controls")) return;
    // The controls are ready once one of them has answered.
    times.asked = true;
    document.getElementById("details").click();
    explorer.done.then(() => { times.ready = performance.now(); });
  }).observe(document.body, { childList: true, subtree: true });
}"""


def seconds_to_open(files: list[Path]) -> tuple[float, float]:
    """Opens files in a new browser, which has cached nothing."""
    with chromium() as browser:
        app = App(browser.new_page())
        app.page.evaluate(WATCH)
        # Nobody chooses a file in less time.
        app.page.wait_for_timeout(1000)
        app.page.set_input_files("#files", files)
        times = app.page.wait_for_function("() => times.ready && times", polling=500).json_value()
    return (times["described"] - times["chosen"]) / 1000, (times["ready"] - times["chosen"]) / 1000


def twelve(folder: Path) -> list[Path]:
    """Writes a list of holdings, and five years of prices for each of the ten and for an index."""
    names = [f"FUND{letter}" for letter in "ABCDEFGHIJK"]
    (folder / "mine.csv").write_text("Symbol,Shares\n" + "".join(f"{n},10\n" for n in names[1:]))
    for number, name in enumerate(names):
        sample = ROOT / "Data" / ("ACME.csv", "BOLT.csv")[number % 2]
        (folder / f"{name}.csv").write_bytes(sample.read_bytes())
    return sorted(folder.iterdir())


def everyday() -> None:
    print(f"The browser app: {APP.stat().st_size / 1e6:.2f} MB.")
    with tempfile.TemporaryDirectory() as folder:
        cases = {"Five years": [ROOT / "Data/ACME.csv"], "Twelve files": twelve(Path(folder))}
        for name, files in cases.items():
            runs = [seconds_to_open(files) for _ in range(5)]
            described, ready = map(statistics.median, zip(*runs))
            print(f"{name} in Chromium: described in {described:.2f} s, controls in {ready:.2f} s.")


def in_a_browser(million: Path, native_seconds: Callable[[Path], float]) -> None:
    everyday()
    runs = [(*seconds_to_open([million]), native_seconds(million)) for _ in range(5)]
    described, ready, native = map(statistics.median, zip(*runs))
    print(
        f"A million rows in Chromium: described in {described:.2f} s, "
        f"{described / native:.1f} times the native time. Controls in {ready:.1f} s."
    )


if __name__ == "__main__":
    everyday()
