"""The flags of scripts/train-network."""

import argparse
import math
import random
from collections.abc import Sequence
from pathlib import Path

import torch

from harness.program import positive_number, whole_number
from training.losses import DEFAULT_VALUE_WEIGHT
from training.model import POOLED_CHANNELS, Shape
from training.weights_file import MOST_BLOCKS

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
STRONG_STEPS, FIGHT_STEPS = 145_000, 20_000
MOST_TIMED_STEPS = 10_000_000
HUMAN_SHARE_OF_STEPS = 0.075
CPU_BATCH_SIZE, GPU_BATCH_SIZE = 28, 896


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="train-network", description="Trains the strong network from its teacher, and then "
        "the human one from people's moves. docs/contributing/training.md describes how.")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("folder", type=Path, nargs="?",
                      help="for the run's files; if it holds some, resume")
    task.add_argument("--export", type=Path, nargs=2, metavar=("FROM", "TO"),
                      help="only write the weights in FROM as a .bin file for the engine")
    parser.add_argument("--fights", action="store_true",
                        help="train the network for local fights instead, on the processor")
    _add_training(parser)
    _add_shape(parser)
    _add_resources(parser)
    options = parser.parse_args(arguments)
    is_timed = math.isfinite(options.minutes)
    if options.fights and is_timed:
        parser.error("--minutes does not go with --fights")
    if options.save_every is None:
        options.save_every = 2000 if is_timed else 250
    if options.steps is None:
        options.steps = (FIGHT_STEPS if options.fights else MOST_TIMED_STEPS if is_timed
                         else STRONG_STEPS)
    if options.steps == 0 and options.human_steps is None:
        parser.error("--steps 0 needs --human-steps")
    if options.human_steps is None:
        options.human_steps = max(1, round(HUMAN_SHARE_OF_STEPS * options.steps))
    return options


def _add_training(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("training").add_argument
    add("--steps", type=whole_number(0), metavar="N",
        help=f"(default: {STRONG_STEPS} of the strong network, or {FIGHT_STEPS} with --fights)")
    add("--human-steps", type=whole_number(0), metavar="N", help="(default: 7.5%% of --steps)")
    add("--minutes", type=positive_number, default=math.inf, metavar="M",
        help="make as many steps as fit this time, for both networks together")
    add("--batch", type=whole_number(2), metavar="N",
        help=f"positions a step (default: {GPU_BATCH_SIZE} on a GPU, else {CPU_BATCH_SIZE})")
    add("--start-from", type=Path, metavar="FILE",
        help="go on from a strong network's .bin or .pt, such as ai/network/strong.bin; with "
        "--fights, that is the default, and a network for fights will do too")
    add("--pace", type=positive_number, default=1.0, metavar="X",
        help="multiplies the learning rates; lower it for a short run with --start-from "
        "(default: 1)")
    add("--value-weight", type=positive_number, default=DEFAULT_VALUE_WEIGHT, metavar="X",
        help="of the chance to win and the margin, against the policy (default: %(default)s)")
    add("--seed", type=whole_number(0), default=random.getrandbits(63), metavar="N",
        help="(default: a random one)")
    add("--save-every", type=whole_number(1), metavar="N",
        help="steps between checkpoints (default: 250, or 2000 with --minutes)")
    add("--held-out-moves", type=whole_number(0), default=1000, metavar="N",
        help="to measure the finished networks on, for each of two sizes (default: %(default)s)")


def _add_shape(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the shape of a new network").add_argument
    add("--blocks", type=whole_number(1, MOST_BLOCKS), default=Shape().blocks, metavar="N",
        help="(default: %(default)s)")
    add("--channels", type=whole_number(16), default=Shape().trunk, metavar="N",
        help="of the trunk (default: %(default)s)")
    add("--bottleneck", type=whole_number(3 * POOLED_CHANNELS), default=Shape().bottleneck,
        metavar="N", help="channels inside a block (default: %(default)s)")


def _add_resources(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("data and machine").add_argument
    add("--games", type=Path, default=SHARED / "games", metavar="FOLDER",
        help="(default: ../shared/games)")
    add("--problems", type=Path, default=SHARED / "problems/graded-train.sgf.xz", metavar="FILE",
        help="for --fights (default: ../shared/problems/graded-train.sgf.xz)")
    add("--teacher", type=Path, default=SHARED / "referee/b7c96-transformer.bin.gz",
        metavar="FILE", help="(default: ../shared/referee/b7c96-transformer.bin.gz)")
    add("--sampler", type=Path, default=ROOT / "build/sample_positions", metavar="PROGRAM",
        help="(default: build/sample_positions)")
    add("--device", choices=("cpu", "cuda"), help="(default: cuda if there is one)")
    add("--threads", type=whole_number(1), default=torch.get_num_threads(), metavar="N",
        help="(default: one for each core)")
    add("--memory", type=whole_number(1), metavar="MB",
        help="for labelled positions (default: half of a GPU's, else 1000)")
