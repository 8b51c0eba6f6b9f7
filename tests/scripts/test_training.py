"""The trainer's parts, and whole runs on tiny inputs. They skip without PyTorch."""

import gzip
import lzma
import os
import random
import subprocess
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
pytest.importorskip("tqdm", reason="tqdm is not installed")

from harness.program import UserError  # noqa: E402
from tools import SCRIPTS  # noqa: E402
from training import cli, losses, model, reference, trainer, weights_file  # noqa: E402
from training.labelling import TeacherGames, legal_moves  # noqa: E402
from training.optimiser import Optimiser, orthogonalise, rate_share  # noqa: E402
from training.replay_buffer import ReplayBuffer  # noqa: E402
from training.run_folder import RunFolder  # noqa: E402
from training.sampler import Sampler, game_files  # noqa: E402
from training.teacher import Teacher  # noqa: E402

ROOT = SCRIPTS.parent
SAMPLER = Path(os.environ.get("TOBI", ROOT / "build/tobi")).with_name("sample_positions")
REFEREE = ROOT.parent / "shared/referee"
CPU = torch.device("cpu")
TINY = model.Shape(trunk=16, blocks=1)
OPENING = "(;SZ[9]RU[{}]KM[{}];B[ee];W[gc];B[cg];W[gf];B[dc])"


@pytest.fixture(autouse=True)
def repeatable() -> None:
    torch.set_num_threads(1)
    torch.manual_seed(1)
    random.seed(1)


def random_katago_network() -> bytes:
    """Version 8, with four channels and no blocks."""
    def layer(heading: str, *counts: int) -> bytes:
        return f"name {heading} ".encode() + b"".join(
            b"@BIN@" + (torch.rand(count) / 2).numpy().tobytes() + b"\n" for count in counts)

    def convolution(inputs: int, outputs: int) -> bytes:
        return layer(f"1 1 {inputs} {outputs} 1 1", inputs * outputs)

    def linear(inputs: int, outputs: int) -> bytes:
        return layer(f"{inputs} {outputs}", inputs * outputs)

    def affine(inputs: int, outputs: int) -> bytes:
        return linear(inputs, outputs) + layer(str(outputs), outputs)

    name, norm = layer(""), layer("4 1.0 0 0", 4, 4) + layer("")
    return gzip.compress(b"".join([
        layer("8 22 19"), layer("0 4 4 4 4 4"), convolution(22, 4), linear(19, 4), norm,
        name, convolution(4, 4), convolution(4, 4), norm, linear(12, 4), norm, convolution(4, 1),
        linear(12, 1),
        name, convolution(4, 4), norm, affine(12, 4), name, affine(4, 3), affine(4, 4),
        convolution(4, 1)]))


@pytest.fixture
def data(tmp_path: Path) -> Path:
    """A folder with one game in each collection, and a teacher."""
    for part in ("train", "test"):
        for file, size in zip(game_files(tmp_path, part), (19, 19, 9)):
            moves = "".join(f";B[{x}{y}];W[{y}{x}]" for x in "abc" for y in "efgh")
            file.write_bytes(lzma.compress(f"(;SZ[{size}]BR[5k]WR[2d]{moves})\n".encode(),
                                           preset=0))
    (tmp_path / "teacher.bin.gz").write_bytes(random_katago_network())
    return tmp_path


