import os

import pytest

from harness.gtp import Answer, Engine, EngineFault, split_command
from harness.program import UserError
from tools import mock


def start(*rules):
    return Engine(split_command(mock(*rules)), timeout=60)


def test_answers_with_ids_errors_and_several_lines():
    with start("two=one\r\ntwo", "bad=?no such thing") as engine:
        assert engine.ask("7 two") == Answer(True, "one\ntwo")
        assert engine.ask("bad") == Answer(False, "no such thing")


@pytest.mark.parametrize("reply, kind, words", [
    ("crash", "crash", "exit status 1 during '3 go': out of memory"),
    ("raw:thinking...", "protocol-error", "thinking..."),
    ("raw:=4 wrong id\n", "protocol-error", "wrong id"),
    ("raw:= no id\n", "protocol-error", "no id"),
])
def test_faults_name_their_cause(reply, kind, words):
    with start(f"go={reply}") as engine, pytest.raises(EngineFault, match=words) as fault:
        engine.ask("3 go")
    assert fault.value.kind == kind


def test_closing_ends_what_the_engine_started(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    pipe = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    with start(f"go=spawn:{tmp_path / 'pipe'}") as engine:
        engine.require("go")
        with pytest.raises(BlockingIOError):
            os.read(pipe, 1)
    os.set_blocking(pipe, True)
    assert os.read(pipe, 1) == b""
    os.close(pipe)


def test_cpu_time_is_the_engines_own_if_it_has_one():
    with start("cputime=12.5") as engine:
        assert engine.cpu_seconds() == 12.5


@pytest.mark.skipif(not os.path.exists("/proc/self/stat"), reason="needs Linux's /proc")
def test_cpu_time_comes_from_the_system_through_a_wrapper():
    with Engine(["sh", "-c", mock("go=burn:0.2") + "; true"], timeout=60) as engine:
        engine.require("go")
        assert engine.cpu_seconds() >= 0.17


@pytest.mark.parametrize("command", ["", "no-such-go-program", "'open"])
def test_bad_commands(command):
    with pytest.raises(UserError):
        split_command(command)
