"""A result folder: match.json with the settings, and a JSON and an SGF file for each game."""

import fcntl
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness import storage
from harness.gtp import build_checksum
from harness.match.record import GameRecord, to_sgf
from harness.match.settings import ROLES, Settings
from harness.program import UserError

_SETTINGS_FILE = "match.json"
_BUILDS_FILE, _BUILDS_FORMAT = "builds.json", "tobi-match-builds"
_MATCH_FORMAT, _GAME_FORMAT = "tobi-match", "tobi-match-game"


@dataclass
class Results:
    settings: Settings
    games: dict[str, GameRecord]

    def include(self, more: "Results", source: Path) -> None:
        """Raises UserError unless the games belong to the same match."""
        _require_same(self.settings, more.settings, source)
        for name, game in more.games.items():
            if self.games.setdefault(name, game) != game:
                raise UserError(f"{source} holds another {name}; give each shard its own --seed")


def _require_same(wanted: Settings, found: Settings, source: Path) -> None:
    differences = [f"{key} is {value!r}, not {vars(wanted)[key]!r}"
                   for key, value in vars(found).items() if value != vars(wanted)[key]]
    if differences:
        raise UserError(f"{source} holds another match: {'; '.join(differences)}")


def _read_folder(path: Path) -> Results:
    settings = storage.load(path / _SETTINGS_FILE, _MATCH_FORMAT, Settings)
    games = [storage.load(file, _GAME_FORMAT, GameRecord.from_json)
             for file in sorted(path.glob("game-*.json"))]
    return Results(settings, {game.name: game for game in games})


def read_folders(paths: Sequence[Path]) -> Results:
    results = _read_folder(paths[0])
    for path in paths[1:]:
        results.include(_read_folder(path), path)
    return results


@contextmanager
def open_folder(path: Path, settings: Settings) -> Iterator[Results]:
    """Gives the games already there, and keeps other writers out until the block ends."""
    path.mkdir(parents=True, exist_ok=True)
    lock = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"another match is writing to {path}") from None
        results = Results(settings, {})
        if any(path.glob("game-*.json")):
            results.include(_read_folder(path), path)
        yield results
    finally:
        os.close(lock)


def require_same_builds(path: Path, settings: Settings, *, records: bool) -> None:
    """Raises UserError if an engine has been rebuilt since the folder's first game."""
    builds = {role: build_checksum(settings.expand(vars(settings)[role], 0)) for role in ROLES}
    file = path / _BUILDS_FILE
    if file.exists():
        earlier = storage.load(file, _BUILDS_FORMAT, lambda **fields: fields)
        for role in ROLES:
            if earlier.get(role) != builds[role]:
                raise UserError(f"the {role} has been rebuilt since the games in {path} were "
                                "played; give it a new folder")
    elif records:
        storage.save(file, _BUILDS_FORMAT, builds)


def save_game(path: Path, game: GameRecord, settings: Settings) -> None:
    # Settings come with the games, so a match that could not start leaves nothing to conflict with.
    storage.save(path / _SETTINGS_FILE, _MATCH_FORMAT, vars(settings))
    storage.write_text(path / f"{game.name}.sgf", to_sgf(game, settings))
    storage.save(path / f"{game.name}.json", _GAME_FORMAT, game.to_json())
