"""A GTP engine that captures, escapes atari, and otherwise plays at random but keeps its eyes."""

import argparse
import itertools
import random
import sys
from collections.abc import Sequence

from harness.board import BLACK, EMPTY, MAX_SIZE, PASS, WHITE, Board, IllegalMove, other
from harness.program import whole_number

COMMANDS = ("protocol_version name version list_commands boardsize clear_board komi "
            "set_free_handicap play genmove quit").split()
COLOURS = {"B": BLACK, "BLACK": BLACK, "W": WHITE, "WHITE": WHITE}


def choose_move(board: Board, colour: str, chance: random.Random) -> str:
    def in_atari(vertex: str) -> set[str]:
        return {stone for neighbour, stone in board.neighbours(vertex).items()
                if stone != EMPTY and board.liberties(neighbour) == 1}

    def liberties_after(vertex: str) -> int:
        """None are left by an illegal move."""
        try:
            board.play(colour, vertex)
        except IllegalMove:
            return 0
        liberties = board.liberties(vertex)
        board.undo()
        return liberties

    points = board.empty_points()
    chance.shuffle(points)
    ataris = {vertex: in_atari(vertex) for vertex in points}
    captures = (v for v in points if other(colour) in ataris[v] and liberties_after(v))
    escapes = (v for v in points if colour in ataris[v] and liberties_after(v) > 1)
    rest = (v for v in points
            if set(board.neighbours(v).values()) != {colour} and liberties_after(v))
    return next(itertools.chain(captures, escapes, rest), PASS)


class Novice:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._size = 19
        self._board = Board(self._size, superko=True)

    def answer(self, words: Sequence[str]) -> str:
        """Raises ValueError or IllegalMove."""
        match [words[0], *(word.upper() for word in words[1:])]:
            case ["protocol_version" | "name" | "version" | "list_commands" as question]:
                return {"protocol_version": "2", "name": "Novice", "version": "1",
                        "list_commands": "\n".join(COMMANDS)}[question]
            case ["boardsize", size] if size.isdecimal() and 1 <= int(size) <= MAX_SIZE:
                self._size = int(size)
                self._board = Board(self._size, superko=True)
            case ["clear_board"]:
                self._board = Board(self._size, superko=True)
            case ["set_free_handicap", *stones]:
                for stone in stones:
                    self._board.play(BLACK, stone)
            case ["play", colour, vertex] if colour in COLOURS:
                self._board.play(COLOURS[colour], vertex)
            case ["genmove", colour] if colour in COLOURS:
                vertex = choose_move(self._board, COLOURS[colour], self._chance)
                self._board.play(COLOURS[colour], vertex)
                return vertex
            case ["komi", _] | ["quit"]:
                pass
            case _:
                raise ValueError("syntax error" if words[0] in COMMANDS else "unknown command")
        return ""


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=whole_number(0), default=1, metavar="N")
    novice = Novice(parser.parse_args(arguments).seed)
    for line in sys.stdin:
        words = line.split()
        number = words.pop(0) if words and words[0].isdecimal() else ""
        if not words:
            continue
        try:
            print(f"={number} {novice.answer(words)}\n", flush=True)
        except (ValueError, IllegalMove) as error:
            print(f"?{number} {error}\n", flush=True)
        if words == ["quit"]:
            break
    return 0
