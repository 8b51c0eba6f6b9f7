"""Files that an interruption never leaves half written, and versioned JSON in them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from harness.program import UserError

VERSION = 1
Stored = TypeVar("Stored")


def write_bytes(path: Path, data: bytes) -> None:
    # The next write takes over a draft that a killed program has left.
    unfinished = path.with_name(f".{path.name}.draft")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8", errors="replace"))


def save(path: Path, kind: str, fields: dict[str, Any]) -> None:
    write_text(path, json.dumps({"format": kind, "version": VERSION, **fields}) + "\n")


def load(path: Path, kind: str, build: Callable[..., Stored]) -> Stored:
    """Calls `build` with the stored fields as keyword arguments."""
    try:
        fields = json.loads(path.read_bytes())
        if not isinstance(fields, dict) or fields.pop("format", None) != kind:
            raise UserError(f"{path} is not a {kind} file")
        if (version := fields.pop("version")) != VERSION:
            raise UserError(f"{path} has version {version}; this program reads version {VERSION}")
        return build(**fields)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise UserError(f"{path} is damaged: {error}") from error
