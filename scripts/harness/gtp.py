"""A GTP engine in a child process."""

import hashlib
import os
import re
import select
import shlex
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.program import UserError

CRASH, HANG, PROTOCOL_ERROR = "crash", "hang", "protocol-error"
_POLL_SECONDS = 0.2
_QUIT_SECONDS = 1.0
_LONGEST_ANSWER = 1 << 22


class EngineFault(Exception):
    """The engine cannot go on. `kind` says why, in the word that reports use."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Stopped(Exception):
    """The run was called off while an engine was thinking."""


@dataclass(frozen=True)
class Answer:
    ok: bool
    text: str


def split_command(command: str) -> list[str]:
    """Splits as a shell would, and finds the program so that it starts from any directory."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise UserError(f"cannot read the command {command!r}: {error}") from error
    if not words:
        raise UserError("the engine command is empty")
    # Debian keeps Go programs in /usr/games, which is often not on the path.
    name = os.path.expanduser(words[0])
    program = shutil.which(name) or shutil.which(name, path="/usr/games")
    if program is None:
        raise UserError(f"cannot find the program '{words[0]}'")
    return [os.path.abspath(program), *words[1:]]


def build_checksum(command: Sequence[str]) -> str:
    """Changes when a program or a script that the command names is rebuilt."""
    run_script = Path(__file__).resolve().parents[1] / "run"
    checksum = hashlib.sha256()
    for word in command:
        file = Path(word)
        if os.path.isfile(file) and (os.access(file, os.X_OK) or file.suffix == ".py"):
            built = run_script.parents[1] / "build" / "tobi"
            is_tobi = file.resolve() == run_script and built.exists()
            checksum.update((built if is_tobi else file).read_bytes())
    return checksum.hexdigest()


def _session_cpu_seconds(session: int) -> float | None:
    """What Linux has counted for the processes of a session, so that wrapper scripts work too."""
    ticks = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # The process may end while we look.
            fields = (entry / "stat").read_bytes().rpartition(b")")[2].split()
            if int(fields[3]) == session:
                ticks.append(sum(map(int, fields[11:15])))
    return sum(ticks) / os.sysconf("SC_CLK_TCK") if ticks else None


class Engine:
    """Closing it ends the process and everything that the process started."""

    def __init__(self, command: Sequence[str], timeout: float,
                 stop: threading.Event | None = None, directory: Path | None = None) -> None:
        self._timeout = timeout
        self._stop = stop or threading.Event()
        self._unread = b""
        self._idle = True
        self._stderr = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            command, cwd=directory, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=self._stderr, bufsize=0, start_new_session=True)
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._idle:
            with suppress(EngineFault, Stopped):
                self.ask("quit", _QUIT_SECONDS)
                self._input.close()
                select.select([self._output], [], [], _QUIT_SECONDS)  # Wakes when it exits.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for stream in (self._input, self._output, self._stderr):
            stream.close()

    def send(self, command: str) -> None:
        """Does not wait: the next `ask` gets this command's answer."""
        self._idle = False
        try:
            self._input.write(command.encode(errors="surrogateescape") + b"\n")
        except BrokenPipeError:
            raise self._crash(command) from None

    def ask(self, command: str, timeout: float | None = None) -> Answer:
        """Sends one command, which may begin with an id. Raises EngineFault."""
        self.send(command)
        reply = self._read_reply(command, self._timeout if timeout is None else timeout)
        first_word = command.split()[0]
        parts = re.fullmatch(r"([=?])(\d*)(\s.*)?", reply, re.DOTALL)
        if not parts or parts[2] != (first_word if first_word.isdecimal() else ""):
            raise EngineFault(PROTOCOL_ERROR, f"'{command}' got the reply {reply[:80]!r}")
        self._idle = True
        return Answer(parts[1] == "=", (parts[3] or "").strip())

    def require(self, command: str, timeout: float | None = None) -> str:
        """Like `ask`, for a command that must succeed."""
        answer = self.ask(command, timeout)
        if not answer.ok:
            raise EngineFault(PROTOCOL_ERROR, f"'{command}' was refused: {answer.text}")
        return answer.text

    @cached_property
    def commands(self) -> frozenset[str]:
        return frozenset(self.require("list_commands").split())

    def cpu_seconds(self) -> float | None:
        """The running total: the engine's own if it has `cputime`, else the system's."""
        if "cputime" in self.commands:
            answer = self.ask("cputime")
            if answer.ok and re.fullmatch(r"\d+(\.\d*)?([eE][-+]?\d+)?", answer.text):
                return float(answer.text)
        return _session_cpu_seconds(self._process.pid)

    def peak_megabytes(self) -> float:
        """The most resident memory so far, by Linux's account."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        if not (line := re.search(r"VmHWM:\s*(\d+) kB", status)):
            raise self._crash("a look at its memory")
        return int(line[1]) / 1024

    def _read_reply(self, command: str, timeout: float) -> str:
        deadline = time.monotonic() + timeout
        while b"\n\n" not in self._unread:
            if self._stop.is_set():
                raise Stopped
            if len(self._unread) > _LONGEST_ANSWER:
                raise EngineFault(PROTOCOL_ERROR, f"the reply to '{command}' does not end")
            if (left := deadline - time.monotonic()) <= 0:
                raise EngineFault(HANG, f"no answer to '{command}' in {timeout:.3g} s")
            if select.select([self._output], [], [], min(left, _POLL_SECONDS))[0]:
                if not (chunk := self._output.read(1 << 16)):
                    raise self._crash(command)
                self._unread = (self._unread + chunk.replace(b"\r", b"")).lstrip(b"\n")
        reply, _, rest = self._unread.partition(b"\n\n")
        self._unread = rest.lstrip(b"\n")
        return reply.decode(errors="replace")

    def _crash(self, command: str) -> EngineFault:
        try:
            status = self._process.wait(_QUIT_SECONDS)
            end = f"signal {-status}" if status < 0 else f"exit status {status}"
        except subprocess.TimeoutExpired:
            end = "a closed pipe"
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - 300))
        last_words = " ".join(self._stderr.read().decode(errors="replace").split())
        return EngineFault(CRASH, f"{end} during '{command}': {last_words}".removesuffix(": "))
