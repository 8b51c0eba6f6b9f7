"""scripts/run in a scratch tree, with stand-ins for the package tools and the build."""

import shutil
import subprocess

import pytest

from tools import SCRIPTS

BASICS = "bash env dirname readlink paste getconf cat sed mkdir chmod".split()
ENGINE = r'#!/bin/sh\necho "engine $*"; cat\n'
STAND_INS = {
    "id": "echo 1000",
    "sudo": 'echo "sudo $*" >&2; exec "$@"',
    "dpkg-query": 'case "$*" in *boost*) ;; *) echo install ok installed;; esac',
    "apt-get": "cat; echo noise",
    "cmake": f"""cat; echo noise
        if [ "$1" = --build ]; then
          mkdir -p "$2"; printf '{ENGINE}' > "$2/tobi"; chmod +x "$2/tobi"
        fi""",
}


@pytest.fixture
def run_with(tmp_path):
    root, tools = tmp_path / "a checkout", tmp_path / "bin"
    shutil.copytree(SCRIPTS, root / "scripts")
    (root / "CMakeLists.txt").touch()
    tools.mkdir()
    for name in BASICS:
        (tools / name).symlink_to(shutil.which(name))

    def start(stand_ins):
        for name, text in stand_ins.items():
            (tools / name).write_text(f"#!/bin/sh\n{text}\n")
            (tools / name).chmod(0o755)
        return subprocess.run([root / "scripts/run", "--seed", "1"], cwd="/", input="name\n",
                              env={"PATH": tools}, capture_output=True, text=True)
    return start


def test_stdin_and_stdout_belong_to_the_engine(run_with):
    first, second = run_with(STAND_INS), run_with(STAND_INS)
    assert first.stdout == second.stdout == "engine --seed 1\nname\n"
    assert "Installing missing packages: libboost-program-options-dev\n" in first.stderr
    assert "sudo env DEBIAN_FRONTEND=noninteractive apt-get" in first.stderr
    assert second.stderr == ""


def test_a_refused_install_says_what_to_run(run_with):
    done = run_with(STAND_INS | {"sudo": "exit 1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert "As root, run: apt-get install libboost-program-options-dev" in done.stderr


def test_without_apt_the_packages_are_named(run_with):
    done = run_with({"cmake": "exit 1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert "g++ make cmake libboost-program-options-dev" in done.stderr
