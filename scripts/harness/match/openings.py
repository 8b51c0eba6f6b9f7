"""Seeded openings, each played twice so that both engines get both sides of it."""

import hashlib

from harness.board import vertex_at
from harness.match.record import handicap_stones
from harness.match.settings import Settings


def derived_seed(*parts: object) -> int:
    """A positive 31-bit number. Unlike `random`, a hash is the same in every Python version."""
    digest = hashlib.sha256(" ".join(map(str, parts)).encode()).digest()
    return int.from_bytes(digest[:4], "big") % (2**31 - 1) + 1


def opening_points(settings: Settings, seed: int, number: int) -> list[str]:
    """The free points from the third line up, in the order that this game's opening tries them."""
    lines = range(2, settings.size - 2)
    points = {vertex_at(column, row) for column in lines for row in lines}
    pair = number if settings.colour != "alternate" else (number + 1) // 2
    return sorted(points - set(handicap_stones(settings)),
                  key=lambda vertex: (derived_seed(seed, pair, vertex), vertex))
