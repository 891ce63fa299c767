"""One run over several processes, when torchrun started them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import torch
import torch.distributed as dist
from torch import Tensor


@contextmanager
def joined(device: torch.device) -> Iterator[tuple[int, torch.device]]:
    """Yield this process's rank and its own device."""
    if not (dist.is_available() and dist.is_torchelastic_launched()):
        yield 0, device
        return
    if device.type == "cuda":
        device = torch.device("cuda", dist.get_node_local_rank())
        torch.cuda.set_device(device)
    # Windows has no NCCL.
    dist.init_process_group(
        "nccl" if device.type == "cuda" and dist.is_nccl_available() else "gloo"
    )
    try:
        yield dist.get_rank(), device
    finally:
        dist.destroy_process_group()


def average(tensors: Iterable[Tensor]) -> None:
    """Replace each tensor with its mean over the processes."""
    if not (dist.is_available() and dist.is_initialized()):
        return
    tensors = list(tensors)
    flat = torch.cat([tensor.flatten() for tensor in tensors]) / dist.get_world_size()
    dist.all_reduce(flat)
    for tensor, part in zip(tensors, flat.split([t.numel() for t in tensors]), strict=True):
        tensor.copy_(part.view_as(tensor))
