"""What makes a GPU fast on so small a network: fused kernels, and whole steps as one graph."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

import torch
from torch import Tensor

Function = TypeVar("Function", bound=Callable[..., Any])

# Each shape is compiled anew, which only the common ones repay.
COMPILED_SIZES = (9, 19)
LEAST_COMPILED_BATCH = 256
MOST_COMPILATIONS = 128
# Compiling and choosing algorithms must be over before a step is recorded.
STEPS_BEFORE_RECORDING = 3


def set_up() -> None:
    torch.backends.cudnn.benchmark = torch.backends.cuda.matmul.allow_tf32 = True
    if hasattr(torch, "compile"):
        from torch import _dynamo
        _dynamo.config.cache_size_limit = MOST_COMPILATIONS


@contextlib.contextmanager
def mixed_precision(device: torch.device, kind: torch.dtype) -> Iterator[None]:
    """On a GPU. Most processors are faster in float32."""
    with (torch.autocast("cuda", kind, cache_enabled=False) if device.type == "cuda"
          else contextlib.nullcontext()):
        yield


def is_worth_compiling(maps: Tensor) -> bool:
    return bool(maps.is_cuda and hasattr(torch, "compile") and maps.shape[1] in COMPILED_SIZES
                and len(maps) >= LEAST_COMPILED_BATCH)


def fused(function: Function) -> Function:
    """Its first argument must be [position][row]..., by which it is compiled or not."""
    @functools.cache
    def compiled() -> Any:
        return torch.compile(function, dynamic=False)

    @functools.wraps(function)
    def run(maps: Tensor, *rest: Any) -> Any:
        return (compiled() if is_worth_compiling(maps) else function)(maps, *rest)

    return cast(Function, run)


class Replayed:
    """Calls `step`, until a GPU can replay its kernels without it.

    So the step must never wait for the device, and all that differs between its calls must lie in
    tensors that are changed in place.
    """

    def __init__(self, step: Callable[[], None], device: torch.device) -> None:
        self._step = step
        self._stream = torch.cuda.Stream() if device.type == "cuda" else None
        self._graph: torch.cuda.CUDAGraph | None = None
        self._calls = 0

    def __call__(self) -> None:
        self._calls += 1
        if self._stream is None:
            self._step()
        elif self._calls <= STEPS_BEFORE_RECORDING:
            self._stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self._stream):
                self._step()
            torch.cuda.synchronize()
        else:
            if self._graph is None:
                self._graph = torch.cuda.CUDAGraph()
                with torch.cuda.graph(self._graph, stream=self._stream):
                    self._step()
            self._graph.replay()
