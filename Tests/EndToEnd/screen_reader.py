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

import pytest
from browser import PATIENCE
from rig import wait_until

PROGRAMS = ("Xvfb", "dbus-daemon", "openbox", "orca", "xdotool", "chromium")
# It calls until Orca is listening, and then a key opens the page.
DOOR = """<p role="status" id="call"></p><script>
const timer = setInterval(() => call.textContent = "Ready " + Date.now(), 500);
onkeyup = () => { clearInterval(timer); location = "%s"; };
</script>"""
CUSTOMIZATIONS = """
import os
import pyatspi
from gi.repository import Atspi
from orca import braille, speech

# On a busy machine, Orca would take a slow browser for a dead one.
Atspi.set_timeout(60_000, 60_000)

# A key that is pressed while Orca reads on lands in no certain place, so it tells when it is done.
def then_tell(utterances):
    yield from utterances
    speech.speak("End of reading")

read_on = speech.sayAll
speech.sayAll = lambda utterances, progress: read_on(then_tell(utterances), progress)

# Each line that is laid out for a braille display is noted, whether or not there is one.
def refresh(*words, lay_out=braille.refresh, **named):
    lay_out(*words, **named)
    text = braille.getShowingLine().getLineInfo()[0]
    with open(os.path.expanduser("~/braille"), "a", encoding="utf-8") as log:
        print(text, file=log)

braille.refresh = refresh

# So is each place to which the browser says that its caret or its focus has come.
def arrived(event):
    is_there = event.type.startswith("object:text-caret-moved") or event.detail1
    # The page's own title may have the words of its headings.
    is_page = event.source.getRole() == pyatspi.ROLE_DOCUMENT_WEB
    if is_there and (not is_page or "focused" in event.type):
        with open(os.path.expanduser("~/places"), "a", encoding="utf-8") as log:
            print("whole page" if is_page else event.source.name, file=log)

pyatspi.Registry.registerEventListener(
    arrived, "object:text-caret-moved", "object:state-changed:focused"
)
"""


class SpeechServer:
    """Speaks enough of Speech Dispatcher's protocol, SSIP, to be told what to say."""

    def __init__(self, path):
        self.said = []
        self.socket = socket.create_server(str(path), family=socket.AF_UNIX)
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self.socket.accept()
                threading.Thread(target=self.serve, args=[client], daemon=True).start()

    def serve(self, client):
        received, message, playing = b"", None, []
        with client, contextlib.suppress(OSError):
            while True:
                if not select.select([client], [], [], 0.05)[0]:
                    # Orca reads on when it hears of an end, which it may not yet be listening for.
                    for number in playing[-10:]:
                        client.sendall(f"702-{number}\r\n702-1\r\n702 END\r\n".encode())
                    continue
                if not (more := client.recv(65536)):
                    return
                *lines, received = (received + more).split(b"\r\n")
                for line in map(bytes.decode, lines):
                    if message is not None and line != ".":
                        message.append(line)
                        continue
                    if message is not None:
                        text = html.unescape(re.sub("<.*?>", "", " ".join(message)))
                        self.said.append(" ".join(text.split()))
                        playing.append(len(self.said))
                        message, reply = None, f"225-{playing[-1]}\r\n225 OK"
                    elif line.upper().startswith("CANCEL"):
                        playing, reply = [], "213 OK"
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
        kept = ("PULSE_SERVER", "ALSA_CONFIG_PATH")
        self.environment = {name: os.environ[name] for name in kept} | {
            "PATH": "/usr/bin:/bin",
            "HOME": str(self.folder),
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

    def open(self, page, *flags):
        screen = self.start(
            # It must not reset when an early client leaves, nor repeat a key that is slow to rise.
            "Xvfb", "-displayfd", "1", "-noreset", "-r", "-screen", "0", "1000x800x24",
            output=subprocess.PIPE,
        )  # fmt: skip
        self.environment["DISPLAY"] = ":" + screen.stdout.readline().strip()
        bus = self.start("dbus-daemon", "--session", "--print-address", output=subprocess.PIPE)
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox")
        self.start_orca()
        # Orca misses a page that loads while the window opens, so another comes first.
        door = self.folder / "door.html"
        door.write_text(DOOR % Path(page).resolve().as_uri())
        self.start(
            "chromium", "--no-sandbox", "--test-type", "--no-first-run", "--disable-gpu",
            "--force-renderer-accessibility", "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={self.folder}/profile", *flags, door.as_uri(),
        )  # fmt: skip
        self.hear("Ready")
        self.press("Return")

    def start_orca(self):
        own = self.folder / ".local/share/orca"
        own.mkdir(parents=True)
        (own / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        orca = self.start("orca", output=subprocess.PIPE)
        wait_until(lambda: self.speech.said or orca.poll() is not None, PATIENCE)
        if orca.poll() is not None and "already running" in orca.stdout.read():
            pytest.skip("Orca is in use, and will not run twice")
        self.hear("Screen reader on")

    def choose_file(self, path):
        """Presses a file input, and types a path into the system's dialog."""
        self.press("Return", "table")
        self.press("ctrl+l")
        subprocess.run(["xdotool", "type", str(path)], env=self.environment, check=True)
        # Chromium makes Cancel the default button.
        self.press("alt+o")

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

    def feel(self, text):
        """Waits until the line that Orca has for a braille display holds some text."""

        def lines():
            return (self.folder / "braille").read_text(encoding="utf-8").splitlines()

        deadline = time.monotonic() + PATIENCE
        while text not in lines()[-1]:
            assert time.monotonic() < deadline, f"never showed {text!r}: {lines()[-8:]}"
            time.sleep(0.05)

    def press(self, key, text=None):
        """Presses a key, and waits for some words."""
        self.heard_up_to = len(self.speech.said)
        subprocess.run(["xdotool", "key", *key.split()], env=self.environment, check=True)
        return text and self.hear(text)

    def go(self, key, text, drops_focus=False):
        """Presses one of Orca's own keys, and waits for the browser to follow.

        Orca speaks as soon as it has asked for the move, so a Tab could start from the old place.
        If the move takes the focus from something, the browser says so later still.
        """
        places = self.folder / "places"
        places.write_text("")
        self.press(key, text)
        due = [words(text)] + ["whole page"] * drops_focus
        wait_until(
            lambda: all(place in words(places.read_text("utf-8")) for place in due), PATIENCE
        )
