"""The training loop, for any kind of model.

Every random choice is seeded by the run's seed and its position, so a resumed run gives the
same weights as an uninterrupted one.
"""

import math
import signal
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
import torch
from rich.progress import Progress
from torch import Tensor

from belieftrack.models.runtime import Array
from belieftrack.training.allocator import reusing_memory
from belieftrack.training.checkpoint import Position, Run
from belieftrack.training.optimiser import Optimiser

E = TypeVar("E")

_SECONDS_PER_CHECKPOINT = 60


class Learner(Protocol[E]):
    """What the loop needs of a model."""

    @property
    def network(self) -> torch.nn.Module:
        """The weights being trained."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        """The optimiser's groups, each with its peak learning rate."""

    def length(self, example: E) -> int:
        """Roughly what an example costs."""

    def losses(self, examples: list[E], random: Random | None) -> Tensor:
        """Each example's negative log-probability; `random` is None in validation."""


@dataclass(frozen=True)
class Schedule:
    """How long and in what steps to train."""

    epochs: int | None = None  # by default `default_epochs`, or enough for `least_steps`
    default_epochs: int = 6
    least_steps: int = 400
    batch_size: int = 8
    warm_up: float = 0.06  # share of the run in which the learning rate rises; then it falls to 0
    patience: float = 0.4  # share of the run without a better validation score that ends it
    weight_decay: float = 0.01
    # Most turns are soon learned, and repeating them is most of the cost. An example whose last
    # loss was below `learned_loss` is seen in only `review_rate` of the epochs.
    learned_loss: float = 0.02
    review_rate: float = 0.25
    averaging_interval: int = 1  # in steps
    mixed_precision: bool = True  # use bf16 where the hardware has it


