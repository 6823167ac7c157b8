"""Finding an Ollama server, or running one for as long as we run."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import httpx
from socksio import SOCKSError

from localguide.errors import ServiceError, SetupError
from localguide.providers.addresses import is_loopback, shown
from localguide.providers.chat import watchdog
from localguide.providers.chat.backend import Backend
from localguide.providers.chat.backends import listed_model
from localguide.providers.privacy import keep_local

_ANSWER_SECONDS = 5
_START_SECONDS = 60
# With either of the last two on, Ollama would write down visitors' questions.
_PRIVATE = {"OLLAMA_NO_CLOUD": "1", "OLLAMA_DEBUG": "0", "OLLAMA_DEBUG_LOG_REQUESTS": "0"}
# In MiB. From Ollama 0.30, earlier prompts may otherwise fill 8 GiB.
_DEFAULTS = {"LLAMA_ARG_CACHE_RAM": "512"}


def install_command() -> str:
    """Returns the command that installs Ollama on this system."""
    commands = {"darwin": "brew install ollama", "win32": "winget install Ollama.Ollama"}
    return commands.get(sys.platform, "curl -fsSL https://ollama.com/install.sh | sh")


def install_folder(state: Path) -> Path:
    """Returns the conda environment in which set-up installs Ollama."""
    return state / "ollama"


def models_folder() -> Path:
    """Returns where an Ollama that we start keeps its models."""
    # Ollama reads no `.env`.
    return Path(os.environ.get("OLLAMA_MODELS") or "~/.ollama/models").expanduser().absolute()


def find_program(state: Path) -> str | None:
    """Returns the path of the `ollama` on PATH, or else of the one that set-up installed."""
    own = os.pathsep.join(str(install_folder(state) / part) for part in ("bin", "Library/bin"))
    return shutil.which("ollama") or shutil.which("ollama", path=own)


def printable(text: object) -> str:
    """Returns a server's own words, cut short and with nothing that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in str(text))[:300].strip()


class OllamaServer:
    """The Ollama at an address. It is started, under the watchdog script, if none answers there."""

    def __init__(self, url: str, state: Path, *, key: str | None = None) -> None:
        self.url = url.rstrip("/")
        self.state = state
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._watchdog: subprocess.Popen[bytes] | None = None
        self._lock = threading.RLock()
        self._is_retired = False

    @classmethod
    def for_backend(cls, backend: Backend, state: Path) -> Self:
        return cls(backend.url, state, key=backend.key() if backend.key_variable else None)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def can_be_started(self) -> bool:
        """Whether `ollama serve` on this machine could listen at the address."""
        parts = urlsplit(self.url)
        return is_loopback(self.url) and parts.scheme == "http" and not parts.path

    @property
    def is_running(self) -> bool:
        """Whether a server that this object started is still there, answering or not."""
        with self._lock:
            return self._watchdog is not None and not _has_ended(self._watchdog)

    def answers(self) -> bool:
        try:
            self._get("/api/version")
        except (httpx.HTTPError, SOCKSError):
            return False
        return True

    def has_model(self, name: str) -> bool:
        """Returns whether it lists the model. Raises `ServiceError` where it gives no list."""
        where = shown(self.url)
        try:
            response = self._get("/api/tags")
            if not response.is_success:
                raise ServiceError(
                    f"{where} answered {response.status_code} when asked for Ollama's models. "
                    "Check OLLAMA_HOST, or the profile's base_url and api_key_env."
                )
            return listed_model(response.json(), name) is not None
        except (httpx.HTTPError, SOCKSError) as error:
            raise ServiceError(f"Ollama does not answer at {where}. Start it: `ollama serve`.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise ServiceError(
                f"What answers at {where} is not Ollama. Check OLLAMA_HOST or the profile's base_url."
            ) from error

    def start(self) -> None:
        """Starts a server unless one answers, so calling it again brings back one that has gone."""
        with self._lock:
            if self._is_retired or self.answers():
                return
            if not self.can_be_started:
                raise SetupError(
                    f"Ollama does not answer at {shown(self.url)}. "
                    "Start it there, or mend OLLAMA_HOST or the profile's base_url."
                )
            program = find_program(self.state)
            if program is None:
                raise SetupError(
                    f"Ollama is not installed. Install it with `{install_command()}`, "
                    "then run `localguide setup`."
                )
            self.stop()
            try:
                self._wait_for(self._launch(program))
            except BaseException:
                self.stop()
                raise

    def stop(self) -> None:
        """Ends the server only if this object started it."""
        with self._lock:
            process, self._watchdog = self._watchdog, None
            if process:
                atexit.unregister(self.retire)
                _end(process)

    def reap(self) -> None:
        """Ends a server of ours that has lost its watchdog, and so would outlive this process."""
        with self._lock:
            if not self.is_running:
                self.stop()

    def retire(self) -> None:
        """Stops it for good, without waiting for a start that another thread has begun."""
        self._is_retired = True
        self.stop()

    @property
    def _log(self) -> Path:
        return self.state / "ollama.log"

    def _launch(self, program: str) -> subprocess.Popen[bytes]:
        address = shown(self.url)
        # It is kept from the terminal, where Ctrl-C may only mean "stop this answer". Windows needs flags.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        try:
            self.state.mkdir(parents=True, exist_ok=True)
            self._log.open("ab").close()
            self._watchdog = subprocess.Popen(
                [sys.executable, "-I", "-S", watchdog.__file__, str(self._log), program, "serve"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={**_DEFAULTS, **os.environ, **_PRIVATE, "OLLAMA_HOST": address},
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            raise SetupError(f"Cannot start Ollama with its log at {self._log}: {error.strerror}.") from error
        atexit.register(self.retire)
        return self._watchdog

    def _wait_for(self, process: subprocess.Popen[bytes]) -> None:
        ends = time.monotonic() + _START_SECONDS
        while not self._is_retired:
            # Read before asking: ours also ends where another process has just started one at this address.
            gave_up = _has_ended(process) or time.monotonic() > ends
            if self.answers():
                return
            if gave_up:
                last_line = "its log is gone"
                with suppress(OSError):
                    last_line = self._log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
                raise SetupError(f"Ollama did not start ({printable(last_line)}). See {self._log}.")
            time.sleep(0.05)

    def _get(self, path: str) -> httpx.Response:
        keep_local()
        is_remote = not is_loopback(self.url)
        return httpx.get(self.url + path, headers=self.headers, timeout=_ANSWER_SECONDS, trust_env=is_remote)


def _end(process: subprocess.Popen[bytes]) -> None:
    if not _has_ended(process):
        _signal_group(process, "SIGCONT")
        with suppress(subprocess.TimeoutExpired):
            # A line as well as the close: a forked child may hold the pipe open.
            process.communicate(b"\n", watchdog.GRACE_SECONDS + 3)
        _signal_group(process, "SIGKILL")
    # Closes the pipe, and collects the process.
    with process:
        process.kill()


def _has_ended(process: subprocess.Popen[bytes]) -> bool:
    """Returns whether the watchdog has ended.

    What a killed watchdog leaves is ended at once, before its number can pass to another process.
    """
    if process.returncode is None and process.poll() is not None:
        _signal_group(process, "SIGKILL")
    return process.returncode is not None


def _signal_group(process: subprocess.Popen[bytes], name: str) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.Signals[name])
