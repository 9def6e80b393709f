"""Failures end with a clear message, and lose nothing."""

import gzip
import os
import resource
import signal
from pathlib import Path

import pytest
from rig import PROGRAM, ROOT, Terminal, closes, run, start, wait_until

ACME = ROOT / "Data/ACME.csv"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg", "a.opus", "a.mp3", "a.html"])
def test_a_write_that_runs_out_of_room_keeps_the_old_file(folder, name):
    (folder / name).write_text("old")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    command = "page" if name.endswith("html") else "render"
    done = run(command, ACME, "-o", folder / name, status=1, preexec_fn=limit)
    assert f"{name}: cannot be written" in done.stderr and "Free some space" in done.stderr
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    assert "no space left" in run("render", ACME, "-o", "/dev/full", status=1).stderr


@pytest.mark.parametrize("words", [["describe"], ["render", "-o", "-"], ["explore"]])
def test_a_closed_pipe_gets_no_message(words):
    with start(*words, "-") as child:
        child.stdout.close()
        child.stdin.write(b"1\n2\n")
        child.stdin.close()
        assert child.wait(30) == -signal.SIGPIPE and child.stderr.read() == b""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_write_leaves_nothing(folder, number):
    with start("render", ACME, "-o", folder / "a.flac", "--duration", 14_400) as child:
        wait_until(lambda: any(folder.iterdir()))
        child.send_signal(number)
        assert child.wait(30) == -number and b"a.flac: interrupted" in child.stderr.read()
    assert not any(folder.iterdir())


@pytest.mark.parametrize(
    ("engine", "words"),
    [
        ("sleep 600", "did not finish in time"),
        ("no-such-engine", "cannot be run"),
        ("echo words", "gave no audio"),
        ("sh -c 'echo No model >&2; exit 1'", "saying 'No model'"),
    ],
)
def test_a_failing_speech_command_is_named(folder, engine, words):
    options = ("--narrate", "--speech-command", engine)
    done = run("render", ACME, "-o", folder / "a.wav", *options, status=1)
    assert words in done.stderr and done.stderr.count("\n") == 1 and not any(folder.iterdir())


def test_an_engine_that_is_silent_while_it_works_is_waited_for():
    run("render", ACME, "-o", "voice.wav", "--duration", 0.5)
    engine = "sh -c 'test -e woken || sleep 12; touch woken; cat voice.wav'"
    run("render", ACME, "-o", "a.wav", "--narrate", "--speech-command", engine)


def test_only_what_needs_speech_or_sound_fails_without_them(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    run("render", ACME, "-o", "a.wav")
    told = run("render", ACME, "-o", "b.wav", "--narrate", status=1).stderr
    assert told.startswith("Speech needs espeak-ng.") and told.count("\n") == 1
    told = run("play", ACME, status=1).stderr
    assert told.startswith("No sound device.") and told.count("\n") == 1


def test_the_input_is_not_overwritten_through_a_link():
    text = closes(Path("a.csv"), [1, 2]).read_text()
    Path("a.wav").symlink_to("a.csv")
    assert "also the input" in run("render", "a.csv", "-o", "a.wav", status=1).stderr
    assert "also the input" in run("page", ".", "-o", "a.csv", status=1).stderr
    assert Path("a.csv").read_text() == text


def test_what_a_format_cannot_hold_is_refused_at_once():
    long = ("--duration", 14_400, "--sample-rate", 96_000)
    assert "4 gigabytes" in run("render", ACME, "-o", "a.wav", *long, status=1).stderr
    assert "48000" in run("render", ACME, "-o", "a.opus", "--sample-rate", 44_100, status=2).stderr


def test_one_bad_file_does_not_stop_a_list(folder):
    closes(folder / "Good.csv", [1, 2])
    (folder / "Bad.csv").write_text("<html>")
    done = run("list", folder, status=1)
    assert done.stdout == "Good, 2, up 1, 100%, on January 2, 2024\n" and "Bad.csv" in done.stderr
    done = run("explore", folder)
    assert done.stdout.startswith("Good, 2") and "Bad.csv" in done.stderr


def test_a_folder_gives_only_its_regular_files(folder):
    (folder / "Linked.csv").symlink_to(closes(Path("a.csv"), [1, 2]).resolve())
    (folder / "old.csv").mkdir()
    (folder / "gone.csv").symlink_to("nowhere")
    os.mkfifo(folder / "live.csv")
    done = run("list", folder)
    assert done.stdout.startswith("Linked, 2") and done.stdout.count("\n") == 1 and not done.stderr


def test_json_that_memory_cannot_hold_is_refused():
    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (150 << 20, 150 << 20))

    text = str(list(range(100_000))).encode() + b"\n"
    Path("a.json.gz").write_bytes(gzip.compress(text, 1) * 300)
    assert "memory" in run("describe", "a.json.gz", status=1, preexec_fn=limit).stderr


def test_long_work_says_that_it_is_working():
    os.mkfifo("a.csv")
    with Terminal(PROGRAM, "list", "a.csv") as terminal:
        with open("a.csv", "w") as pipe:
            print("Date,Close\n2024-01-02,1", file=pipe, flush=True)
            assert terminal.line() == "Still reading."
        assert terminal.line().startswith("a, 1")


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("b.csv", b"Date,Close\n2024-01-02,1\n"),
        ("prices", b"Date,Close\n2024-01-02,1\n"),
        ("b.html", b'{"2024-01-02": 1, "2024-01-'),
        ("b.XLSX", b"PK\3\4 cut off"),
    ],
)
def test_an_output_never_replaces_data(name, contents):
    Path(name).write_bytes(contents)
    Path("link.wav").symlink_to(name)
    for command, output in (("page", name), ("render", "link.wav")):
        assert "is a data file" in run(command, ACME, "-o", output, status=1).stderr
    assert Path(name).read_bytes() == contents


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg", "a.opus", "a.mp3", "a.html"])
def test_an_output_replaces_an_earlier_one(name):
    command = "page" if name.endswith("html") else "render"
    for title in ("Earlier", "Later"):
        run(command, ACME, "-o", name, "--title", title, "--duration", 0.5)
    assert b"Later" in Path(name).read_bytes()


@pytest.mark.parametrize(("command", "name"), [("page", "a.html"), ("render", "a.wav")])
def test_an_output_has_a_limit_on_series(command, name):
    rows = "".join(f"2024-01-0{day},S{number},1\n" for day in (2, 3) for number in range(1001))
    done = run(command, "-", "-o", name, stdin="Date,Symbol,Close\n" + rows, status=1)
    assert "1,000 series, and there are 1,001" in done.stderr