def collate(examples: Sequence[Mapping[str, Array]], device: torch.device) -> dict[str, Tensor]:
    """Stack named arrays into a batch, padding every axis with zeros."""
    batch = {}
    for name in examples[0]:
        arrays = [example[name] for example in examples]
        shape = np.max([array.shape for array in arrays], axis=0)
        padded = np.zeros((len(arrays), *shape), dtype=arrays[0].dtype)
        for row, array in zip(padded, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        batch[name] = torch.from_numpy(padded).to(device)
    return batch


class Trainer(Generic[E]):
    """Fits a learner, keeping the averaged weights that do best on validation data."""

    def __init__(
        self,
        learner: Learner[E],
        training: list[E],
        validation: list[E],
        schedule: Schedule,
        seed: int,
    ) -> None:
        self._learner, self._schedule, self._seed = learner, schedule, seed
        self._training = training
        self._validation = sorted(validation, key=learner.length)
        self._lengths = [learner.length(example) for example in training]
        steps_per_epoch = math.ceil(len(training) / schedule.batch_size)
        self._epochs = schedule.epochs or max(
            schedule.default_epochs, math.ceil(schedule.least_steps / steps_per_epoch)
        )
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        network = learner.network.to(self._device)
        groups = learner.parameter_groups()
        self._peak_rates = [group["lr"] for group in groups]
        optimiser = Optimiser(groups, weight_decay=schedule.weight_decay, fused=True)
        position = Position(latest_losses=[math.inf] * len(training))
        self._run = Run(network, optimiser, position, _copied(network.state_dict()))

    def fit(self, checkpoint: Path, progress: Progress, title: str = "Training") -> None:
        """Train, from `checkpoint` if it exists. Ctrl-C saves it and raises KeyboardInterrupt."""
        run = self._run
        if checkpoint.exists():
            run.restore(checkpoint)
            if not self._is_finished():
                progress.console.print(f"Resuming in epoch {run.position.epoch + 1}.")
        bar = progress.add_task(f"{title} on {self._device.type.upper()}", total=self._epochs)
        saved_at = time.monotonic()
        with _deferred_interrupt() as interrupted, _deterministic(self._device), reusing_memory():
            while not self._is_finished():
                self._advance()
                position = run.position
                if position.next_batch == len(position.batches):
                    self._finish_epoch()
                    progress.console.print(
                        f"Epoch {position.epoch} of {self._epochs}: expected share of validation "
                        f"turns wrong {position.validation_errors[-1]:.4f}"
                    )
                is_due = time.monotonic() - saved_at > _SECONDS_PER_CHECKPOINT
                if interrupted.is_set() or is_due or self._is_finished():
                    run.save(checkpoint, is_finished=self._is_finished())
                    saved_at = time.monotonic()
                if interrupted.is_set():
                    raise KeyboardInterrupt
                progress.update(bar, completed=self._share_done() * self._epochs)
        progress.update(bar, completed=self._epochs)
        run.network.load_state_dict(run.best_weights)
        run.network.cpu().eval()

    def _is_finished(self) -> bool:
        errors = self._run.position.validation_errors
        since_best = len(errors) - 1 - int(np.argmin(errors)) if errors else 0
        patience = max(2, self._schedule.patience * self._epochs)
        return len(errors) >= self._epochs or since_best >= patience

    def _share_done(self) -> float:
        position = self._run.position
        return (position.epoch + position.next_batch / (len(position.batches) or 1)) / self._epochs

    def _plan_epoch(self) -> list[list[int]]:
        position, schedule = self._run.position, self._schedule
        random = Random(f"{self._seed} {position.epoch}")
        chosen = [
            index
            for index, loss in enumerate(position.latest_losses)
            if loss > schedule.learned_loss or random.random() < schedule.review_rate
        ] or [random.randrange(len(self._training))]
        chosen.sort(key=lambda index: self._lengths[index] + random.uniform(0, 4))
        batches = _chunks(chosen, schedule.batch_size)
        random.shuffle(batches)
        return batches

    def _advance(self) -> None:
        run, position, warm_up = self._run, self._run.position, self._schedule.warm_up
        position.batches = position.batches or self._plan_epoch()
        indices = position.batches[position.next_batch]
        random = Random(f"{self._seed} {position.epoch} {position.next_batch}")
        torch.manual_seed(random.getrandbits(63))
        share = self._share_done() + 0.5 / len(position.batches) / self._epochs
        for group, peak in zip(run.optimiser.param_groups, self._peak_rates, strict=True):
            group["lr"] = peak * min(share / warm_up, (1 - share) / (1 - warm_up))

        run.network.train()
        losses = self._losses([self._training[index] for index in indices], random)
        losses.mean().backward()
        run.optimiser.clipped_step()
        for index, loss in zip(indices, losses.tolist(), strict=True):
            position.latest_losses[index] = loss
        position.next_batch += 1
        if (len(position.batches) - position.next_batch) % self._schedule.averaging_interval == 0:
            self._update_average()

    @torch.no_grad()
    def _update_average(self) -> None:
        """Average the weights over the run, each step counting by the square of its time.

        The average overfits wrong labels less than the latest weights do, and is what is kept.
        """
        run = self._run
        steps = min(self._schedule.averaging_interval, run.position.next_batch)
        step_share = steps / len(run.position.batches) / self._epochs
        pull = 1 - (1 - step_share / self._share_done()) ** 3
        for name, weight in run.network.named_parameters():
            run.average_weights[name].lerp_(weight, pull)

    @torch.no_grad()
    def _finish_epoch(self) -> None:
        run, position = self._run, self._run.position
        latest = _copied(run.network.state_dict())
        run.network.load_state_dict(run.average_weights)
        run.network.eval()
        batches = _chunks(self._validation, 4 * self._schedule.batch_size)
        losses = torch.cat([self._losses(batch, None) for batch in batches])
        run.network.load_state_dict(latest)
        # Bounded, unlike the loss, which a few wrong labels would dominate.
        error = float((1 - torch.exp(-losses)).mean())
        if error < min(position.validation_errors, default=math.inf):
            run.best_weights = _copied(run.average_weights)
        position.validation_errors.append(error)
        position.epoch, position.batches, position.next_batch = position.epoch + 1, [], 0

    def _losses(self, examples: list[E], random: Random | None) -> Tensor:
        is_mixed = self._schedule.mixed_precision and has_bf16(self._device)
        with torch.autocast(self._device.type, torch.bfloat16, enabled=is_mixed):
            return self._learner.losses(examples, random)


def _copied(weights: Mapping[str, Tensor]) -> dict[str, Tensor]:
    return {name: weight.clone() for name, weight in weights.items()}


def _chunks(items: list[E], size: int) -> list[list[E]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def has_bf16(device: torch.device) -> bool:
    """Whether the hardware computes in bf16. Emulating it is several times slower than fp32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    capabilities = torch.cpu.get_capabilities()
    return bool(capabilities.get("amx_bf16") or capabilities.get("avx512_bf16"))


@contextmanager
def _deterministic(device: torch.device) -> Iterator[None]:
    """A GPU's fastest kernels add in no fixed order; the CPU's are repeatable as they are."""
    if device.type != "cuda" or torch.are_deterministic_algorithms_enabled():
        yield
        return
    torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(False)


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    """Turn Ctrl-C into a flag, so that a checkpoint never holds half a step."""
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupted
        return
    previous = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, previous)
