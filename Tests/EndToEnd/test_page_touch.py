"""The page under the fingers, in braille and on a screen, and its sound that tells size."""

import json
from pathlib import Path

import numpy as np
from browser import STOCKS, choose, press, status, terminal, value
from rig import closes, run

SPIES = """window.pulses = [];
navigator.vibrate = (pattern) => pulses.push(pattern);
window.cues = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (time) {
  const all = Object.entries(explorer.data.sound.cues);
  const samples = String(this.buffer.getChannelData(0));
  cues.push(all.find(([, own]) => String(Float32Array.from(own)) === samples)[0]);
  return start.call(this, time);
};"""


def dots(page):
    """Returns the lines, the key, and the row and cell of the caret."""
    page.evaluate("() => explorer.done")
    text, caret = page.locator("#dots").evaluate("(box) => [box.value, box.selectionStart]")
    lines = text.split("\n")
    row, cell = divmod(caret, len(lines[0]) + 1)
    return {"lines": lines, "key": page.text_content("#dotsKey"), "row": row, "cell": cell}


def in_terminal(words, *commands):
    lines = terminal([*words, "--braille", "--format=json"], *commands)
    return [json.loads(line)["braille"] for line in lines]


def test_the_dots_are_the_terminals_and_follow_the_cursor_range_and_series(visit):
    page = visit(*STOCKS)
    page.get_by_role("slider").press("b")
    shown = [dots(page)]
    for key in "xnas":
        page.keyboard.press(key)
        shown.append(dots(page))
    commands = ("open DUNW", "last", "max", "min", "first", "series")
    assert shown == in_terminal(STOCKS, *commands)[1:]

    choose(page, "32 cells by 10 lines")
    choose(page, "6 months")
    page.focus("#dots")
    page.keyboard.press("x")
    words = [STOCKS[1], "--last=6m", "--cells=32", "--rows=10"]
    found = dots(page)
    assert found == in_terminal(words, "max")[0]
    # Without the mark, they are those of the command.
    row, cell, lines = found["row"], found["cell"], found["lines"]
    lines[row] = lines[row][:cell] + chr(ord(lines[row][cell]) ^ 0xFF) + lines[row][cell + 1 :]
    assert [*lines, found["key"]] == run("braille", *words).stdout.splitlines()

    page.keyboard.type("9\n")
    page.keyboard.press("Backspace")
    assert dots(page) == in_terminal(words, "max")[0]
    page.keyboard.press("b")
    assert value(page) and page.locator("#point:focus").count() and page.is_hidden("#dots")


def test_a_grid_shows_the_cursors_row_at_the_saved_size_and_the_caret_moves_it(visit):
    Path("a.csv").write_text("Year,Jan,Feb,Mar\n2021,1,5,3\n2022,4,8,9\n2023,7,2,6\n")
    run("settings", "cells", 6)
    words = ["a.csv", "--kind=grid"]
    page = visit(*words)
    page.get_by_role("slider").press("b")
    page.keyboard.press("x")
    assert dots(page) == in_terminal(words, "max")[0] and len(dots(page)["lines"][0]) == 6
    # A display's routing key does this.
    page.locator("#dots").evaluate("(box) => box.setSelectionRange(0, 0)")
    page.get_by_role("status").filter(has_text=terminal(words, "goto 2022 Jan")[0]).wait_for()
    assert dots(page)["lines"] == in_terminal(words, "goto 2022 Jan")[0]["lines"]


