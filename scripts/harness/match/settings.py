"""The conditions of a match, which all of its games share."""

from dataclasses import dataclass

from harness.gtp import split_command

CHINESE, JAPANESE = "chinese", "japanese"
ENGINE, OPPONENT = "engine", "opponent"
ROLES = (ENGINE, OPPONENT)
_GNUGO_RULES = {CHINESE: "--chinese-rules --capture-all-dead --positional-superko",
                JAPANESE: "--japanese-rules"}


@dataclass(frozen=True)
class Settings:
    engine: str
    opponent: str
    referee: str
    size: int
    rules: str
    komi: float
    handicap: int
    colour: str
    opening_moves: int
    move_limit: int
    time: str | None
    time_left: bool

    @property
    def superko(self) -> bool:
        return self.rules == CHINESE

    def expand(self, command: str, seed: int) -> list[str]:
        """The words of a command, with `{gnugo}` and `{seed}` filled in."""
        gnugo = f"gnugo --mode gtp --seed {{seed}} {_GNUGO_RULES[self.rules]}"
        return split_command(command.replace("{gnugo}", gnugo).replace("{seed}", str(seed)))
