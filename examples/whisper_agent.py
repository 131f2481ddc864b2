"""The form-filling agent, listening through Whisper's n-best list. Each file is one reply.

pip install '.[train]' soundfile soxr
python examples/whisper_agent.py order.wav address.wav
"""

import argparse

import soundfile
import soxr
from form_agent import converse, load
from transformers import GenerationMixin, WhisperForConditionalGeneration, WhisperProcessor

RATE = 16_000
BEAMS = 5


def n_best(path, processor, model):
    """The beam's hypotheses for up to 30 seconds of speech, each with its log-probability."""
    audio, rate = soundfile.read(path, dtype="float32", always_2d=True)
    audio = soxr.resample(audio.mean(axis=1), rate, RATE)
    features = processor(audio, sampling_rate=RATE, return_tensors="pt").input_features
    prompt = processor.tokenizer("", return_tensors="pt").input_ids[:, :-1]
    # Whisper's own `generate` keeps only the best beam.
    beams = GenerationMixin.generate(
        model,
        features,
        decoder_input_ids=prompt,
        num_beams=BEAMS,
        num_return_sequences=BEAMS,
        length_penalty=0.0,  # so that a score is the whole hypothesis's log-probability
        max_length=100,
        output_scores=True,
        return_dict_in_generate=True,
    )
    texts = processor.batch_decode(beams.sequences, skip_special_tokens=True)
    pairs = list(zip(texts, beams.sequences_scores.tolist(), strict=True))
    for text, logprob in pairs:
        print(f"  {logprob:7.2f} {text}")
    return [{"text": text, "logprob": logprob} for text, logprob in pairs]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audio", nargs="+")
    parser.add_argument("--whisper", default="openai/whisper-base")
    options = parser.parse_args()
    processor = WhisperProcessor.from_pretrained(options.whisper, language="en", task="transcribe")
    model = WhisperForConditionalGeneration.from_pretrained(options.whisper)
    converse(load(), (n_best(path, processor, model) for path in options.audio))


if __name__ == "__main__":
    main()