def test_a_finger_explores_the_whole_screen_and_there_are_two_ways_out(visit):
    values = np.full(2000, 50) + np.arange(2000) % 3
    values[[601, 1400]] = 90, 10
    source = closes(Path("a.csv"), values)
    page = visit(source, script=SPIES, has_touch=True, viewport={"width": 360, "height": 640})
    opener = page.get_by_role("button", name="Explore by touch", exact=True)
    opener.tap()
    page.wait_for_function("() => document.fullscreenElement")
    assert "TalkBack" in page.locator(":focus").get_attribute("aria-label")
    box, session = page.locator("#surface").bounding_box(), page.context.new_cdp_session(page)
    assert box["width"] * box["height"] > 360 * 640 / 2

    def finger(kind, share=None):
        points = [] if share is None else [{"x": box["x"] + share * box["width"], "y": 300}]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def rests_on(command):
        page.locator("#touched", has_text=terminal([source], command)[0]).wait_for()
        return page.evaluate("[ramps.pop()[1], pulses.splice(0)]")

    finger("touchStart", -0.02)
    assert rests_on("first")[1] == [[100]]
    # A few pixels from the spike.
    finger("touchMove", 0.31)
    assert rests_on("max") == [1600, [[30, 50, 30]]]
    finger("touchMove", 0.5)
    finger("touchMove", 0.9)
    page.wait_for_function("() => String(pulses) === '30'")
    finger("touchMove", 1.03)
    assert rests_on("last")[1] == [[30], [100]]
    finger("touchEnd")

    for leave in (
        page.get_by_role("button", name="Done").tap,
        lambda: page.keyboard.press("Escape"),
    ):
        page.locator("#surface").wait_for()
        leave()
        page.wait_for_function("() => document.activeElement.id === 'touch'")
        assert page.is_hidden("#touching") and not page.evaluate("document.fullscreenElement")
        opener.press("Enter")
        page.wait_for_function("() => document.fullscreenElement")


def test_late_word_of_leaving_the_full_screen_does_not_close_it_again(visit):
    page = visit(closes(Path("a.csv"), [1, 2, 3]), has_touch=True)
    stays_open = page.evaluate(
        """() => {
          document.getElementById("touch").click();
          document.getElementById("screen").dispatchEvent(new Event("fullscreenchange"));
          return document.getElementById("touching").open;
        }"""
    )
    assert stays_open
    page.wait_for_function("() => document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")
    page.locator("#touching").wait_for(state="hidden")


def test_on_a_fixed_scale_a_step_of_that_percentage_is_an_octave(visit):
    page = visit(closes(Path("a.csv"), [100, 110, 100 / 1.1]), "--octave=10")
    assert "An octave is a rise of 10%." in page.text_content("#caption")
    heard = []
    for name in ("First point", "Next", "Next"):
        press(page, name)
        heard.append(page.evaluate("ramps.pop()[1]"))
    assert np.allclose(heard, np.array([1, 2, 0.5]) * 200 * 8**0.5, rtol=0.002)

    Path("rate.csv").write_text("Date,Yield %\n2024-01-02,4\n2024-01-03,5\n")
    page = visit("rate.csv", "--octave=10")
    assert page.text_content("#caption").endswith("these values have no percentages.")


def test_volume_and_events_sound_only_when_asked_and_are_taught(visit):
    Path("KITE.csv").write_text(
        "Date,Close,Volume,Dividends\n"
        "2024-01-02,10,100,0\n2024-01-03,10,400,0.2\n2024-01-04,10,200,0\n"
    )
    Path("mine.csv").write_text("Date,Action,Symbol,Quantity,Price\n2024-01-04,Buy,KITE,3,10\n")

    def played(page, name="Play"):
        page.evaluate("ramps.length = cues.length = 0")
        page.get_by_role("button", name=name, exact=True).press("Enter")
        status(page)
        pitches, cues = page.evaluate("[ramps, cues]")
        return {round(hertz) for _, hertz in pitches}, cues

    page = visit("KITE.csv", "--ticks=none", script=SPIES)
    assert played(page) == ({566}, [])
    page.get_by_role("button", name="Learn the sounds").press("Enter")
    assert played(page, "Hear a sale") == (set(), ["sale"])
    assert len(played(page, "Hear the volume")[0]) == 4

    # A quarter, all and half of the most volume, over three octaves from 200 hertz.
    page = visit("KITE.csv", "--ticks=none", "--with-volume", "--events", script=SPIES)
    assert played(page) == ({566, 336, 1600}, ["dividend"])
    page = visit("KITE.csv", "--holdings=mine.csv", "--ticks=none", "--events", script=SPIES)
    page.locator(".stocks a", has_text="KITE").press("Enter")
    status(page)
    assert played(page, "Previous")[1] == ["dividend"] and played(page, "Next")[1] == ["purchase"]
