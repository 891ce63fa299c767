"""Small parts that the networks are put together from."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

Op = Callable[[Tensor], Tensor]


def as_rows(features: Tensor) -> Tensor:
    """[B, C, H, W] as [B, HW, C]. Free for channels-last, whose gradients then stay so too."""
    return features.permute(0, 2, 3, 1).flatten(1, 2)


class Affine(NamedTuple):
    """The same map at every position, one per picture: `matrix` [B, O, I], `offset` [B, O]."""

    matrix: Tensor
    offset: Tensor

    def __call__(self, x: Tensor) -> Tensor:
        offset = self.offset[:, None].to(x.dtype)
        matrix = self.matrix.mT.to(x.dtype).expand(len(x), -1, -1)
        rows = torch.baddbmm(offset, as_rows(x), matrix)
        return rows.unflatten(1, x.shape[2:]).permute(0, 3, 1, 2)

    def after(self, first: "Affine") -> "Affine":
        return Affine(self.matrix @ first.matrix, self.after_subtracting(-first.offset).offset)

    def after_subtracting(self, mean: Tensor) -> "Affine":
        return Affine(self.matrix, self.offset - (self.matrix @ mean[..., None])[..., 0])


def weight_and_bias(layer: nn.Module) -> tuple[Tensor, Tensor]:
    return layer.get_parameter("weight"), layer.get_parameter("bias")


def chain(*ops: Op) -> Op:
    def run(x: Tensor) -> Tensor:
        for op in ops:
            x = op(x)
        return x

    return run
