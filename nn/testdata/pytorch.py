"""Writes pytorch.json: what PyTorch and NumPy give for the cases that package nn tests.

    python3 pytorch.py > pytorch.json
"""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, optim
from torch.nn import functional

SIZES = [3, 5, 3]
ROWS, BATCH, EPOCHS, RATE = 7, 3, 4, 0.05

ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
    "relu": torch.relu,
    "leaky-relu": functional.leaky_relu,
    "silu": functional.silu,
    "sin": torch.sin,
    "linear": lambda z: z,
    "softmax": partial(torch.softmax, dim=1),
}
OPTIMIZERS: dict[str, Callable[..., optim.Optimizer]] = {
    "sgd": optim.SGD,
    "momentum": partial(optim.SGD, momentum=0.9),
    "nesterov": partial(optim.SGD, momentum=0.9, nesterov=True),
    "adagrad": optim.Adagrad,
    "rmsprop": optim.RMSprop,
    "adam": optim.Adam,
}

np.random.seed(7)
X, Y = torch.tensor(np.random.randn(ROWS, SIZES[0])), torch.tensor(np.random.rand(ROWS, SIZES[-1]))


def flat(tensors: Iterable[Tensor]) -> list[float]:
    return torch.cat([t.flatten() for t in tensors]).tolist()


def train(
    hidden: str = "tanh",
    output: str = "sigmoid",
    loss: str = "squared",
    optimizer: str = "sgd",
    schedule: str = "constant",
    l1: float = 0,
    l2: float = 0,
) -> dict[str, Any]:
    np.random.seed(1)
    shapes = [(SIZES[0], SIZES[1]), (SIZES[1],), (SIZES[1], SIZES[2]), (SIZES[2],)]
    w1, b1, w2, b2 = params = [torch.tensor(np.random.randn(*s), requires_grad=True) for s in shapes]

    def mean_loss(x: Tensor, y: Tensor) -> Tensor:
        z = ACTIVATIONS[hidden](x @ w1 + b1) @ w2 + b2
        if loss == "squared":
            return functional.mse_loss(ACTIVATIONS[output](z), y, reduction="sum") / (2 * len(x))
        if output == "sigmoid":
            return functional.binary_cross_entropy_with_logits(z, y, reduction="sum") / len(x)
        return functional.cross_entropy(z, y)

    stepper = OPTIMIZERS[optimizer]([{"params": [w1, w2], "weight_decay": l2}, {"params": [b1, b2]}], lr=RATE)
    scheduler = optim.lr_scheduler.LambdaLR(stepper, lambda e: 1 / (1 + e / 1000) if schedule == "decay" else 1)
    for _ in range(EPOCHS):
        for x, y in zip(X.split(BATCH), Y.split(BATCH)):
            stepper.zero_grad()
            (mean_loss(x, y) + l1 * (w1.abs().sum() + w2.abs().sum())).backward()
            stepper.step()
        scheduler.step()
    config = {"loss": loss, "optimizer": optimizer, "schedule": schedule, "l1": l1, "l2": l2}
    return {"hidden": hidden, "output": output, "config": config, "loss": mean_loss(X, Y).item(), "params": flat(params)}


cases = [train(hidden=f) for f in ACTIVATIONS if f != "softmax"]
cases += [train(output=f) for f in ACTIVATIONS if f != "sigmoid"]
cases += [train(output=f, loss="cross-entropy") for f in ("sigmoid", "softmax")]
cases += [train(optimizer=o) for o in OPTIMIZERS if o != "sgd"]
cases += [train(optimizer=o, schedule="decay", l1=0.03, l2=0.1) for o in OPTIMIZERS]
cases += [train(l1=0.03), train(l2=0.1)]

draws = []
for seed in (0, 2**32 - 1):
    for init, method in (("uniform", "rand"), ("normal", "randn")):
        draws.append({"init": init, "seed": seed, "values": getattr(np.random.RandomState(seed), method)(9).tolist()})

reference = {
    "versions": f"torch {torch.__version__}, numpy {np.__version__}",
    "sizes": SIZES, "batch": BATCH, "epochs": EPOCHS, "rate": RATE, "x": X.tolist(), "y": Y.tolist(),
    "draws": draws, "cases": cases,
}
print(json.dumps(reference).replace(' {"hidden"', '\n{"hidden"'))
