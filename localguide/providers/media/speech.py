"""Speech to text with Whisper, which is loaded from disk on first use."""

import math
import threading
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from localguide.errors import SetupError
from localguide.providers.hub import local_model
from localguide.providers.media.sound import FULL_SCALE, RATE, Samples, can_decode, stretches
from localguide.providers.memory import give_back_memory

INSTALL_COMMAND = "pip install av"

_LOCK = threading.Lock()
# Whisper's own signs of an invented text, but here any one of them is enough.
_NO_SPEECH = 0.6
_LEAST_LOG_PROBABILITY = -1.0
_MOST_COMPRESSION = 2.4
_TOKENS_A_SECOND, _SPARE_TOKENS = 12, 20
# A few words are too little to tell a language by, so the expected one starts far ahead.
_HEAD_START = math.log(50)


@dataclass(frozen=True)
class Segment:
    """A stretch of speech, with its transcript."""

    start: float
    end: float
    """In seconds."""
    text: str
    """Empty where there was speech, but too unclear to trust."""


def check_ready(model: str) -> None:
    """Raises `SetupError` unless the voice extra and the model are installed."""
    if not can_decode():
        remedy = f"Run `{INSTALL_COMMAND}`, then `localguide setup`."
        raise SetupError(f"The voice extra is not installed. {remedy}")
    local_model(model)


def is_ready(model: str) -> bool:
    """Returns whether the voice extra and the model are installed."""
    try:
        check_ready(model)
    except SetupError:
        return False
    return True


def listen(model: str, samples: Samples, expected_language: str | None = None) -> Iterator[Segment]:
    """Transcribes a recording, one stretch of speech at a time."""
    for stretch in stretches(samples):
        # Taken for each stretch, so that a visitor's question gets in between those of an audio guide.
        with _LOCK:
            text = _transcribe(model, samples[stretch], expected_language)
        give_back_memory()
        if text is not None:
            yield Segment(stretch.start / RATE, stretch.stop / RATE, text)


@cache
def _whisper(name: str) -> tuple[Any, Any]:
    import torch
    from transformers import AutoConfig, WhisperForConditionalGeneration, WhisperProcessor
    from transformers.utils import logging

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    folder = local_model(name)
    if AutoConfig.from_pretrained(folder, local_files_only=True).model_type != "whisper":
        raise SetupError(f"{name} is not a Whisper model. Mend LOCALGUIDE_SPEECH_MODEL.")
    model: Any = WhisperForConditionalGeneration.from_pretrained(
        folder, dtype=torch.float32, local_files_only=True
    )
    return WhisperProcessor.from_pretrained(folder, local_files_only=True), model.eval()


def _transcribe(name: str, samples: Samples, expected_language: str | None) -> str | None:
    """Returns the transcript: empty where it is unclear, and None where it is not speech."""
    processor, model = _whisper(name)
    import torch

    config = model.generation_config
    with torch.inference_mode():
        features = processor(samples / FULL_SCALE, sampling_rate=RATE, return_tensors="pt").input_features
        encoded = model.get_encoder()(features)
        opening = torch.tensor([[config.decoder_start_token_id]])
        first = model(encoder_outputs=encoded, decoder_input_ids=opening).logits[0, 0]
        # The token for "no speech" has several names, but always this place.
        if first.softmax(0)[config.no_timestamps_token_id - 1] > _NO_SPEECH:
            return None
        written = model.generate(
            encoder_outputs=encoded,
            max_new_tokens=_SPARE_TOKENS + len(samples) * _TOKENS_A_SECOND // RATE,
            num_beams=1,
            return_dict_in_generate=True,
            output_scores=True,
            **_language_options(config, first, expected_language),
        )
        sureness = torch.stack([scores.log_softmax(-1).max() for scores in written.scores]).mean()
    tokens = written.sequences[0]
    text = str(processor.decode(tokens, skip_special_tokens=True)).strip()
    if not any(map(str.isalnum, text)):
        return None
    repeats = len(text.encode()) > _MOST_COMPRESSION * len(zlib.compress(text.encode()))
    runs_on = tokens[-1] != processor.tokenizer.eos_token_id
    return "" if sureness < _LEAST_LOG_PROBABILITY or repeats or runs_on else text


def _language_options(config: Any, logits: Any, expected: str | None) -> dict[str, str]:
    """Returns the language to transcribe in: the likeliest, with a bias to the expected one.

    Forced to a language that is not the one spoken, Whisper would translate, and badly.
    """
    if not config.is_multilingual:
        return {}
    odds = {
        mark: float(logits[token]) + _HEAD_START * (mark == f"<|{expected}|>")
        for mark, token in config.lang_to_id.items()
    }
    return {"language": max(odds, key=odds.__getitem__), "task": "transcribe"}
