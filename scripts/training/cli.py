"""What scripts/train-network does: a whole run, or one export."""

import argparse
from collections.abc import Sequence

import torch

from harness.program import UserError, note
from harness.storage import write_bytes, write_text
from training import fight_trainer, gpu, model, trainer, weights_file
from training.held_out import prediction_rates
from training.labelling import HumanGames, TeacherGames
from training.model import Shape, Weights
from training.options import CPU_BATCH_SIZE, GPU_BATCH_SIZE, ROOT, parse
from training.reference import reference_outputs
from training.run_folder import Checkpoint, RunFolder
from training.sampler import Sampler, game_files
from training.teacher import Teacher
from training.trainer import Length, Settings

# The rest is for starting up, and for measuring the results.
STRONG_SHARE_OF_TIME, HUMAN_SHARE_OF_TIME = 0.88, 0.08


def main(arguments: Sequence[str]) -> int:
    options = parse(arguments)
    if options.export:
        source, target = options.export
        write_bytes(target, weights_file.to_bytes(weights_file.read(source)))
        return 0
    settings, folder = _set_up_device(options), RunFolder(options.folder)
    if folder.path.exists() and not folder.path.is_dir():
        raise UserError(f"{folder.path} is not a folder")
    if options.fights:
        _train_fights(options, settings, folder)
        return 0
    # Bad data is reported before anything is written.
    with Sampler(options.sampler) as held_out:
        if options.held_out_moves:
            held_out.load_games(game_files(options.games, "test"))
        networks = _train_both(options, settings, folder)
        for name, weights in networks.items():
            folder.export(name, weights)
        rounded = {name: model.rounded(weights) for name, weights in networks.items()}
        write_text(folder.path / "trainer_outputs.txt",
                   reference_outputs(rounded, held_out.describe))
        if options.held_out_moves:
            for line in prediction_rates(rounded, held_out, options.held_out_moves,
                                         settings.device):
                print(line)
    note(f"The weights are in {folder.path / 'strong.bin'} and {folder.path / 'human.bin'}")
    return 0


def _set_up_device(options: argparse.Namespace) -> Settings:
    if options.device == "cuda" and not torch.cuda.is_available():
        raise UserError("this PyTorch finds no CUDA device")
    on_gpu = options.device != "cpu" and torch.cuda.is_available()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)  # They would slow a processor many times over.
    if on_gpu:
        gpu.set_up()
    default_bytes = torch.cuda.get_device_properties(0).total_memory / 2 if on_gpu else 1e9
    return Settings(
        device=torch.device("cuda" if on_gpu else "cpu"),
        batch_size=options.batch or (GPU_BATCH_SIZE if on_gpu else CPU_BATCH_SIZE),
        buffer_bytes=options.memory * 1e6 if options.memory else default_bytes, pace=options.pace,
        value_weight=options.value_weight, save_every=options.save_every, seed=options.seed)


def _first_weights(options: argparse.Namespace) -> Weights:
    if not options.start_from:
        torch.manual_seed(options.seed % 2 ** 63)
        return model.random_weights(Shape(options.channels, options.bottleneck, options.blocks))
    weights = weights_file.read(options.start_from)
    if model.shape_of(weights).modes != model.STRONG_MODES:
        raise UserError(f"{options.start_from} is a human network, and a run starts from a strong "
                        "one; with --steps 0 it trains only the human one")
    return weights


def _train_fights(options: argparse.Namespace, settings: Settings, folder: RunFolder) -> None:
    start = folder.load("fight")
    if start is None:
        torch.manual_seed(options.seed % 2 ** 63)
        weights = weights_file.read(options.start_from or ROOT / "ai/network/strong.bin")
        is_for_fights = model.shape_of(weights).modes == model.FIGHT_MODES
        start = Checkpoint(weights if is_for_fights else model.fight_from_strong(weights))
    else:
        note(f"Resuming the run in {folder.path}")
    problems = fight_trainer.read_problems(options.problems)
    # Half of the threads play while the others learn.
    torch.set_num_threads(max(1, options.threads // 2))
    with (Sampler(options.sampler, max(1, options.threads // 2)) as sampler,
          Sampler(options.sampler) as held_out):
        sampler.load_games(game_files(options.games, "train"))
        folder.export("fight", fight_trainer.train(start, options.steps, problems, sampler,
                                                   held_out, settings, folder))
    note(f"The weights are in {folder.path / 'fight.bin'}")


def _train_both(options: argparse.Namespace, settings: Settings,
                folder: RunFolder) -> dict[str, Weights]:
    strong = folder.load("strong") or Checkpoint(_first_weights(options))
    human = folder.load("human")
    if strong.step:
        note(f"Resuming the run in {folder.path}")
    with Sampler(options.sampler, options.threads) as sampler:
        teacher_games = TeacherGames(sampler, Teacher(options.teacher, settings.device),
                                     settings.batch_size, settings.device)
        sampler.load_games(game_files(options.games, "train"))
        strong = trainer.train(trainer.STRONG, strong,
                               Length(options.steps, STRONG_SHARE_OF_TIME * 60 * options.minutes),
                               teacher_games, settings, folder)
        if strong.step == 0:  # The folder must say what its human network starts from.
            folder.save("strong", strong)
        if human is None or human.strong_step != strong.step:
            human = Checkpoint(model.human_from_strong(strong.weights), strong_step=strong.step)
        human_games = HumanGames(sampler, 4 * settings.batch_size, settings.device)
        human = trainer.train(trainer.HUMAN, human,
                              Length(options.human_steps,
                                     HUMAN_SHARE_OF_TIME * 60 * options.minutes),
                              human_games, settings, folder)
    return {"strong": strong.weights, "human": human.weights}
