"""A network with its layers exchanged for fast ones, and its stages run in tiles."""

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from ..network import Network
from ..network.crystallization import Crystallization
from ..network.layers import Conv, Reach
from ..network.paper import UpConv
from ..network.slim_decoder import Entry, Join, Pixels, StyledConv
from ..network.statistics import Statistics
from . import folding
from .cpu_analysis import BandedStatistics, SubspaceCrystallization
from .kernels import CpuJoin, Kernel
from .tiling import Tiles

Exchange = Callable[[Any, torch.dtype], nn.Module]

EVERYWHERE: dict[type, Exchange] = {
    Conv: Kernel.of,
    UpConv: folding.FoldedUpConv,
    StyledConv: folding.FoldedStyledConv,
    Entry: folding.FoldedEntry,
    Pixels: folding.FoldedPixels,
}
ON_CPU: dict[type, Exchange] = {
    Join: lambda *_: CpuJoin(),
    Statistics: lambda *_: BandedStatistics(),
    Crystallization: lambda *_: SubspaceCrystallization(),
}
# Past this many pixels the skips, most of a frame's memory, wait for the decoder in 16 bits.
LARGE_FRAME = 2**22


@torch.no_grad()
def accelerated(
    network: Network, device: torch.device, dtype: torch.dtype, tiles: Tiles
) -> Network:
    """For inference on float32 images, which it paints in `dtype`. `network` is left as it is."""
    fast = _copied_to(network, device)
    layers = folding.folded_input(*map(fast.get_submodule, fast.input_layers), dtype)  # type: ignore[call-arg,arg-type]
    for name, layer in zip(fast.input_layers, layers, strict=True):
        fast.set_submodule(name, layer)
    exchanges = EVERYWHERE | ON_CPU if device.type == "cpu" else EVERYWHERE
    for name, module in list(fast.named_modules()):
        if exchange := exchanges.get(type(module)):
            fast.set_submodule(name, exchange(module, dtype))
        for key, method in vars(type(module)).items():
            if reach := getattr(method, "reach", None):
                setattr(module, key, partial(_run_stage, tiles, getattr(module, key), reach))
    return fast


def _copied_to(network: Network, device: torch.device) -> Network:
    """Weights that are there already are shared."""
    weights: dict[int, Any] = {id(each): each.to(device) for each in network.buffers()}
    weights |= {id(x): nn.Parameter(x.detach().to(device), False) for x in network.parameters()}
    return copy.deepcopy(network, weights).eval()


def _run_stage(tiles: Tiles, stage: Callable[..., Tensor], reach: Reach, *inputs: Any) -> Tensor:
    def compact(*inputs: Any) -> Tensor:
        result = stage(*inputs)
        return result.half() if result.dtype == torch.float32 else result

    is_large = inputs[0].shape[2:].numel() * reach.strides[0] ** 2 > LARGE_FRAME
    return tiles.run(compact if reach.is_skip and is_large else stage, reach, *inputs)
