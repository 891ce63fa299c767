"""Whether one frame follows on from another, and how far the camera moved between them."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..filters import gaussian_blur, luma

SIDE, PADDED = 48, 64
# Once aligned, unrelated pictures stay under 0.2 and fast action within a shot above 0.45.
LEAST_CORRELATION = 0.4
LARGEST_COLOUR_CHANGE = 0.04
# Along one axis, as a matrix: at this size that is much faster than a convolution.
_BLUR = gaussian_blur(torch.eye(SIDE)[:, :, None], 2)[..., 0].T


class Thumbnail:
    def __init__(self, guide: Tensor) -> None:
        small = F.adaptive_avg_pool2d(guide, SIDE).cpu()
        self.colour = torch.cat([small.mean((0, 2, 3)), small.std((0, 2, 3))])
        grey = luma(small)[0, 0]
        detail = grey - _BLUR @ grey @ _BLUR.T
        # Compressed, so that one shared horizon or border cannot make two pictures agree.
        detail = torch.tanh(detail / (detail.abs().mean() + 1e-3))
        self.spectrum = torch.fft.rfft2(detail / (detail.norm() + 1e-6), (PADDED, PADDED))

    def shift_to(self, earlier: "Thumbnail") -> tuple[float, float] | None:
        """Where this frame's content was, as (x, y) shares of its size; None across a cut."""
        correlation = torch.fft.irfft2(earlier.spectrum * self.spectrum.conj())
        recoloured = (self.colour - earlier.colour).abs().max() > LARGEST_COLOUR_CHANGE
        if recoloured or correlation.max() < LEAST_CORRELATION:
            return None
        place = divmod(int(correlation.argmax()), PADDED)
        y, x = (((index + PADDED // 2) % PADDED - PADDED // 2) / SIDE for index in place)
        return x, y
