"""A vision model's description of a photograph: from a server, or from a model in this process."""

import threading
from functools import cache
from io import BytesIO
from typing import Any

from localguide.errors import OutOfTimeError, SetupError
from localguide.providers.addresses import shown
from localguide.providers.chat.backends import backend_for
from localguide.providers.deadline import Deadline
from localguide.providers.hub import local_model
from localguide.providers.memory import give_back_memory
from localguide.providers.protocols import Prompt
from localguide.settings.profiles import VisionSpec

SIDE = 512
"""In pixels: one tile of the small model. Each further tile would take as long again."""

_SYSTEM = "You describe a tourist's photograph in plain English. Do not guess at names."
_QUESTION = "Describe the main building, dish or object in this photo in one sentence."
# Left to begin by itself, the small model writes a single word.
_OPENING = "This is"
_MOST_TOKENS = 32
_LOCK = threading.Lock()


def check_ready(spec: VisionSpec) -> None:
    """Raises `SetupError` if the model is missing, or is on a machine that photographs may not go to."""
    if spec.served is None:
        local_model(spec.model)
    elif leaves_the_machine(spec) and not spec.send_photographs:
        raise SetupError(
            f"{spec.model} at {shown(backend_for(spec.served).url)} runs on another machine, so it is sent "
            "no photographs. To allow that, set `send_photographs: true` under `vision` in models.yaml."
        )


def leaves_the_machine(spec: VisionSpec) -> bool:
    """Returns whether the model runs elsewhere. A local Ollama passes requests for its cloud models on."""
    if spec.served is None:
        return False
    return not backend_for(spec.served).is_local or spec.model.lower().endswith((":cloud", "-cloud"))


def describe(spec: VisionSpec, jpeg: bytes, deadline: Deadline) -> str:
    """Returns a sentence about the picture, in English and unchecked."""
    check_ready(spec)
    if spec.served is None:
        with _LOCK:
            text = _describe_here(spec.model, jpeg, deadline)
        give_back_memory()
        return text
    from localguide.providers.chat.client import ChatClient

    client = ChatClient(spec.served)
    try:
        pieces = client.stream(Prompt(_SYSTEM, _QUESTION, _MOST_TOKENS, jpeg=jpeg), deadline)
        return "".join(piece for piece in pieces if isinstance(piece, str))
    except OutOfTimeError as error:
        raise client.backend.explain(error) from None


@cache
def _loaded(name: str) -> tuple[Any, Any]:
    """Returns the processor and the model. Pillow prepares the pictures, so torchvision is not needed."""
    import torch
    from transformers import AutoConfig, AutoModelForImageTextToText, AutoTokenizer, Idefics3Processor
    from transformers.models.idefics3.image_processing_pil_idefics3 import Idefics3ImageProcessorPil
    from transformers.utils import logging

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    folder = local_model(name)
    if AutoConfig.from_pretrained(folder, local_files_only=True).model_type != "idefics3":
        raise SetupError(f"{name} is not a SmolVLM model. Serve it with Ollama, or mend `vision`.")
    stated, _ = Idefics3Processor.get_processor_dict(folder, local_files_only=True)
    processor = Idefics3Processor(
        Idefics3ImageProcessorPil.from_pretrained(folder, do_image_splitting=False, local_files_only=True),
        AutoTokenizer.from_pretrained(folder, local_files_only=True),
        stated["image_seq_len"],
        stated["chat_template"],
    )
    model: Any = AutoModelForImageTextToText.from_pretrained(
        folder, dtype=torch.float32, local_files_only=True
    )
    return processor, model.eval()


def _describe_here(name: str, jpeg: bytes, deadline: Deadline) -> str:
    deadline.check()
    seconds = deadline.remaining()  # Loading is not counted, as for any model.
    processor, model = _loaded(name)
    import torch
    from PIL import Image

    asked = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": _QUESTION}]}]
    prompt = processor.apply_chat_template(asked, add_generation_prompt=True) + f" {_OPENING}"
    inputs = processor(text=prompt, images=[Image.open(BytesIO(jpeg))], return_tensors="pt")
    with torch.inference_mode():
        written = model.generate(**inputs, max_new_tokens=_MOST_TOKENS, max_time=seconds, do_sample=False)
    rest = processor.decode(written[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
    return f"{_OPENING}{rest}"
