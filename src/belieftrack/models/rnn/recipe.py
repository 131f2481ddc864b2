"""Hierarchical training (section 4 of the paper): one shared model, then a copy for each slot."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch

from belieftrack.errors import ModelError
from belieftrack.models.folder import write_config
from belieftrack.models.listing import seen_values
from belieftrack.models.rnn.learner import RnnLearner, Stage
from belieftrack.models.rnn.model import NETWORK_FILE
from belieftrack.models.rnn.network import OneTurn, first_layers
from belieftrack.models.rnn.unrolling import Domain, unroll
from belieftrack.models.rnn.weights import SHARED, RnnConfig, Weights
from belieftrack.models.runtime import Array
from belieftrack.training.export import exported_int8
from belieftrack.training.job import Job, Save

_MEMBERS = 12


@dataclass(frozen=True)
class Settings:
    """Everything about the `rnn` model that training can vary."""

    shared_only: bool = False
    sharing: Stage = Stage(learning_rate=0.06, epochs=8, least_steps=400)
    specialising: Stage = Stage(learning_rate=0.03, epochs=3, least_steps=100)


def fit(job: Job, settings: Settings) -> Save:
    """Train an ensemble's members together.

    A model that is continued on its own domain alone goes straight to specialisation, from its
    weights for each slot, or its shared ones where it has none.
    """
    config = RnnConfig(units=[], seen_values={}, unspoken_values={})
    weights, members = None, job.members or _MEMBERS
    if job.start:
        config = job.start.settings(RnnConfig)
        weights = Weights.load(job.start, config.units)
        members = weights.memory_shape[0]
        if job.members not in (None, members):
            raise ModelError(f"{job.start.path} has {members} members; leave --ensemble out.")

    domains = []
    with job.step("Extracting features"):
        for data in (job.data, *job.data.out_of_domain):
            config.seen_values = seen_values(data.schema, data.training, config.seen_values)
            domains.append(unroll(data, config.seen_values, config.unspoken_values))
            config.unspoken_values = domains[-1].unspoken

    def trained(title: str, units: list[str], pooled: list[Domain], stage: Stage) -> Weights:
        training = [example for domain in pooled for example in domain.training]
        validation = [example for domain in pooled for example in domain.validation]
        torch.manual_seed(job.seed)
        learner = RnnLearner(units, members, training, validation, stage, weights)
        job.fit(title, learner, learner.training, learner.validation, stage.schedule(len(training)))
        return learner.weights()

    if not weights or settings.shared_only or job.data.out_of_domain:
        # Requests and intents follow rules of their own, so they never share with the goals.
        others = {t.name for d in domains for t in d.training[0].tracks if not t.is_goal}
        units = [SHARED, *sorted(others)]
        weights = trained("Sharing", units, domains, settings.sharing)
    if not settings.shared_only:
        units = [track.name for track in domains[0].training[0].tracks]
        weights = weights.joined(trained("Specialising", units, domains[:1], settings.specialising))
    config.units = list(weights.units)
    return partial(_save, job, config, weights)


def _save(job: Job, config: RnnConfig, weights: Weights, folder: Path) -> None:
    members, memory = weights.memory_shape
    with job.step("Exporting"):
        graph = _exported(members, weights.layers["output"].shape[-1], memory)
        (folder / NETWORK_FILE).write_bytes(graph)
        weights.save(folder)
        write_config(folder, "rnn", config.model_dump(), job.data.schema)


@cache
def _exported(members: int, hidden: int, memory: int) -> bytes:
    """The graph holds no weights, so an experiment's many models need only one export."""
    layers = first_layers(1, members, hidden, memory)._asdict()
    inputs: dict[str, tuple[str, Array]] = {
        name: ("U" + "." * (a.dim() - 1), a.numpy()) for name, a in layers.items()
    } | {
        "units": ("S", np.zeros(1, np.int64)),
        "owners": ("C", np.zeros(1, np.int64)),
        "counts": ("C", np.zeros(1, np.float32)),
        "is_list": ("S", np.zeros(1, np.float32)),
        "track_inputs": ("S..", np.zeros((1, members, hidden + memory), np.float32)),
        "value_inputs": ("C..", np.zeros((1, members, hidden + memory), np.float32)),
        "belief": ("C.", np.zeros((1, members), np.float32)),
        "memory": ("S..", np.zeros((1, members, memory), np.float32)),
    }
    example = {name: array for name, (_, array) in inputs.items()}
    axes = {name: letters for name, (letters, _) in inputs.items()}
    sizes = {"U": 2, "S": 3, "C": 7}
    return exported_int8(OneTurn(), example, axes, sizes, ["new_belief", "new_memory"])