@pytest.fixture
def short_references(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(reference, "CASES", [case._replace(moves=2) for case in reference.CASES])


def tiny_run(data: Path, *flags: object) -> list[str]:
    return list(map(str, [
        data / "run", "--games", data, "--teacher", data / "teacher.bin.gz", "--sampler", SAMPLER,
        "--channels", 16, "--blocks", 1, "--batch", 2, "--threads", 1, "--device", "cpu",
        "--held-out-moves", 3, "--seed", 1, *flags]))


def describe(sgf: str) -> model.Batch:
    with Sampler(SAMPLER) as sampler:
        return sampler.describe(sgf)


def logged_steps(run: Path) -> list[str]:
    return [line.split(";")[0] for line in (run / "training.log").read_text().splitlines()]


def test_the_built_in_weights_give_the_reference_outputs() -> None:
    lines = (ROOT / "tests/ai/network/trainer_outputs.txt").read_text().splitlines()
    assert len(lines) == 7 * len(reference.CASES)
    for heading, *rows in zip(*[iter(lines)] * 7):
        network, size, mode = heading.split()
        batch = {name: torch.tensor(list(map(int, row.split()))).int().view(1, int(size), -1)
                 for name, row in zip(("planes", "chains", "groups"), rows)}
        found = model.forward(weights_file.read(ROOT / f"ai/network/{network}.bin"),
                              batch | {"mode": torch.tensor([int(mode)])})
        policy, ownership, summary = (torch.tensor(list(map(float, row.split())))
                                      for row in rows[3:])
        # Another processor sums in another order, and so rounds a few activations the other way.
        assert (found.policy[0, :-1] - policy).abs().mean() < 0.1
        assert (found.ownership[0].tanh() - ownership).abs().mean() < 0.01
        assert float(found.margin) == pytest.approx(float(summary[1]), abs=1)


def test_the_file_holds_the_rounded_weights_in_the_documented_layout(tmp_path: Path) -> None:
    weights = model.random_weights(TINY)
    weights["entry.w"][0] = torch.tensor([-126.0, 2.0, 5.0] + [0.0] * 285)
    weights_file.save_tensors(tmp_path / "in.pt", weights)
    assert cli.main(["--export", str(tmp_path / "in.pt"), str(tmp_path / "out.bin")]) == 0
    written = (tmp_path / "out.bin").read_bytes()
    assert written[:27] == b"TOBINET2\x10\0\0\0\x30\0\0\0\1\0\0\0\2\0\0\0\xc1\1\2"
    assert written[24 + 16 * 288:][:4] == b"\0\0\0\x40"  # A step of 2.
    again = weights_file.read(tmp_path / "out.bin")
    assert all(again[name].equal(values) for name, values in model.rounded(weights).items())


def test_damaged_weights_are_refused(tmp_path: Path) -> None:
    weights, file = model.random_weights(TINY), tmp_path / "weights"
    good = weights_file.to_bytes(weights)
    for damaged, cause in [(good[:-1], "cut short"), (good + b"x", "goes on"),
                           (good[:-4] + b"\xff" * 4, "summary.b is not finite"),
                           (good[:16] + b"\xff" * 4 + good[20:], "blocks=-1"),
                           (b"TOBINET1", "another version"), (b"text", "unknown format")]:
        file.write_bytes(damaged)
        with pytest.raises(UserError, match=cause):
            weights_file.read(file)
    weights_file.save_tensors(file, weights | {"head.b1": torch.zeros(3)})
    with pytest.raises(UserError, match="head.b1 has size"):
        weights_file.read(file)


def test_a_skill_lies_between_two_rows() -> None:
    shares = model.mode_shares(torch.tensor([0, 2, 38, 39]), model.HUMAN_MODES)
    assert shares.tolist() == [[1] + [0] * 8, [0.75, 0.25] + [0] * 7, [0] * 7 + [1, 0],
                               [0] * 8 + [1]]


def test_padding_and_other_positions_do_not_change_the_outputs() -> None:
    weights = model.rounded(model.random_weights(TINY))
    small, large = describe("(;SZ[5];B[cc];W[bc])"), describe(OPENING.format("Chinese", 7.5))
    both = {name: torch.cat([large[name], torch.nn.functional.pad(small[name], (0, 4, 0, 4))])
            for name in ("planes", "chains", "groups")} | {"mode": small["mode"].repeat(2)}
    alone, padded = model.forward(weights, small), model.forward(weights, both)
    assert padded.policy[1, :-1].view(9, 9)[:5, :5].flatten().allclose(alone.policy[0, :-1],
                                                                       atol=0.02)
    assert float(padded.margin[1]) == pytest.approx(float(alone.margin), abs=0.02)


def test_the_buffer_keeps_the_newest_positions_and_turns_all_maps_alike() -> None:
    buffer = ReplayBuffer(3, most_positions=2, most_bytes=1e6)
    for age in range(3):
        points = torch.arange(1, 5).view(1, 2, 2)
        buffer.add({"planes": points, "policy": 2 * points, "mode": torch.tensor([age])})
    batch = buffer.draw(200)
    assert set(batch["mode"].tolist()) == {1, 2}
    assert len(batch["planes"].unique(dim=0)) == 8
    assert batch["policy"].equal(2 * batch["planes"])


def test_the_rate_warms_up_and_cools_down() -> None:
    assert [rate_share(step, 10000) for step in (199, 1000, 6000, 10000)] == [0.5, 1, 0.5, 0]


def test_muon_evens_out_singular_values() -> None:
    matrices = torch.randn(2, 24, 8) * torch.arange(1, 9)
    values = torch.linalg.svdvals(orthogonalise(matrices))
    assert 0.6 < values.min() and values.max() < 1.3


def test_steps_lower_the_losses_and_a_restored_optimiser_goes_the_same_way(data: Path) -> None:
    with Sampler(SAMPLER) as sampler:
        sampler.load_games(game_files(data, "train"))
        games = TeacherGames(sampler, Teacher(data / "teacher.bin.gz", CPU), 1, CPU)
        batch = games.label_size(5, 4)
    # This teacher likes all moves alike, as a new network does.
    favourite = torch.nn.functional.one_hot(batch["policy"].flatten(1).float().argmax(1), 25)
    batch |= {"policy": favourite.view(4, 5, 5), "pass": torch.zeros(4)}

    def step(weights: model.Weights, optimiser: Optimiser) -> dict[str, float]:
        loss = losses.loss(model.forward(model.rounded(weights), batch), batch, 0.6)
        loss.total.backward()
        optimiser.step(0.02)
        return {name: float(value.detach()) for name, value in loss.figures.items()}

    weights = {name: values.requires_grad_() for name, values in model.random_weights(TINY).items()}
    optimiser = Optimiser(weights, 0.01)
    first, *_, last = [step(weights, optimiser) for _ in range(30)]
    assert last["policy"] < 0.6 * first["policy"]
    assert last["ownership"] < 0.8 * first["ownership"]

    twin = {name: values.detach().clone().requires_grad_() for name, values in weights.items()}
    weights_file.save_tensors(data / "state", optimiser.state())
    restored = Optimiser(twin, 0.01)
    restored.restore(weights_file.load_tensors((data / "state").read_bytes()))
    step(weights, optimiser)
    step(twin, restored)
    assert all(twin[name].equal(weights[name]) for name in weights)


# As KataGo 1.17 answers `kata-raw-nn 0 0.6`: the best move and its chance, then White's lead and
# chance to win.
@pytest.mark.parametrize("network, rules, komi, move, chance, lead, win", [
    ("b7c96-transformer", "Chinese", 7.5, 23, 0.5469, 0.980, 0.9070),
    ("b7c96-transformer", "Japanese", 6.5, 23, 0.4941, 0.123, 0.6201),
    ("b6c96", "Japanese", 6.5, 22, 0.2917, 1.117, 0.5814)])
def test_the_teacher_agrees_with_katago(network: str, rules: str, komi: float, move: int,
                                        chance: float, lead: float, win: float) -> None:
    if not REFEREE.is_dir():
        pytest.skip("../shared/referee is absent")
    sample = describe(OPENING.format(rules, komi))
    found = Teacher(REFEREE / f"{network}.bin.gz", CPU).evaluate(sample["teacher_planes"],
                                                                 sample["teacher_globals"])
    policy = found.policy.masked_fill(~legal_moves(sample["planes"]), -torch.inf).softmax(1)
    assert int(policy.argmax()) == move
    assert [float(policy.max()), float(found.lead), float(found.win)] == pytest.approx(
        [chance, lead, win], abs=0.002)


@pytest.mark.usefixtures("short_references")
def test_the_same_command_resumes_an_interrupted_run(data: Path, monkeypatch: pytest.MonkeyPatch,
                                                     capsys: pytest.CaptureFixture[str]) -> None:
    arguments, run = tiny_run(data, "--steps", 4, "--save-every", 2), data / "run"

    def interrupted_rate(step: int, steps: int) -> float:
        if step == 3:
            raise KeyboardInterrupt
        return rate_share(step, steps)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "rate_share", interrupted_rate)
        cli.main(arguments)
    halfway = (run / "strong.bin").read_bytes()
    assert cli.main(arguments) == 0
    assert logged_steps(run) == ["strong 2", "strong 4", "human 1"]
    assert halfway != (run / "strong.bin").read_bytes()
    assert model.shape_of(weights_file.read(run / "human.bin")) == (16, 48, 1, 9)
    assert (run / "trainer_outputs.txt").read_text().startswith("strong 9 0\n")
    assert "of 3 held-out 9x9 moves" in capsys.readouterr().out

    # A finished run has nothing to do. A longer one makes its human network anew.
    assert cli.main(arguments) == 0
    assert cli.main([*arguments, "--steps", "5"]) == 0
    assert logged_steps(run)[3:] == ["strong 5", "human 1"]


