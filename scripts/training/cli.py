"""The command line of scripts/train-network."""

import argparse
import multiprocessing
import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch

from harness.program import UserError, note, positive_number, whole_number
from harness.storage import write_bytes, write_text
from training import checks, fitting, labelling, model, weights_file
from training.fitting import Fit
from training.run_folder import RunFolder
from training.samples import Sampler
from training.teacher import Teacher

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
STEPS_FOR_A_LABEL_FILE = 700
# Labels are all made in this first share of the run, so that the last ones are used too.
LABELLING_SHARE = 0.7


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="train-network", description="Trains the network, on two cores.")
    parser.add_argument("folder", type=Path, help="for the run's files; if it holds some, resume")
    parser.add_argument("--steps", type=whole_number(1), default=29000, metavar="N",
                        help="(default: %(default)s)")
    parser.add_argument("--start-from", type=Path, metavar="FILE",
                        help="go on from these weights, such as ai/network/weights.bin")
    parser.add_argument("--pace", type=positive_number, default=1.0, metavar="X",
                        help="multiplies the learning rates; lower it for a short run "
                        "with --start-from (default: 1)")
    parser.add_argument("--blocks", type=whole_number(1, 40), default=6, metavar="N",
                        help="residual blocks of a new network (default: %(default)s)")
    parser.add_argument("--channels", type=whole_number(16), default=48, metavar="N",
                        help="must equal kChannels in ai/network/network.h (default: %(default)s)")
    parser.add_argument("--games", type=Path, default=SHARED / "games", metavar="FOLDER",
                        help="(default: ../shared/games)")
    parser.add_argument("--teacher", type=Path, default=SHARED / "referee/b6c96.bin.gz",
                        metavar="FILE", help="(default: ../shared/referee/b6c96.bin.gz)")
    parser.add_argument("--sampler", type=Path, default=ROOT / "build/sample_positions",
                        metavar="PROGRAM", help="(default: build/sample_positions)")
    return parser.parse_args(arguments)


def prepare(options: argparse.Namespace) -> Sampler:
    """A resumed run must not repeat the samples that it has seen, so there is no fixed seed."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.seed()
    return Sampler(options.sampler, random.Random())


def label_in_step(options: argparse.Namespace) -> None:
    """Keeps pace with the trainer, since a better network finds better positions."""
    sampler, run, teacher = prepare(options), RunFolder(options.folder), Teacher(options.teacher)
    labeller = labelling.Labeller(run, options.games, teacher, sampler)
    for number in range(options.steps // STEPS_FOR_A_LABEL_FILE):
        while run.saved_step() <= number * STEPS_FOR_A_LABEL_FILE * LABELLING_SHARE:
            time.sleep(2)
        labeller.make_files(number)


def starting_point(options: argparse.Namespace, run: RunFolder) -> Fit:
    if run.checkpoint.exists():
        return Fit.load(run.checkpoint)
    if options.start_from:
        return Fit(weights_file.read(options.start_from))
    return Fit(model.new_weights(options.channels, options.blocks))


def main(arguments: Sequence[str]) -> int:
    options = parse(arguments)
    sampler, run = prepare(options), RunFolder(options.folder)
    teacher = Teacher(options.teacher)  # A bad one is reported before anything is written.
    if not options.games.is_dir():
        raise UserError(f"{options.games} is not a folder")
    fit = starting_point(options, run)
    run.path.mkdir(parents=True, exist_ok=True)
    if options.start_from and fit.step == 0:
        # Steps without labels would undo what it has learnt from the teacher.
        write_bytes(run.network, options.start_from.read_bytes())
        labelling.Labeller(run, options.games, teacher, sampler).make_files(0)
    labeller = multiprocessing.get_context("spawn").Process(
        target=label_in_step, args=[options], daemon=True)
    labeller.start()
    for _ in fitting.train(fit, run, options.games, sampler, options.steps, options.pace):
        if labeller.exitcode:
            raise UserError("labelling has failed")
    labeller.terminate()
    write_text(run.reference, checks.reference_outputs(fit.average, sampler, run.network))
    for line in checks.held_out_figures(options.games, sampler, run.network):
        print(line)
    note(f"The weights are in {run.network}")
    return 0
