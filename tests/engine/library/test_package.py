"""The installed library, as another project outside the checkout uses it."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
EXAMPLE = ROOT / "engine/library/example"

# The same source again, as a shared object that holds all of a program.
PLUGIN = """
add_library(plugin SHARED example.cpp)
target_link_libraries(plugin PRIVATE tobi::tobi)
add_executable(host host.cpp)
target_link_libraries(host PRIVATE plugin)
"""


def run(*command, text=""):
    result = subprocess.run(command, input=text, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_example_builds_and_plays_as_the_program_does(tmp_path):
    cmake, tobi = os.environ.get("CMAKE", "cmake"), Path(os.environ["TOBI"])
    run(cmake, "--install", tobi.parent, "--component", "library", "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved Gō")
    assert not [file for file in prefix.rglob("*.cmake") if str(ROOT) in file.read_text()]

    source, build = shutil.copytree(EXAMPLE, tmp_path / "example"), tmp_path / "build"
    (source / "host.cpp").touch()
    with (source / "CMakeLists.txt").open("a") as project:
        project.write(PLUGIN)
    run(cmake, "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    run(cmake, "--build", build)

    move = run(tobi, "--rank", "10k", "--seed", "1", "--threads", "1", "--rules", "japanese",
               text="boardsize 9\nplay b E5\ngenmove w\n").split()[-1]
    for program in ("example", "host"):
        assert run(build / program).splitlines() == [
            f"Tobi answers {move}",
            "The result is B+1.5",
            "Black to play kills White's group at A2 with B1. This is proven.",
        ]


def test_the_manual_shows_the_example():
    assert (EXAMPLE / "example.cpp").read_text() in (ROOT / "docs/library.md").read_text()
