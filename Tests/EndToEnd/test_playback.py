"""Live sound, through a real PulseAudio server."""

import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
import soundfile
from rig import PROGRAM, RATE, Terminal, closes, melody, run, start

TUNE = ("--low", 220, "--high", 880, "--ticks", "none")
NOTES = [220, 440, 880]
STOPPED = b"The sound system stopped or is suspended. Restart it, and try again.\n"


@pytest.fixture
def file():
    return closes(Path("Acme.csv"), [100, 200, 150, 100])


def test_play_sounds_the_series_and_states_its_range(speakers, file):
    done = run("play", file, "--duration", 2, *TUNE)
    assert melody(speakers.heard(), NOTES) == [220, 880, 440, 220]
    assert "Lowest close 100, highest 200." in done.stdout and not done.stderr


def test_alsa_is_used_when_there_is_no_server(file):
    Path("alsa.conf").write_text(
        'pcm.default { type file; file "heard.raw"; format raw; slave.pcm { type null } }'
    )
    assert not run("play", file, "--duration", 1, "--mono", *TUNE).stderr
    assert melody(np.fromfile("heard.raw", "<i2") / 32768, NOTES) == [220, 880, 440, 220]


def test_follow_sounds_each_value_before_the_next_arrives(speakers):
    with start("play", "--follow", "--min", 0, "--max", 10, *TUNE) as child:
        for value in (b"10\n", b"0\n", b"5\n"):
            now = time.monotonic()
            child.stdin.write(value)
            child.stdin.flush()
            speakers.first_sound(after=now)
            speakers.wait_for_silence()
        assert child.communicate()[0].endswith(b"Ended at 5. Lowest 0, highest 10.\n")
    assert melody(speakers.heard(), NOTES) == [880, 220, 440]


def test_an_interrupt_ends_the_sound(speakers, file):
    with start("play", file, "--duration", 3600, *TUNE) as child:
        speakers.first_sound(after=0)
        child.send_signal(signal.SIGINT)
        assert child.wait(30) == -signal.SIGINT
    assert not speakers.heard()[-1000:].any()


def test_a_server_that_dies_is_reported(speakers, file):
    with start("play", file, "--duration", 3600) as child:
        speakers.first_sound(after=0)
        speakers.stop()
        assert child.wait(30) == 1
        assert child.stderr.read() == STOPPED


@pytest.mark.parametrize("is_at_start", [True, False])
def test_a_suspended_sink_is_reported(speakers, file, is_at_start):
    suspend = ["pactl", "-s", speakers.address, "suspend-sink", "nul", "1"]
    if is_at_start:
        subprocess.run(suspend, check=True)
    with start("play", file, "--duration", 3600) as child:
        try:
            if not is_at_start:
                speakers.first_sound(after=0)
                subprocess.run(suspend, check=True)
            assert child.wait(30) == 1 and child.stderr.read() == STOPPED
        finally:
            child.kill()


def test_each_move_sounds_its_pitch(speakers, file):
    with Terminal(PROGRAM, "explore", file, *TUNE) as terminal:
        terminal.line()
        for key in "lla":
            now = time.monotonic()
            terminal.press(key)
            speakers.first_sound(after=now)
            speakers.wait_for_silence()
    assert melody(speakers.heard(), NOTES) == [880, 440, 220]


def test_a_held_key_never_queues(speakers):
    with Terminal(PROGRAM, "explore", closes(Path("a.csv"), range(1, 102)), *TUNE) as terminal:
        terminal.line()
        terminal.type("l" * 100)
        terminal.until("latest")
        speakers.first_sound(after=0)
        heard = speakers.heard()
    # A hundred whole notes would hold 16 seconds of sound.
    assert melody(heard, NOTES)[-1] == 880 and np.count_nonzero(heard) < 8 * RATE


def test_a_key_stops_play_where_the_sound_was(speakers):
    file = closes(Path("a.csv"), range(1, 1001))
    with Terminal(PROGRAM, "explore", file, "--duration", 20, *TUNE) as terminal:
        terminal.line()
        assert terminal.press("\r") == "Range 1 to 1,000."
        speakers.first_sound(after=0)
        time.sleep(1)
        index = int(terminal.press("x").split(",")[0])
        seconds = np.count_nonzero(speakers.heard()) / RATE
    assert abs(index / 50 - seconds) < 0.3


def test_quiet_is_words_only(speakers, file):
    with Terminal(PROGRAM, "explore", file, "--quiet") as terminal:
        terminal.line()
        assert terminal.press("l").startswith("200")
        assert terminal.press("\r").startswith("Sound is off.")
        assert not speakers.heard().any()


@pytest.mark.parametrize("command", ["describe", "explore"])
def test_speak_says_the_spoken_form(speakers, file, command):
    soundfile.write("voice.wav", np.sin(np.arange(4000) * np.pi / 8) / 2, 16_000)
    engine = "sh -c 'cat >> said.txt; cat voice.wav'"
    run(command, file, "--speak", "--symbol", "ACM", "--speech-command", engine)
    assert melody(speakers.heard(), [1000]) == [1000]
    assert "Acme, A.C.M., " in Path("said.txt").read_text()
