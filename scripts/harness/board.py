"""A plain Go board, so that no engine is trusted to check its own moves."""

import re
from functools import cache

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
MAX_SIZE = len(COLUMNS)
BLACK, WHITE, EMPTY = "B", "W", "."
PASS = "PASS"


class IllegalMove(Exception):
    pass


def other(colour: str) -> str:
    return WHITE if colour == BLACK else BLACK


def vertex_at(column: int, row: int) -> str:
    return f"{COLUMNS[column]}{row + 1}"


def coordinates(vertex: str, size: int) -> tuple[int, int]:
    """The column and row of an upper-case vertex, from zero at the bottom left."""
    parts = re.fullmatch(f"([{COLUMNS[:size]}])([1-9][0-9]?)", vertex)
    if not parts or int(parts[2]) > size:
        raise IllegalMove("not a point of the board")
    return COLUMNS.index(parts[1]), int(parts[2]) - 1


def fixed_handicap(size: int, stones: int) -> list[str]:
    """The points that GTP prescribes. Raises ValueError if the board has no place for them."""
    if not 2 <= stones <= (0 if size < 7 else 9 if size % 2 and size > 7 else 4):
        raise ValueError(f"{size}x{size} has no fixed handicap of {stones}")
    low = 3 if size >= 13 else 2
    high, middle = size - 1 - low, size // 2
    points = [(low, low), (high, high), (low, high), (high, low),
              (low, middle), (high, middle), (middle, low), (middle, high)]
    if stones >= 5 and stones % 2:
        points.insert(stones - 1, (middle, middle))
    return [vertex_at(*point) for point in points[:stones]]


@cache
def _neighbours(size: int) -> list[list[int]]:
    return [[(row + up) * size + column + right for right, up in ((-1, 0), (1, 0), (0, -1), (0, 1))
             if 0 <= column + right < size and 0 <= row + up < size]
            for row in range(size) for column in range(size)]


class Board:
    """Forbids suicide, and either simple ko or any earlier position."""

    def __init__(self, size: int, superko: bool) -> None:
        self._size = size
        self._superko = superko
        self._neighbours = _neighbours(size)
        self._positions = [EMPTY * size * size]

    def play(self, colour: str, vertex: str) -> None:
        """Raises IllegalMove, and then changes nothing."""
        if vertex == PASS:
            self._positions.append(self._positions[-1])
            return
        position = self._after_stone(colour, self._point(vertex))
        if position in (self._positions if self._superko else self._positions[-2:]):
            raise IllegalMove("repeats a position")
        self._positions.append(position)

    def undo(self) -> None:
        self._positions.pop()

    def empty_points(self) -> list[str]:
        return [self._vertex(point) for point, stone in enumerate(self._positions[-1])
                if stone == EMPTY]

    def neighbours(self, vertex: str) -> dict[str, str]:
        """What stands on each point beside this one."""
        return {self._vertex(point): self._positions[-1][point]
                for point in self._neighbours[self._point(vertex)]}

    def liberties(self, vertex: str) -> int:
        """Of the chain on this point."""
        points, start = self._positions[-1], self._point(vertex)
        seen, unvisited = {start}, [start]
        while unvisited:
            for neighbour in self._neighbours[unvisited.pop()]:
                if neighbour not in seen and points[neighbour] == points[start]:
                    unvisited.append(neighbour)
                seen.add(neighbour)
        return sum(points[point] == EMPTY for point in seen)

    def _point(self, vertex: str) -> int:
        column, row = coordinates(vertex, self._size)
        return row * self._size + column

    def _vertex(self, point: int) -> str:
        return vertex_at(point % self._size, point // self._size)

    def _after_stone(self, colour: str, point: int) -> str:
        points = list(self._positions[-1])
        if points[point] != EMPTY:
            raise IllegalMove("occupied")
        points[point] = colour
        for neighbour in self._neighbours[point]:
            if points[neighbour] == other(colour):
                for stone in self._chain_without_liberties(points, neighbour):
                    points[stone] = EMPTY
        if self._chain_without_liberties(points, point):
            raise IllegalMove("suicide")
        return "".join(points)

    def _chain_without_liberties(self, points: list[str], start: int) -> set[int]:
        chain, unvisited = {start}, [start]
        while unvisited:
            for neighbour in self._neighbours[unvisited.pop()]:
                if points[neighbour] == EMPTY:
                    return set()
                if points[neighbour] == points[start] and neighbour not in chain:
                    chain.add(neighbour)
                    unvisited.append(neighbour)
        return chain
