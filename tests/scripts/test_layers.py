"""The link rules hold the layers apart, but cannot see what a file only includes."""
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PUBLIC_AI_HEADER = r"ai/\w+\.h"
CORE = f"(engine/core|rules)/.*|{PUBLIC_AI_HEADER}"
# What a front end may use if the command line starts it.
STARTED = f"{CORE}|engine/(flags|system)/.*"


def includes(files):
    found = [(str(file.relative_to(ROOT)), name) for file in files if file.suffix in (".h", ".cpp")
             for name in re.findall(r'#include "(\w+/.*)"', file.read_text(encoding="utf-8"))]
    assert found
    return found


@pytest.mark.parametrize("pattern, allowed", [
    ("rules/**/*", "rules/.*"),
    ("gtp/**/*", "gtp/.*"),
    ("ai/**/*", "(ai|rules)/.*"),
    ("ai/*.h", f"rules/.*|{PUBLIC_AI_HEADER}"),
    ("engine/system/*", "(engine/system|rules)/.*"),
    ("engine/core/**/*", CORE),
    ("engine/flags/*", STARTED),
    ("engine/commands/*", f"{STARTED}|(engine/commands|gtp)/.*"),
    ("engine/analysis/*", f"{STARTED}|engine/analysis/.*|gtp/(input|request).h"),
    ("engine/cli/*", f"{STARTED}|engine/cli/.*"),
    ("engine/library/*", f"{CORE}|engine/(library|system)/.*"),
    ("engine/mining/*", f"{CORE}|engine/mining/.*"),
    ("engine/web/*", f"{CORE}|engine/web/.*"),
])
def test_a_layer_includes_only_what_lies_open_to_it(pattern, allowed):
    assert [pair for pair in includes(ROOT.glob(pattern))
            if not re.fullmatch(allowed, pair[1])] == []


def test_the_core_opens_no_file_and_no_terminal():
    system = re.compile(r"#include (<(filesystem|fstream|iostream|cstdio|unistd.h)>|.*/sgf_file.h)")
    assert [file.name for file in ROOT.glob("engine/core/*/*.*")
            if system.search(file.read_text(encoding="utf-8"))] == []


def test_the_parts_of_the_core_include_each_other_without_a_cycle():
    order = ["text", "player", "problem", "score", "review", "study", "practice", "match", "course"]
    assert [(file, name) for file, name in includes(ROOT.glob("engine/core/*/*"))
            if name.startswith("engine/")
            and order.index(name.split("/")[2]) > order.index(file.split("/")[2])] == []
