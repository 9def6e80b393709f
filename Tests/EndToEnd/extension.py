"""The extension that `make web` writes, and pages of our own on loopback for it to read."""

import contextlib
import functools
import http.server
import json
import shutil
import tempfile
import threading
from pathlib import Path

from browser import PATIENCE
from rig import ROOT, wait_until

EXTENSION = ROOT / "dist/extension"
CHART_JS = Path("/usr/share/javascript/chart.js/chart.min.js")
FLAGS = (f"--load-extension={EXTENSION}", "--enable-unsafe-extension-debugging")
IS_LISTENING = "() => globalThis.chrome?.action?.onClicked.hasListeners()"


class Files(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        # A test may write a page again within the second.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """Yields the address of a folder."""
    handler = functools.partial(Files, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def table(caption, *rows):
    head, *body = (row.split("|") for row in rows)
    lines = ["".join(f"<th>{cell}" for cell in head)]
    lines += ["".join(f"<td>{cell}" for cell in row) for row in body]
    return f"<table><caption>{caption}</caption><tr>{'<tr>'.join(lines)}</table>"


def write_page(path, body="", lines=(), policy=""):
    """Each line is a title, dates and prices, and is drawn by Chart.js before the body."""
    shutil.copy(CHART_JS, path.parent)
    path.with_suffix(".js").write_text(
        f"""window.charts = {json.dumps(list(lines))}.map(([text, labels, data], place) =>
          new Chart(document.getElementById("line" + place), {{
            type: "line", data: {{labels, datasets: [{{label: "Price", data}}]}},
            options: {{animation: false, responsive: false,
              plugins: {{title: {{display: true, text}}}}}}}}));"""
    )
    boxes = (f'<canvas id="line{n}" width="600" height="300"></canvas>' for n in range(len(lines)))
    path.write_text(
        f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Funds</title>
        {policy and f'<meta http-equiv="Content-Security-Policy" content="{policy}">'}
        <main><h1>Funds</h1>{"".join(boxes)}{body}</main>
        <script src="{CHART_JS.name}"></script><script src="{path.stem}.js"></script>""",
        encoding="utf-8",
    )
    return path


@contextlib.contextmanager
def with_extension():
    """Yields a Chromium that has it loaded."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as profile, sync_playwright() as driver:
        context = driver.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=FLAGS,
            ignore_default_args=["--disable-extensions"],
        )  # fmt: skip
        context.set_default_timeout(PATIENCE * 1000)
        if not context.service_workers:
            context.wait_for_event("serviceworker")
        # The worker is announced before its script has run, and a press until then is lost.
        wait_until(lambda: context.service_workers[0].evaluate(IS_LISTENING), PATIENCE)
        yield context
        context.close()


def button_for(page):
    """Returns a function that presses the toolbar button on a page, as its key does."""
    session = page.context.browser.new_browser_cdp_session()
    tabs = session.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
    press = {
        "id": page.context.service_workers[0].url.split("/")[2],
        "targetId": next(tab["targetId"] for tab in tabs if tab["url"] == page.url),
    }
    return lambda: session.send("Extensions.triggerAction", press)


def look_at(page):
    """Returns the extension's tab, once it has told what it found."""
    for other in set(page.context.pages) - {page}:
        other.close()
    with page.context.expect_page() as opened:
        button_for(page)()
    opened.value.locator("#foundHeading:not(:empty)").wait_for()
    return opened.value