@pytest.mark.usefixtures("short_references")
def test_a_timed_run_cools_down_and_ends_by_the_clock(data: Path,
                                                      monkeypatch: pytest.MonkeyPatch) -> None:
    length = trainer.Length(steps=10 ** 7, seconds=100)
    assert [length.rate_share(1000, time) for time in (10, 60, 100, 101)] == [1, 0.5, 0, 0]

    # A step looks at the clock twice.
    monkeypatch.setattr(trainer, "time", SimpleNamespace(monotonic=count(step=10).__next__))
    arguments = tiny_run(data, "--minutes", 1)
    assert cli.main(arguments) == 0
    assert cli.main(arguments) == 0
    assert logged_steps(data / "run") == ["strong 3", "human 1"]


def test_the_network_for_fights_learns_from_a_book_and_resumes(data: Path) -> None:
    problem = (b"(;SZ[9]PL[B]AB[ag:eg][eh][ei]AW[ah:dh][di]"
               b"(;B[bi];W[ai];B[ci]C[Right])(;B[ai];W[bi]C[Wrong]))\n")
    (data / "problems.sgf.xz").write_bytes(lzma.compress(2 * problem))
    run = data / "run"
    arguments = list(map(str, [run, "--fights", "--games", data, "--sampler", SAMPLER, "--problems",
                               data / "problems.sgf.xz", "--threads", 1, "--save-every", 1]))
    assert cli.main([*arguments, "--steps", "1"]) == 0
    first = (run / "fight.bin").read_bytes()
    assert cli.main([*arguments, "--steps", "3"]) == 0
    assert logged_steps(run) == ["fight 1", "fight 2", "fight 3"]
    assert first != (run / "fight.bin").read_bytes()
    assert model.shape_of(weights_file.read(run / "fight.bin")).modes == model.FIGHT_MODES


