import subprocess

from tools import command


def last_answer(black, white, seed=1, size=5):
    lines = [f"boardsize {size}", *(f"play b {vertex}" for vertex in black.split()),
             *(f"play w {vertex}" for vertex in white.split()), "genmove black"]
    answers = subprocess.run(command("novice", "--seed", seed), input="\n".join(lines), text=True,
                             capture_output=True, timeout=60).stdout
    assert "?" not in answers
    return answers.split()[-1]


def test_it_captures_before_it_escapes():
    assert last_answer("B1 C4", "A1 B4 D4 C5") == "A2"


def test_it_escapes_atari():
    assert last_answer("C4", "B4 D4 C5") == "C3"


def test_it_keeps_its_eyes():
    assert last_answer("A2 B1 B2 B3 C1 C2", "", size=3) == "PASS"


def test_other_moves_follow_the_seed():
    assert len({last_answer("", "", seed) for seed in range(3)}) > 1
