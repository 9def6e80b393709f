"""The web page, in headless Chromium, by keyboard alone."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from conftest import need
from rig import ROOT, closes, run

ACME = ROOT / "Data/ACME.csv"
LISTENER = """
window.ramps = [];
const ramp = AudioParam.prototype.exponentialRampToValueAtTime;
AudioParam.prototype.exponentialRampToValueAtTime = function (hertz, time) {
  ramps.push([time, hertz]);
  return ramp.call(this, hertz, time);
};
"""


@pytest.fixture
def visit():
    need("chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--force-renderer-accessibility"]
        )
        faults = []

        def visit(*words, **context):
            run("page", *words, "-o", "page.html")
            page = browser.new_context(**context).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent))
            page.add_init_script(LISTENER)
            page.goto(Path("page.html").resolve().as_uri())
            return page

        yield visit
        assert not faults


def focused(page):
    """The focused node of the browser's accessibility tree, as role and name."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    for node in reversed(nodes):
        properties = {
            item["name"]: item["value"].get("value") for item in node.get("properties", [])
        }
        if properties.get("focused"):
            return node["role"]["value"], node["name"]["value"]
    return None


def slider_node(page):
    """The slider's line in Chromium's own tree, since the debugging protocol omits value text."""
    internals = page.context.new_page()
    internals.goto("chrome://accessibility")
    internals.get_by_role("button", name=f"Show accessibility tree for {page.title()}").last.click()
    tree = internals.locator("pre", has_text="inputType='range'").inner_text()
    internals.close()
    return next(line for line in tree.splitlines() if "inputType='range'" in line)


def tab_to(page, name):
    """Moves the focus with Tab, and then with Shift and Tab if the control was passed."""
    for key in ["Tab"] * 20 + ["Shift+Tab"] * 20:
        if (focused(page) or [0, 0])[1] == name:
            return
        page.keyboard.press(key)
    pytest.fail(f"the keyboard cannot reach {name}")


def press(page, name):
    tab_to(page, name)
    page.keyboard.press("Enter")
    return page.get_by_role("status").inner_text()


def terminal(*commands, files=(ACME,)):
    done = run("explore", *files, "--verbosity", "full", stdin="\n".join(commands) + "\n")
    return done.stdout.splitlines()[1:]


def test_the_slider_and_buttons_say_what_the_terminal_says(visit):
    page = visit(ACME)
    assert page.locator("h1 + p").inner_text() == run("describe", ACME).stdout.strip()
    tab_to(page, "Point")
    said = []
    for key in ("ArrowRight", "ArrowRight", "End", "ArrowLeft"):
        page.keyboard.press(key)
        assert focused(page) == ("slider", "Point")
        said.append(page.get_by_role("slider").get_attribute("aria-valuetext"))
    said += [press(page, name) for name in ("Highest", "Lowest", "Largest fall")]
    assert said == terminal("next", "next", "last", "previous", "max", "min", "worst")

    tab_to(page, "Step by")
    page.keyboard.type("Month")
    said = [press(page, name) for name in ("Next", "Next", "Previous")]
    assert said == terminal("worst", "rotor month", "next", "next", "previous")[2:]
    assert f"='{said[-1]}'" in slider_node(page)


def test_pitches_follow_the_contract_and_wait_to_be_asked(visit):
    page = visit(closes(Path("a.csv"), [100, 200, 150, 100]), "--duration", 2)
    assert page.evaluate("ramps") == []
    tab_to(page, "Point")
    page.keyboard.press("ArrowRight")
    assert {hertz for _, hertz in page.evaluate("ramps.splice(0)")} == {1600}
    page.keyboard.press("Home")
    page.evaluate("ramps.splice(0)")
    assert "Range 100 to 200" in press(page, "Play")
    times, pitches = np.array(page.evaluate("ramps")).T
    heard = np.interp([0.25, 0.75, 1.25, 1.75], times - times[0], pitches)
    assert np.allclose(heard, [200, 1600, 200 * 8**0.5, 200], rtol=0.001)
    page.get_by_role("button", name="Play").wait_for()
    assert page.get_by_role("slider").input_value() == "3"


def test_several_stocks_start_with_a_list_and_keep_the_date(visit):
    files = (ACME, ROOT / "Data/BOLT.csv")
    page = visit(*files)
    assert page.locator("h1 + ul a").all_inner_texts() == run("list", *files).stdout.splitlines()
    press(page, "Highest")
    tab_to(page, "Series")
    page.keyboard.press("ArrowDown")
    answer = terminal("open BOLT", "goto 21 June 2024", files=files)[-1]
    assert page.get_by_role("status").inner_text() == answer


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("source", [ACME, ROOT / "Data"])
def test_axe_finds_nothing_even_at_enhanced_contrast(visit, scheme, source):
    page = visit(source, color_scheme=scheme)
    press(page, "Data table")
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    rules = {name: {"enabled": True} for name in ("color-contrast-enhanced", "target-size")}
    assert axe.run(page, options={"rules": rules}).response["violations"] == []


@pytest.mark.parametrize("size", ["100%", "310%"])
def test_a_narrow_screen_needs_no_sideways_scrolling(visit, size):
    page = visit(ROOT / "Data", viewport={"width": 320, "height": 640})
    page.evaluate(f"document.documentElement.style.fontSize = '{size}'")
    press(page, "Data table")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    for target in page.locator("a, button, select, input, summary").filter(visible=True).all():
        assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44


def test_without_script_the_description_picture_and_table_remain(visit):
    page = visit(ACME, java_script_enabled=False)
    page.get_by_text("Data table").click()
    assert page.get_by_role("row", name="November 29, 2024").is_visible()
    assert page.get_by_role("img", name="ACME closed at").is_visible()
    assert page.get_by_role("button").count() == 0


def test_text_from_a_file_stays_text(visit):
    text = '</script><img src=x onerror="alert(1)">'
    Path("a.json").write_text(json.dumps([{"label": text, "value": 1}, {"label": "b", "value": 2}]))
    page = visit("a.json", "--title", text)
    assert page.title() == text and page.locator("img").count() == 0
    assert text in page.get_by_role("slider").get_attribute("aria-valuetext")


def test_pages_stay_small_and_thinning_keeps_extremes():
    run("page", ACME, "-o", "a.html")
    assert Path("a.html").stat().st_size < 500_000 and "thinned" not in Path("a.html").read_text()
    values = 50 + np.arange(30_000) % 7
    values[[12_345, 23_456]] = 99, 1
    assert "thinned" in run("page", closes(Path("a.csv"), values), "-o", "a.html").stderr
    html = Path("a.html").read_text()
    data = json.loads(html.split('id="data">')[1].split("</script>")[0])
    kept = {round(start * 30_000) for start in data["charts"][0]["starts"]}
    assert {12_345, 23_456} <= kept
    assert "are thinned to" in html and len(html) < 500_000
