"""Downloads a small Llama-shaped model from Hugging Face, and writes it as GGUF for llama.cpp.

Usage: to_gguf.py REPOSITORY FILE
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

Json = dict[str, Any]
Tensor = NDArray[np.float32]
EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0


def describe_model(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])


def describe_tokens(writer: gguf.GGUFWriter, tokenizer: Json) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    special = {it["id"] for it in tokenizer["added_tokens"] if it["special"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [kinds.CONTROL if at in special else kinds.NORMAL for at in range(len(vocabulary))]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([it if isinstance(it, str) else " ".join(it) for it in merges])
    writer.add_add_bos_token(False)


def tensors(safetensors: bytes) -> Iterator[tuple[str, Tensor]]:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    body = 8 + int.from_bytes(safetensors[:8], "little")
    for name, entry in json.loads(safetensors[8:body]).items():
        if name != "__metadata__":
            start, end = entry["data_offsets"]
            halves = np.frombuffer(safetensors[body + start : body + end], np.uint16)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleaved(tensor: Tensor, heads: int) -> Tensor:
    """llama.cpp wants the two rotary halves of each head in turns."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def main(repository: str, output: str) -> None:
    def download(name: str) -> bytes:
        return Path(hf_hub_download(repository, name)).read_bytes()

    config = json.loads(download("config.json"))
    writer = gguf.GGUFWriter(output, "llama")
    describe_model(writer, config)
    describe_tokens(writer, json.loads(download("tokenizer.json")))
    writer.add_chat_template(json.loads(download("tokenizer_config.json"))["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in tensors(download("model.safetensors")):
        layer, own_name = name.split(".")[-2], names.get_name(name, try_suffixes=(".weight",))
        if own_name is None:
            sys.exit(f"llama.cpp has no tensor for {name}")
        values = interleaved(tensor, heads[layer]) if layer in heads else tensor
        if values.ndim == 1:
            writer.add_tensor(own_name, values)
        else:
            quantized = gguf.quants.quantize(values, EIGHT_BITS)
            writer.add_tensor(own_name, quantized, raw_dtype=EIGHT_BITS)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
