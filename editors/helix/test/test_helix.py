"""Drives Helix in tmux, with the languages.toml beside this folder, against the server that $PLACESD names."""

import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

LANGUAGES = (Path(__file__).parent.parent / "languages.toml").read_text()
PLACESD = os.path.abspath(shutil.which(os.environ.get("PLACESD", "placesd")) or "placesd")
CITY = "San Francisco, California, United States"


class Helix:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.environment = os.environ | {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        (home / "helix").mkdir()
        self.configure(PLACESD)

    def configure(self, program: str, languages: str = LANGUAGES) -> None:
        (self.home / "helix/languages.toml").write_text(
            languages.replace('command = "placesd"', f'command = "{program}"')
        )

    def run(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, cwd=self.home, capture_output=True, text=True).stdout

    def tmux(self, *arguments: str) -> str:
        return self.run("tmux", "-u", "-f", os.devnull, "-S", "tmux.socket", *arguments)

    def open(self, name: str) -> None:
        self.file = self.home / name
        self.tmux("new-session", "-d", "-x", "100", "-y", "30", "hx", "-v", name)
        self.expect_servers(1)

    def wait(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.screen()
            time.sleep(0.05)

    def screen(self) -> str:
        return self.tmux("capture-pane", "-p")

    def expect(self, text: str) -> None:
        self.wait(lambda: text in self.screen())

    def expect_servers(self, count: int) -> None:
        """Helix asks nothing of a server until it has told it of the document."""
        log = self.home / "helix/helix.log"
        self.wait(lambda: log.exists() and log.read_text().count('"textDocument/didOpen","params"') >= count)

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", *keys)

    def leave_insert_mode(self) -> None:
        self.press("Escape")
        self.expect(" NOR ")

    def saved_text(self) -> str:
        self.leave_insert_mode()
        self.press(":w", "Enter")
        self.expect("written")
        return self.file.read_text()

    def kill_server(self) -> None:
        editor = self.tmux("display-message", "-p", "#{pane_pid}").strip()
        os.kill(int(self.run("pgrep", "-P", editor, "-f", PLACESD)), signal.SIGKILL)


@pytest.fixture
def helix(tmp_path: Path) -> Iterator[Helix]:
    editor = Helix(tmp_path)
    yield editor
    editor.tmux("kill-server")


@pytest.mark.parametrize("name", ["trip.md", "trip.txt", "COMMIT_EDITMSG"])
def test_completes_across_spaces_and_typos(helix: Helix, name: str) -> None:
    helix.open(name)
    helix.press("i", "🙂 to @san fransi")
    helix.expect(CITY)
    helix.press("C-n", "Enter", "!")
    assert helix.saved_text() == f"🙂 to {CITY}!\n"


def test_takes_settings_and_hovers(helix: Helix) -> None:
    helix.configure(PLACESD, LANGUAGES.replace("# config", "config"))
    helix.open("trip.md")
    helix.press("i", "@stokmann")
    helix.expect("Stockmann")
    helix.press("C-n", "Enter")
    assert helix.saved_text().startswith("[Stockmann](https://www.openstreetmap.org/?mlat=60.1")
    helix.press("hhhh", "Space", "k")
    helix.expect("OpenStreetMap contributors")


def test_restarts_a_dead_server(helix: Helix) -> None:
    helix.open("trip.md")
    helix.kill_server()
    helix.expect("Language server exited")
    helix.press(":lsp-restart", "Enter")
    helix.expect_servers(2)
    helix.press("i", "@san fransi")
    helix.expect(CITY)


def test_health_names_a_missing_program(helix: Helix) -> None:
    helix.configure("/no/such/placesd")
    assert "'/no/such/placesd' not found" in helix.run("hx", "--health", "markdown")
