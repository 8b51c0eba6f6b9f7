"""The link rules hold the layers apart, but cannot see what a file only includes."""
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PUBLIC_AI_HEADER = r"ai/\w+\.h"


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
    ("engine/**/*", f"(engine|gtp|rules)/.*|{PUBLIC_AI_HEADER}"),
])
def test_a_layer_includes_only_what_lies_open_to_it(pattern, allowed):
    assert [pair for pair in includes(ROOT.glob(pattern))
            if not re.fullmatch(allowed, pair[1])] == []