@pytest.mark.usefixtures("short_references")
@pytest.mark.parametrize("suffix", ["bin", "pt"])
def test_a_run_goes_on_from_given_weights(data: Path, suffix: str) -> None:
    first = model.random_weights(TINY._replace(trunk=24))
    RunFolder(data).export("strong", first)
    assert cli.main(tiny_run(data, "--steps", 1, "--pace", 0.1,
                             "--start-from", data / f"strong.{suffix}")) == 0
    change = weights_file.read(data / "run/strong.pt")["hidden"] - first["hidden"]
    assert 0 < change.abs().max() < 0.001


@pytest.mark.usefixtures("short_references")
def test_the_human_network_can_be_trained_alone_from_a_strong_one(data: Path) -> None:
    first = model.random_weights(TINY)
    RunFolder(data).export("strong", first)
    RunFolder(data).export("human", model.human_from_strong(first))
    arguments = tiny_run(data, "--steps", 0, "--human-steps", 1, "--start-from")
    with pytest.raises(UserError, match="is a human network"):
        cli.main([*arguments, str(data / "human.bin")])
    assert cli.main([*arguments, str(data / "strong.bin")]) == 0
    assert logged_steps(data / "run") == ["human 1"]
    assert (data / "run/strong.bin").read_bytes() == (data / "strong.bin").read_bytes()


@pytest.mark.parametrize("file, contents, cause", [
    ("teacher.bin.gz", gzip.compress(b"name 8 22 19"), "teacher.bin.gz .* cut short"),
    ("ranked-9x9-train.sgf.xz", lzma.compress(b"(;SZ[9])", preset=0), "9x9-train.* no line holds"),
    ("pro-19x19-test.sgf.xz", b"text", "cannot use .*pro-19x19-test"),
    ("run/strong.checkpoint", b"text", "cannot resume"),
    ("run/checkpoint.pt", b"", "older network")], ids=range(5))
def test_bad_data_is_named_and_nothing_is_written(data: Path, file: str, contents: bytes,
                                                  cause: str) -> None:
    (data / file).parent.mkdir(exist_ok=True)
    (data / file).write_bytes(contents)
    before = sorted(data.rglob("*"))
    with pytest.raises(UserError, match=cause):
        cli.main(tiny_run(data, "--steps", 1))
    assert sorted(data.rglob("*")) == before


def test_the_script_reports_an_error_in_one_line(tmp_path: Path) -> None:
    (tmp_path / "in").write_text("text")
    done = subprocess.run([SCRIPTS / "train-network", "--export", "in", "out"], cwd=tmp_path,
                          env=os.environ | {"PYTHON": sys.executable}, capture_output=True,
                          text=True)
    assert done.returncode == 2
    assert done.stderr == ("train-network: in holds no usable weights: it is damaged, or of an "
                           "unknown format\n")
    assert not (tmp_path / "out").exists()
