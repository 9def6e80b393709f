"""What tests and benchmarks drive the program with: a terminal, a sound server and an ear."""

import contextlib
import fcntl
import os
import pty
import select
import subprocess
import termios
import threading
import time
import wave
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("AUDIOGRAPH", str(ROOT / ".build/debug/audiograph"))
RATE = 48_000


def run(*words, stdin="", status=0, **options):
    command = [PROGRAM, *map(str, words)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=60, check=False, **options
    )
    assert done.returncode == status, done.stderr
    return done


def start(*words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([PROGRAM, *map(str, words)], **pipes)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.001)


def closes(path, values):
    """Writes a close for each day from January 1, 2024."""
    days = np.datetime64("2024-01-01") + np.arange(len(values))
    path.write_text("Date,Close\n" + "".join(f"{d},{v}\n" for d, v in zip(days, values)))
    return path


def read_wav(path):
    """Returns frames by channels, and the sample rate."""
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        return samples.reshape(-1, file.getnchannels()), file.getframerate()


def pitch(samples, rate=RATE):
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), 1 << 16))
    return spectrum.argmax() * rate / (1 << 16)


def melody(samples, notes, rate=RATE):
    """Returns which of some pitches were held, in order, with None for any other."""
    size = rate // 25
    heard = []
    for first in range(0, len(samples) - size, size // 2):
        window = samples[first : first + size]
        if min(part.std() for part in np.array_split(window, 4)) > 0.01:
            hertz = pitch(window, rate)
            heard.append(next((note for note in notes if abs(hertz / note - 1) < 0.01), None))
    held = [note for note, again in zip(heard, heard[1:]) if note == again]
    return [note for index, note in enumerate(held) if index == 0 or note != held[index - 1]]


class Terminal:
    """A program on a pseudo-terminal."""

    def __init__(self, *command):
        self.ours, self.theirs = pty.openpty()
        self.first_mode = self.mode()
        self.unread = ""
        self.child = subprocess.Popen(
            [*map(str, command)],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            env={**os.environ, "TERM": "xterm"},
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.kill()
        self.child.wait()
        os.close(self.ours)
        os.close(self.theirs)

    def mode(self):
        return termios.tcgetattr(self.ours)

    def takes_keys(self):
        return not self.mode()[3] & termios.ICANON

    def type(self, text):
        os.write(self.ours, text.encode())

    def until(self, ending):
        while ending not in self.unread:
            assert select.select([self.ours], [], [], 30)[0], f"no {ending!r} in {self.unread!r}"
            self.unread += os.read(self.ours, 4096).decode(errors="replace")
        text, self.unread = self.unread.split(ending, 1)
        return text + ending

    def line(self):
        return self.until("\n").strip()

    def press(self, key):
        self.type(key)
        return self.line()

    def answer(self, key, prompt, text):
        self.type(key)
        self.until(prompt)
        wait_until(self.takes_keys)
        self.press(text + "\r")
        return self.line()


class SoundServer:
    """PulseAudio with a null sink, and a recording of all that it plays."""

    def __init__(self, folder):
        self.address = f"unix:{folder}/pulse-socket"
        environment = {**os.environ, "XDG_RUNTIME_DIR": str(folder), "HOME": str(folder)}
        modules = [
            f"module-native-protocol-unix socket={folder}/pulse-socket auth-anonymous=1",
            f"module-null-sink sink_name=nul rate={RATE}",
        ]
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
            + [word for module in modules for word in ("-L", module)],
            env=environment,
            stderr=subprocess.DEVNULL,
        )
        ask = ["pactl", "-s", self.address, "get-sink-mute", "nul"]
        wait_until(lambda: subprocess.run(ask, capture_output=True, check=False).returncode == 0)
        form = ["--latency-msec=10", "--format=s16le", f"--rate={RATE}", "--channels=1"]
        self.recorder = subprocess.Popen(
            ["parec", "-s", self.address, "-d", "nul.monitor", *form],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.blocks = []
        threading.Thread(target=self._record, daemon=True).start()
        wait_until(lambda: len(self.blocks) > 20)

    def _record(self):
        while data := self.recorder.stdout.read(480):
            self.blocks.append((time.monotonic(), np.frombuffer(data, "<i2") / 32768))

    def first_sound(self, after):
        """Waits for sound, and returns the time at which it was recorded."""

        def times():
            return [t for t, block in self.blocks[-400:] if t > after and block.std() > 0.003]

        wait_until(times)
        return times()[0]

    def wait_for_silence(self):
        count = len(self.blocks)
        wait_until(
            lambda: (
                len(self.blocks) > count + 60
                and not any(block.any() for _, block in self.blocks[-60:])
            )
        )

    def heard(self):
        self.wait_for_silence()
        return np.concatenate([block for _, block in self.blocks[:]])

    def stop(self):
        for process in (self.recorder, self.server):
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            process.wait()
