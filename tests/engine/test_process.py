"""The engine as a process that a tournament manager starts, leaves alone and ends."""

import os
import signal
import subprocess
import time

import pytest

# Far beyond any wait for an engine that ends; one that does not would search for days.
PATIENCE = 60
ENDLESS = ["--playouts", "1000000000", "--threads", "2", "--memory", "16"]
ACTIVITIES = {"idle": "", "thinking": "genmove b\n", "analysing": "kata-analyze 100000000\n"}


@pytest.fixture
def start():
    started = []

    def start_engine(commands, *flags, **options):
        engine = subprocess.Popen([os.environ["TOBI"], *flags], stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE, text=True, **options)
        started.append(engine)
        assert ask(engine, "boardsize 9") == "= \n"
        engine.stdin.write(commands)
        engine.stdin.flush()
        return engine

    yield start_engine
    for engine in started:
        engine.kill()
        engine.wait()


def ask(engine, command):
    engine.stdin.write(command + "\n")
    engine.stdin.flush()
    return "".join(iter(engine.stdout.readline, "\n"))


@pytest.mark.parametrize("activity", ACTIVITIES)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_even_if_the_parent_ignored_that(start, activity, number):
    engine = start(ACTIVITIES[activity], *ENDLESS,
                   preexec_fn=lambda: signal.signal(number, signal.SIG_IGN))
    engine.send_signal(number)
    assert engine.wait(PATIENCE) == -number


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_it_ends_when_nobody_reads_its_answers(start, activity):
    engine = start(ACTIVITIES[activity], *ENDLESS)
    engine.stdout.close()
    assert engine.wait(PATIENCE) in (0, -signal.SIGPIPE)


@pytest.mark.parametrize("activity", ["idle", "analysing"])
def test_it_ends_with_its_input(start, activity):
    engine = start(ACTIVITIES[activity], *ENDLESS)
    engine.stdin.close()
    assert engine.wait(PATIENCE) == 0


def test_it_sleeps_between_commands(start):
    engine = start("", "--playouts", "100", "--threads", "2")
    assert ask(engine, "genmove b").startswith("= ")
    before = float(ask(engine, "cputime")[1:])
    time.sleep(1)
    assert float(ask(engine, "cputime")[1:]) - before < 0.1


def test_input_past_a_limit_is_refused_and_the_game_goes_on(start, tmp_path):
    with open(tmp_path / "huge.sgf", "wb") as huge:
        huge.truncate(2 ** 30 + 1)
    (tmp_path / "komi.sgf").write_text(f"(;KM[{'9' * 30}])")
    engine = start("", cwd=tmp_path)
    assert ask(engine, "play b E5") == "= \n"
    assert ask(engine, "loadsgf huge.sgf").endswith("the file is larger than 1024 MiB\n")
    assert ask(engine, "loadsgf komi.sgf").endswith("is beyond a million points\n")
    assert ask(engine, "name" + " " * 2 ** 20).startswith("? line too long")
    assert ask(engine, "list_stones b") == "= E5\n"


def test_an_interrupted_solve_keeps_its_finished_solutions(tmp_path):
    (tmp_path / "in.sgf").write_text("(;SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di]PL[B])\n" * 5000)
    with subprocess.Popen([os.environ["TOBI"], "solve", "--sgf", "out.sgf", "in.sgf"],
                          cwd=tmp_path, stdout=subprocess.PIPE, text=True) as solver:
        assert solver.stdout.readline() == "in.sgf, problem 1\n"
        solver.send_signal(signal.SIGINT)
    assert ";B[bi]" in (tmp_path / "out.sgf").read_text()
