"""Starts the scripts as a user does."""

import shlex
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE.parent.parent / "scripts"


def mock(*rules):
    return shlex.join([sys.executable, "-S", str(HERE / "mock_engine.py"), *rules])


def command(script, *arguments):
    return [sys.executable, str(SCRIPTS / script), *map(str, arguments)]


def run(script, *arguments):
    return subprocess.run(command(script, *arguments), capture_output=True, text=True, timeout=300)


def interrupt(arguments, log, line, times=1):
    """Runs a command until a mock engine has logged the line so often, then terminates it."""
    with subprocess.Popen(arguments) as process:
        while not log.exists() or log.read_text().splitlines().count(line) < times:
            assert process.poll() is None
            time.sleep(0.02)
        process.terminate()
    return process.returncode
