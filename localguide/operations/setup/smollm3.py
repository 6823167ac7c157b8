"""Writing SmolLM3's weights as a GGUF file, since Ollama runs that architecture but cannot convert it."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

ARCHITECTURE = "smollm3"


def write_gguf(folder: Path, target: Path) -> None:
    """Writes the model in float16, one tensor at a time, so that it takes far less memory than the model."""
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, ARCHITECTURE)
    _add_shape(writer, config)
    _add_tokenizer(writer, config, json.loads((folder / "tokenizer.json").read_bytes()))
    renamed = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
    with ExitStack() as stack:
        stack.callback(writer.close)
        shards = [stack.enter_context(safe_open(path, "pt")) for path in sorted(folder.glob("*.safetensors"))]
        shard_of = {name: shard for shard in shards for name in shard.offset_keys()}
        for name, shard in shard_of.items():
            shape = shard.get_slice(name).get_shape()
            kind = np.dtype(np.float16 if len(shape) > 1 else np.float32)
            size = int(np.prod(shape)) * kind.itemsize
            writer.add_tensor_info(f"{renamed[name.removesuffix('.weight')]}.weight", shape, kind, size)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for name, shard in shard_of.items():
            weights = _in_rotary_order(name, shard.get_tensor(name), config)
            writer.write_tensor_data((weights.half() if weights.ndim > 1 else weights.float()).numpy())


def _head_size(config: dict[str, Any]) -> int:
    return int(config["hidden_size"] // config["num_attention_heads"])


def _in_rotary_order(name: str, weights: Any, config: dict[str, Any]) -> Any:
    """Returns the weights with their rows in Ollama's order.

    Ollama's position encoding pairs a head's neighbouring rows, and the original its two halves.
    """
    if ".q_proj." not in name and ".k_proj." not in name:
        return weights
    rows: NDArray[np.int64] = np.arange(len(weights)).reshape(-1, 2, _head_size(config) // 2)
    return weights[rows.transpose(0, 2, 1).ravel()]


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    for add, key in (
        (writer.add_block_count, "num_hidden_layers"),
        (writer.add_context_length, "max_position_embeddings"),
        (writer.add_embedding_length, "hidden_size"),
        (writer.add_feed_forward_length, "intermediate_size"),
        (writer.add_head_count, "num_attention_heads"),
        (writer.add_head_count_kv, "num_key_value_heads"),
        (writer.add_layer_norm_rms_eps, "rms_norm_eps"),
        (writer.add_vocab_size, "vocab_size"),
    ):
        add(config[key])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    tokens = [("", gguf.TokenType.UNUSED)] * config["vocab_size"]
    for text, row in tokenizer["model"]["vocab"].items():
        tokens[row] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = added["content"], kind
    merges = tokenizer["model"]["merges"]
    # llama.cpp's names for byte-level BPE, and for this way of cutting words.
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe")
    writer.add_token_list([text for text, _ in tokens])
    writer.add_token_types([kind for _, kind in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
