"""Where the network runs, at what precision, and in what tiles."""

import math

import torch

from ..errors import CsbError
from ..network import Network

PRECISIONS = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}
# A CPU is fastest when a tile's feature maps stay in its cache.
CPU_TILE_VALUES = 16_000_000
SMALLEST_TILE = 64


def choose_device(name: str | torch.device) -> torch.device:
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present = [*gpus, *["mps"] * torch.backends.mps.is_available(), "cpu"]
    wanted = {"auto": present[0], "cuda": "cuda:0", "mps:0": "mps"}.get(str(name), str(name))
    if wanted not in present:
        raise CsbError(
            f"The device {name} is not available. Choose from: auto, {', '.join(present)}."
        )
    return torch.device(wanted)


def has_fast_bfloat16(device: torch.device) -> bool:
    """Without instructions for it, bfloat16 is emulated and slower than float32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def choose_precision(name: str, device: torch.device) -> str:
    if name in PRECISIONS:
        return name
    if name != "auto":
        raise CsbError(f"There is no precision {name!r}. Choose auto, {', '.join(PRECISIONS)}.")
    if device.type == "cpu":
        return "bf16" if has_fast_bfloat16(device) else "fp32"
    # Before Volta, NVIDIA cards have no fast half precision.
    old_card = device.type == "cuda" and torch.cuda.get_device_capability(device) < (7, 0)
    return "fp32" if old_card else "fp16"


def choose_tile(network: Network, device: torch.device, dtype: torch.dtype) -> int:
    """On a GPU, the largest tile that takes half of the memory that is free."""
    if device.type == "cpu":
        return math.isqrt(CPU_TILE_VALUES // network.tile_values)
    if device.type == "cuda":
        cached = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        free = torch.cuda.mem_get_info(device)[0] + cached
    else:
        free = torch.mps.recommended_max_memory() - torch.mps.current_allocated_memory()
    side = math.isqrt(max(free, 0) // (2 * network.tile_values * dtype.itemsize))
    # The upper bound keeps every tensor within the 32-bit indexing of GPU kernels.
    return min(max(side, SMALLEST_TILE), 4096)


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has an exception type for it; the CPU and MPS allocators only say so."""
    return isinstance(error, (torch.OutOfMemoryError, MemoryError)) or any(
        words in str(error) for words in ("out of memory", "allocate memory", "not enough memory")
    )
