"""An untrained encoder small enough to train in seconds, saved as Hugging Face saves one."""

import re
import string

import cafe_dialogues
import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.learner import EncoderLearner, Rates, Settings
from belieftrack.models.encoder.lessons import lessons_of
from belieftrack.models.encoder.origins import from_pretrained

SIZES = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}


def save_tiny_encoder(path, model_type="bert", **sizes):
    texts = [
        f"{turn.get('system', '')} {turn['user']}"
        for dialogue in cafe_dialogues.dialogues(50, seed=0)
        for turn in dialogue["turns"]
        if "your name" not in turn.get("system", "")
    ]
    words = sorted({"your", "name", "my", *re.findall("[a-z]{2,}", " ".join(texts).lower())})
    letters = string.ascii_lowercase + string.digits
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *string.punctuation, *letters, *words]
    tokens += [f"##{letter}" for letter in letters]

    tokenizer = Tokenizer(models.WordPiece({t: i for i, t in enumerate(tokens)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, cls_token="[CLS]", sep_token="[SEP]", unk_token="[UNK]"
    ).save_pretrained(path)

    torch.manual_seed(0)
    sizes = SIZES | {"intermediate_size": 128, "initializer_range": 0.1} | sizes
    config = transformers.AutoConfig.for_model(model_type, vocab_size=len(tokens), **sizes)
    transformers.AutoModel.from_config(config).save_pretrained(path)
    return path


def tiny_learner(data, encoder):
    """An untrained learner on one of these encoders, and some lessons for it."""
    origin = _origin(encoder, data)
    lessons = list(lessons_of(Catalogue(data.schema, origin.embedder), data.validation[:7]))
    return EncoderLearner(origin.network(0), lessons, Settings(), Rates(1e-4, 1e-3, 3e-3)), lessons


_ORIGINS = {}


def _origin(encoder, data):
    if encoder not in _ORIGINS:  # exporting takes seconds
        _ORIGINS[encoder] = from_pretrained([data], encoder, None)
    return _ORIGINS[encoder]
