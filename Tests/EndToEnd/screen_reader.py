"""A desktop with the Orca screen reader and Chromium, and an ear in place of its speech server."""

import contextlib
import html
import os
import re
import select
import signal
import socket
import subprocess
import threading
import time
from pathlib import Path

from rig import wait_until

PROGRAMS = ("Xvfb", "dbus-daemon", "openbox", "orca", "xdotool", "chromium")
# Only a failure waits this long.
PATIENCE = 120


class SpeechServer:
    """Speaks enough of Speech Dispatcher's protocol, SSIP, to be told what to say."""

    def __init__(self, path):
        self.said = []
        # How often Orca has been told that the last of them has ended.
        self.endings = 0
        self.socket = socket.create_server(str(path), family=socket.AF_UNIX)
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self.socket.accept()
                threading.Thread(target=self.serve, args=[client], daemon=True).start()

    def serve(self, client):
        received, message, latest = b"", None, 0
        with client, contextlib.suppress(OSError):
            while True:
                if not select.select([client], [], [], 0.05)[0]:
                    # Orca reads on when it hears of the end, which it may not yet be listening for.
                    client.sendall(f"702-{latest}\r\n702-1\r\n702 END\r\n".encode())
                    self.endings += 1
                    continue
                if not (more := client.recv(65536)):
                    return
                *lines, received = (received + more).split(b"\r\n")
                for line in map(bytes.decode, lines):
                    if message is not None and line != ".":
                        message.append(line)
                        continue
                    if message is not None:
                        self.endings = 0
                        text = html.unescape(re.sub("<.*?>", "", " ".join(message)))
                        self.said.append(" ".join(text.split()))
                        message, latest = None, len(self.said)
                        reply = f"225-{latest}\r\n225 OK"
                    elif line.upper() == "SPEAK":
                        message, reply = [], "230 OK"
                    elif line.upper().startswith(("GET", "HISTORY")):
                        reply = "251-1\r\n251 OK"
                    else:
                        reply = "200 OK"
                    client.sendall(f"{reply}\r\n".encode())


def words(text):
    """The letters and digits of some text, since Orca has its own way with punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text))


class Desktop(contextlib.ExitStack):
    """Its screen, bus and speech are its own, so it disturbs nothing of the user's."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.heard_up_to = Path(folder), 0
        self.speech = SpeechServer(self.folder / "speech")
        self.callback(self.speech.socket.close)
        kept = ("HOME", "PULSE_SERVER", "ALSA_CONFIG_PATH")
        self.environment = {name: os.environ[name] for name in kept} | {
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(self.folder),
            "SPEECHD_ADDRESS": f"unix_socket:{self.folder / 'speech'}",
            "ACCESSIBILITY_ENABLED": "1",
        }

    def start(self, *command, output=subprocess.DEVNULL):
        process = subprocess.Popen(
            command, env=self.environment, stdout=output, stderr=subprocess.DEVNULL,
            text=True, start_new_session=True,
        )  # fmt: skip
        self.callback(process.wait)
        self.callback(self.end, process)
        return process

    @staticmethod
    def end(process):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)

    def open(self, page):
        screen = self.start(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1000x800x24", output=subprocess.PIPE
        )
        self.environment["DISPLAY"] = ":" + screen.stdout.readline().strip()
        bus = self.start("dbus-daemon", "--session", "--print-address", output=subprocess.PIPE)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox")
        self.start("orca")
        self.hear("Screen reader on")
        self.start(
            "chromium", "--no-sandbox", "--test-type", "--no-first-run", "--disable-gpu",
            "--force-renderer-accessibility", "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={self.folder}/profile", Path(page).resolve().as_uri(),
        )  # fmt: skip

    def hear(self, text):
        """Waits until some words are said, and returns all that was since the last were."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for end in range(self.heard_up_to, len(self.speech.said)):
                heard = words(" ".join(self.speech.said[self.heard_up_to : end + 1]))
                if f" {words(text)} " in f" {heard} ":
                    self.heard_up_to = end + 1
                    return heard
            assert time.monotonic() < deadline, f"never said {text!r}: {self.speech.said[-12:]}"
            time.sleep(0.02)

    def hear_to_the_end(self, text):
        """Waits for the last words of a page, and until Orca has no more to read."""
        self.hear(text)
        wait_until(lambda: self.speech.endings >= 20, PATIENCE)

    def press(self, key, text):
        """Presses a key, and waits for some words."""
        self.heard_up_to = len(self.speech.said)
        subprocess.run(["xdotool", "key", *key.split()], env=self.environment, check=True)
        return self.hear(text)
