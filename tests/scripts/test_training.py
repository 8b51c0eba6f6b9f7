"""These need PyTorch, which only training does; they skip without it."""

import pytest

torch = pytest.importorskip("torch", reason="PyTorch is not installed")

from tools import SCRIPTS  # noqa: E402
from training import model, samples, weights_file  # noqa: E402

WEIGHTS = SCRIPTS.parent / "ai/network/weights.bin"


def reference_batches():
    lines = (SCRIPTS.parent / "tests/ai/network/trainer_outputs.txt").read_text().splitlines()
    for heading, planes, policy in zip(lines[::4], lines[1::4], lines[2::4]):
        size, skill = map(int, heading.split())
        yield {"planes": torch.tensor(list(map(int, planes.split()))).int().view(1, size, size),
               "skill": torch.tensor([skill]),
               "policy": torch.tensor(list(map(float, policy.split()))).view(1, size, size)}


def distance(weights, batch):
    policy = model.forward(weights, batch["planes"], batch["skill"]).policy
    return (policy - batch["policy"].flatten(1)).abs().mean()


def test_training_can_go_on_from_the_built_in_weights(tmp_path):
    weights, batches = weights_file.read(WEIGHTS), list(reference_batches())
    assert max(distance(weights, batch) for batch in batches) < 0.15
    (tmp_path / "again").write_bytes(weights_file.to_bytes(weights, batches))
    again = weights_file.read(tmp_path / "again")
    assert max(distance(again, batch) for batch in batches) < 0.2


def test_the_eight_symmetries_differ_and_turn_all_maps_alike():
    points = torch.arange(9).view(1, 3, 3)
    views = [samples.turned({"planes": points, "policy": points}, turn) for turn in range(8)]
    assert len({str(view["planes"]) for view in views}) == 8
    assert all(view["planes"].equal(view["policy"]) for view in views)
