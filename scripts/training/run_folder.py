"""The files of one training run. All but the log are replaced whole, so it can stop at any time."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.program import UserError
from harness.storage import write_bytes
from training import weights_file
from training.model import Weights

CHECKPOINT_VERSION = 2


@dataclass(frozen=True)
class Checkpoint:
    weights: Weights
    step: int = 0
    optimiser: dict[str, Any] | None = None
    seconds: int = 0  # Spent on it so far. PyTorch 1.13 cannot safely load a float.
    strong_step: int = 0  # For the human network: how far the one that it started from had got.


@dataclass(frozen=True)
class RunFolder:
    """A network's name is "strong" or "human"."""
    path: Path

    def load(self, network: str) -> Checkpoint | None:
        if (self.path / "checkpoint.pt").exists():
            raise UserError(f"{self.path} holds a run of an older network; name another folder")
        file = self._checkpoint_file(network)
        if not file.exists():
            return None
        try:
            fields = dict(weights_file.load_tensors(file.read_bytes()))
            if fields.pop("version", None) != CHECKPOINT_VERSION:
                raise ValueError("it is not a checkpoint of this version")
            return Checkpoint(weights=weights_file.checked(fields.pop("weights", None)), **fields)
        except (ValueError, TypeError) as error:
            raise UserError(f"cannot resume from {file}: {error}") from error

    def save(self, network: str, checkpoint: Checkpoint) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        weights_file.save_tensors(self._checkpoint_file(network),
                                  {"version": CHECKPOINT_VERSION, **vars(checkpoint)})
        self.export(network, checkpoint.weights)

    def export(self, network: str, weights: Weights) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        weights_file.save_tensors(self.path / f"{network}.pt", weights)
        write_bytes(self.path / f"{network}.bin", weights_file.to_bytes(weights))

    def log(self, line: str) -> None:
        with (self.path / "training.log").open("a") as log:
            print(line, file=log)

    def _checkpoint_file(self, network: str) -> Path:
        return self.path / f"{network}.checkpoint"
