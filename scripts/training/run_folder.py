"""The files of one training run. Each is replaced whole, so a run can stop at any moment."""

import io
from dataclasses import dataclass
from pathlib import Path

import torch

from harness.storage import write_bytes


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def checkpoint(self) -> Path:
        return self.path / "checkpoint.pt"

    @property
    def network(self) -> Path:
        """The latest weights, in the engine's format."""
        return self.path / "weights.bin"

    @property
    def reference(self) -> Path:
        return self.path / "trainer_outputs.txt"

    def saved_step(self) -> int:
        return int(torch.load(self.checkpoint)["step"]) if self.checkpoint.exists() else 0

    def labels(self, size: int, number: int) -> Path:
        return self.path / f"labels-{size}-{number:05}.pt"

    def label_files(self, size: int) -> list[Path]:
        return sorted(self.path.glob(f"labels-{size}-*.pt"))


def save_tensors(file: Path, contents: object) -> None:
    buffer = io.BytesIO()
    torch.save(contents, buffer)
    write_bytes(file, buffer.getvalue())
