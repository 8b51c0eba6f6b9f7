"""scripts/run in a scratch tree, with stand-ins for the package tools and the build."""

import re
import shutil
import subprocess

import pytest

from tools import SCRIPTS

BASICS = "bash env dirname readlink paste getconf cat sed mkdir chmod tail".split()
ENGINE = r'#!/bin/sh\necho "engine $*"; cat\n'
STAND_INS = {
    "id": "echo 1000",
    "sudo": 'echo "$*" >> "$0.log"; exec "$@"',
    "dpkg-query": 'case "$*" in *boost*) ;; *) echo install ok installed;; esac',
    "apt-get": "cat; echo noise",
    "cmake": f"""cat; echo noise
        if [ "$1" = --build ] && [ ! -x "$2/tobi" ]; then
          echo '[ 50%] Building'; printf '{ENGINE}' > "$2/tobi"; chmod +x "$2/tobi"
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


def test_stdin_and_stdout_belong_to_the_engine(run_with, tmp_path):
    first, second = run_with(STAND_INS), run_with(STAND_INS)
    assert first.stdout == second.stdout == "engine --seed 1\nname\n"
    assert re.sub(r" in \d+ s", "", first.stderr).splitlines() == [
        "Missing packages: libboost-program-options-dev", "Installing packages... done",
        "Configuring... done", "Building... 50% done"]
    assert "env DEBIAN_FRONTEND=noninteractive apt-get" in (tmp_path / "bin/sudo.log").read_text()
    assert second.stderr == ""


def test_a_failed_update_names_the_log(run_with, tmp_path):
    run_with(STAND_INS)
    log = tmp_path / "a checkout/build/setup.log"
    done = run_with({"cmake": '[ "$1" != --build ] || { echo bad code; exit 1; }'})
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.endswith(f"Building... failed\nbad code\nThe whole output is in {log}\n")
    assert log.read_text() == "bad code\n"


def test_a_refused_install_says_what_to_run(run_with):
    done = run_with(STAND_INS | {"sudo": "exit 1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert "As root, run: apt-get install libboost-program-options-dev" in done.stderr


def test_without_apt_the_packages_are_named(run_with):
    done = run_with({"cmake": "exit 1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert "g++ make cmake libboost-program-options-dev" in done.stderr
