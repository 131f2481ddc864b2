"""Choosing and loading the pretrained encoder that training starts from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers
from tokenizers import Tokenizer

from belieftrack.errors import ModelError, quoted
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.schema import Scalar

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_DEFAULT_LAYERS = 6  # so that a turn costs the same in every language
_DEFAULT_FEED_FORWARD_SHARE = 0.75


@dataclass(frozen=True)
class Pretrained:
    """An encoder that takes vectors, with the vocabulary that makes them."""

    name: str
    encoder: transformers.PreTrainedModel
    vocabulary: Vocabulary
    feed_forward_share: float  # for `pruning`, once there is data to prune by


def load_pretrained(language: str, name: str | None, layers: int | None) -> Pretrained:
    """Load the first `layers` layers of a named encoder, or of the language's default."""
    feed_forward_share = 1.0
    if name is None:
        name = ENGLISH_ENCODER if language == "en" else _MULTILINGUAL
        layers, feed_forward_share = layers or _DEFAULT_LAYERS, _DEFAULT_FEED_FORWARD_SHARE
    transformers.logging.set_verbosity_error()  # it would list every weight left out on purpose
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        config.num_hidden_layers = min(layers or config.num_hidden_layers, config.num_hidden_layers)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        encoder = transformers.AutoModel.from_pretrained(
            name, config=config, dtype=torch.float32, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise ModelError(
            f"the encoder {quoted(name)} could not be loaded ({str(error).splitlines()[0]}). "
            "Check the connection, and name a Hugging Face model or a local folder."
        ) from error

    weights = encoder.get_input_embeddings().weight.detach().numpy()
    if (
        tokenizer.cls_token_id is None
        or tokenizer.sep_token_id is None
        or config.is_encoder_decoder
        or getattr(config, "max_position_embeddings", WINDOW) < WINDOW
    ):
        raise ModelError(
            f"{quoted(name)} is not a BERT-style encoder for {WINDOW} tokens or more; "
            "name one with class and separator tokens, such as BERT, RoBERTa or MiniLM."
        )
    vocabulary = Vocabulary.quantised(
        Tokenizer.from_str(tokenizer.backend_tokenizer.to_str()),
        weights,
        tokenizer.cls_token_id,
        tokenizer.sep_token_id,
    )
    name = Path(name).resolve().name if Path(name).is_dir() else name  # a model may be shared
    return Pretrained(name, _prepared(encoder, vocabulary.width), vocabulary, feed_forward_share)


def architecture_of(encoder: transformers.PreTrainedModel) -> dict[str, Scalar]:
    """What `rebuilt` needs to make an encoder of the same shape."""
    return _plain(encoder.config.to_dict())


def rebuilt(architecture: Mapping[str, Scalar], width: int) -> transformers.PreTrainedModel:
    """An encoder with random weights, of one of the library's own architectures."""
    config = transformers.AutoConfig.for_model(**_plain(architecture))  # type: ignore[arg-type]
    return _prepared(transformers.AutoModel.from_config(config, trust_remote_code=False), width)


def _plain(config: Mapping[str, object]) -> dict[str, Scalar]:
    """Keep sizes and names. Private and "implementation" keys can make the library fetch code."""
    return {
        key: value
        for key, value in config.items()
        if isinstance(value, Scalar) and not key.startswith("_") and "implementation" not in key
    }


def _prepared(encoder: transformers.PreTrainedModel, width: int) -> transformers.PreTrainedModel:
    encoder.set_input_embeddings(torch.nn.Embedding(1, width).requires_grad_(False))
    # The fused kernel's backward pass is slow in bf16 on a CPU, and its export has costly guards.
    encoder.set_attn_implementation("eager")
    if hasattr(encoder, "pooler"):
        encoder.pooler = None  # type: ignore[assignment]
    for module in encoder.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0  # beside augmentation it gains nothing, and costs a tenth of the time
    encoder.eval()
    return encoder
