"""Where the network runs, at what precision, and in how much memory."""

import re

import torch

from ..errors import CsbError

PRECISIONS = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}
# Turing without tensor cores: their float16 convolutions can give NaN.
CARDS_WITHOUT_HALF = re.compile(r"GTX 16|MX[45]50|CMP 30HX|\bT([4-6]00|550|1[02]00|2000)\b")
# The rest is for the host program, the display, and the frames on their way in and out.
SHARE_OF_MEMORY = 0.3


def choose_device(name: str | torch.device) -> torch.device:
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present = [*gpus, *["mps"] * torch.backends.mps.is_available(), "cpu"]
    wanted = {"auto": present[0], "cuda": "cuda:0", "mps:0": "mps"}.get(str(name), str(name))
    if wanted not in present:
        raise CsbError(
            f"The device {name} is not available. Choose from: auto, {', '.join(present)}. "
            "csb doctor says why a GPU is missing."
        )
    return torch.device(wanted)


def devices_named(text: str | torch.device) -> list[torch.device]:
    """A device, several with commas between them, or all: every CUDA card."""
    if text == "all":
        text = ",".join(f"cuda:{index}" for index in range(torch.cuda.device_count())) or "auto"
    return [choose_device(name.strip()) for name in str(text).split(",")]


def has_fast_bfloat16(device: torch.device) -> bool:
    """Without instructions for it, bfloat16 is emulated and slower than float32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def choose_precision(name: str, device: torch.device) -> str:
    if name != "auto":
        return name
    if device.type == "cpu":
        return "bf16" if has_fast_bfloat16(device) else "fp32"
    return "fp16" if device.type != "cuda" or _has_sound_half(device) else "fp32"


def _has_sound_half(card: torch.device) -> bool:
    """Before Volta, NVIDIA cards have no fast half precision."""
    is_listed = CARDS_WITHOUT_HALF.search(torch.cuda.get_device_name(card))
    return torch.cuda.get_device_capability(card) >= (7, 0) and not is_listed


def memory_budget(gpu: torch.device) -> int:
    """Bytes for the network's work.

    A share of all that the GPU has, not of what is free: the sizes of batches and tiles move the
    rounding, so they must not change from one chunk to the next.
    """
    if gpu.type == "mps":
        return int(SHARE_OF_MEMORY * torch.mps.recommended_max_memory())
    return int(SHARE_OF_MEMORY * torch.cuda.get_device_properties(gpu).total_memory)
