"""The browser app that `make web` writes, opened from disk in Chromium or Firefox."""

import contextlib
import os
import shutil

from rig import ROOT

APP = ROOT / "dist/audiograph.html"
PROGRAMS = {"chromium": "chromium", "firefox": "firefox-esr"}
# The app takes each announcement away again, so they are gathered as they come.
EAR = """() => {
  window.heard = [];
  new MutationObserver((changes) => heard.push(...changes.flatMap(
    (change) => Array.from(change.addedNodes, (node) => node.textContent)
  ))).observe(document.getElementById("spoken"), { childList: true });
}"""


@contextlib.contextmanager
def launched(name):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        # Debian's Firefox is driven by the standard protocol, and not by Playwright's own.
        channel = {"channel": "moz-firefox"} if name == "firefox" else {}
        path = shutil.which(PROGRAMS[name])
        yield getattr(driver, name).launch(executable_path=path, env=dict(os.environ), **channel)


class App:
    def __init__(self, context, patience):
        self.page, self.faults = context.new_page(), []
        self.page.set_default_timeout(patience * 1000)
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on(
            "request", lambda sent: sent.url.startswith("http") and self.faults.append(sent.url)
        )
        self.load()

    def load(self):
        self.page.goto(APP.as_uri())
        self.page.evaluate(EAR)

    def hearing(self, act):
        """Does something, and returns the next announcement that is not about waiting."""
        self.page.evaluate("() => { heard.length = 0; }")
        act()
        said = "() => heard.find((words) => !/^(Still working|The controls are ready)/.test(words))"
        return self.page.wait_for_function(said).json_value()

    def open(self, *files):
        return self.hearing(lambda: self.page.set_input_files("#files", files))

    def press(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        return self.hearing(lambda: button.press("Enter"))

    def apply(self, group, controls):
        """Opens a group of the form, sets controls by their labels, and applies them."""
        form = self.page.locator("#options details", has=self.page.get_by_text(group, exact=True))
        form.locator("summary").press("Enter")
        for label, value in controls.items():
            control = form.get_by_label(label, exact=value is True).first
            if value is True:
                control.check()
            elif control.evaluate("(control) => control.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(value)
        return self.press("Apply")

    def wait_for_controls(self):
        self.page.wait_for_selector("#controls")

    def text(self, selector):
        return self.page.locator(selector).first.text_content()

    @property
    def focus(self):
        return self.page.evaluate("() => document.activeElement.textContent")
