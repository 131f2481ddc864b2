"""The yardstick: a bare BERT-base int8 ONNX pass over a turn, on one core."""

import numpy as np
from timing import timed
from tokenizers import Tokenizer

from belieftrack import BeliefTrackError
from belieftrack.formats.files import write_whole
from belieftrack.models.runtime import open_graph

BERT = "google-bert/bert-base-uncased"


class Baseline:
    def __init__(self, path):
        if not path.exists():
            write_whole(path, _exported(), BeliefTrackError)
        self.path, self._graph = path, open_graph(path)
        self._tokenizer = Tokenizer.from_pretrained(BERT)
        self._tokenizer.enable_truncation(512)

    def milliseconds(self, turn):
        """Only the pass is timed, and only over the first hypothesis."""
        user = turn["user"] if isinstance(turn["user"], str) else turn["user"][0]["text"]
        ids = np.array(self._tokenizer.encode(turn.get("system", ""), user).ids)
        return timed(self._graph, {"ids": ids})[0]


def _exported():
    """Export BERT-base exactly as belieftrack exports its own networks."""
    import torch
    from transformers import AutoModel

    from belieftrack.training.export import exported_int8

    class Bare(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.bert = AutoModel.from_pretrained(BERT, add_pooling_layer=False)

        def forward(self, ids):
            return self.bert(ids).last_hidden_state

    return exported_int8(Bare(), {"ids": np.arange(8)}, {"ids": "T"}, {"T": 8}, ["hidden"])
