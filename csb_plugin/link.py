"""Tensors between the host and a device. With CUDA, the copies run beside the device's work."""

from collections.abc import Callable

import torch
from torch import Tensor


class Link:
    """To any device, by copies that are done when they return."""

    # Whether to queue the next batch before waiting for this one.
    overlaps = False

    def __init__(self, device: torch.device) -> None:
        self.device = device

    def upload(self, tensor: Tensor) -> Tensor:
        return tensor.to(self.device)

    def download(self, tensor: Tensor) -> Tensor:
        """The result may be read only after a wait that `mark` gave later."""
        return tensor.cpu()

    def mark(self) -> Callable[[], object]:
        """A wait for all that has been queued so far."""
        return lambda: None


class CudaLink(Link):
    """Through pinned memory, which the card reads and writes itself, on a stream each way."""

    overlaps = True

    def __init__(self, device: torch.device) -> None:
        super().__init__(device)
        self._up, self._down = torch.cuda.Stream(device), torch.cuda.Stream(device)

    def upload(self, tensor: Tensor) -> Tensor:
        if not tensor.is_cpu:
            return tensor.to(self.device)
        pinned, work = _pinned_like(tensor).copy_(tensor), torch.cuda.current_stream(self.device)
        with torch.cuda.stream(self._up):
            uploaded = pinned.to(self.device, non_blocking=True)
        work.wait_stream(self._up)
        # Or the allocator could hand its memory to the next upload while the work still reads it.
        uploaded.record_stream(work)
        return uploaded

    def download(self, tensor: Tensor) -> Tensor:
        if tensor.device != self.device:
            return tensor.cpu()
        self._down.wait_stream(torch.cuda.current_stream(self.device))
        tensor.record_stream(self._down)
        with torch.cuda.stream(self._down):
            return _pinned_like(tensor).copy_(tensor, non_blocking=True)

    def mark(self) -> Callable[[], object]:
        self._down.wait_stream(torch.cuda.current_stream(self.device))
        return self._down.record_event().synchronize


HOST = Link(torch.device("cpu"))


def link_to(device: torch.device) -> Link:
    return CudaLink(device) if device.type == "cuda" else Link(device)


def _pinned_like(tensor: Tensor) -> Tensor:
    return torch.empty(tensor.shape, dtype=tensor.dtype, pin_memory=True)
