"""A headless Chromium, worked by keyboard, and the terminal's answers."""

import shutil
from pathlib import Path

import pytest
from rig import ROOT, run

ACME = ROOT / "Data/ACME.csv"
STOCKS = (ROOT / "Data/DUNW.json", ROOT / "Data/KORN.csv")
# Only a failure waits so many seconds.
PATIENCE = 120
LISTENER = """
window.ramps = [];
const ramp = AudioParam.prototype.exponentialRampToValueAtTime;
AudioParam.prototype.exponentialRampToValueAtTime = function (hertz, time) {
  ramps.push([time, hertz]);
  return ramp.call(this, hertz, time);
};
"""


def chromium():
    """Yields a function that writes a page and opens it. No page may fail or make a request."""
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--force-renderer-accessibility"]
        )
        faults = []

        def visit(*words, script="", **context):
            if words:
                run("page", *words, "-o", "page.html")
            page = browser.new_context(**context).new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent))
            page.add_init_script(LISTENER + script)
            page.goto(Path("page.html").resolve().as_uri())
            if context.get("java_script_enabled", True):
                page.frames[-1].wait_for_function("() => typeof explorer === 'object'")
            return page

        yield visit
        assert not faults


def status(page):
    page.evaluate("() => explorer.done")
    return page.locator("#status").inner_text().rstrip("\u00a0")


def unfold(page):
    """Opens the headings behind which most controls wait."""
    page.evaluate(
        """() => {
            document.querySelectorAll('#controls details').forEach((d) => d.open = true);
            document.querySelectorAll('.fold [aria-expanded=false]').forEach((b) => b.click());
        }"""
    )


def press(page, name):
    unfold(page)
    page.get_by_role("button", name=name, exact=True).press("Enter")
    return status(page)


def choose(page, name):
    unfold(page)
    page.get_by_role("radio", name=name, exact=True).press("Space")
    page.evaluate("() => explorer.done")


def go_to(page, target):
    unfold(page)
    page.locator("#target").fill(target)
    page.keyboard.press("Enter")
    return status(page)


def value(page):
    page.evaluate("() => explorer.done")
    return page.get_by_role("slider").get_attribute("aria-valuetext")


def terminal(words, *commands):
    done = run("explore", *words, stdin="\n".join(commands) + "\n")
    return done.stdout.splitlines()[1:]
