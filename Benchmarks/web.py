"""Times the browser app in Chromium, from the choice of a file to its description and controls."""

import statistics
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
    if (document.getElementById("controls")) times.ready ??= performance.now();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def seconds_to_open(file: Path) -> tuple[float, float]:
    """Opens a file in a new browser, which has cached nothing."""
    with chromium() as browser:
        app = App(browser.new_page())
        app.page.evaluate(WATCH)
        # Nobody chooses a file in less time.
        app.page.wait_for_timeout(1000)
        app.page.set_input_files("#files", file)
        times = app.page.wait_for_function("() => times.ready && times", polling=500).json_value()
    return (times["described"] - times["chosen"]) / 1000, (times["ready"] - times["chosen"]) / 1000


def in_a_browser(million: Path, native_seconds: Callable[[Path], float]) -> None:
    print(f"The browser app: {APP.stat().st_size / 1e6:.2f} MB.")
    for name, file in (("Five years", ROOT / "Data/ACME.csv"), ("A million rows", million)):
        runs = [(*seconds_to_open(file), native_seconds(file)) for _ in range(5)]
        described, ready, native = map(statistics.median, zip(*runs))
        print(
            f"{name} in Chromium: described in {described * 1000:.0f} ms, "
            f"{described / native:.1f} times the native time. Controls in {ready:.1f} seconds."
        )
