"""A caller's tensors as frames. They are shared, so nothing is ever written into them."""

import torch
from torch import Tensor

from ..errors import CsbError
from ..limits import check_picture
from ..picture import Picture
from ..preset import Preset
from .painter import Frame


class Batch:
    def __init__(
        self,
        frames: Tensor,
        preset: Preset,
        mask: Tensor | None,
        first_frame: int,
        context: Tensor | None,
    ) -> None:
        self.frames = _checked(frames)
        self.context = frames[:0] if context is None else _checked(context)
        self.wanted = range(first_frame, first_frame + len(frames))
        self.available = range(first_frame - len(self.context), self.wanted.stop)
        self.mask = None if mask is None else self._masks(mask)
        self.regions = [
            self._masks(style.mask) if isinstance(style.mask, Tensor) else None
            for style in preset.styles
        ]

    def frame(self, number: int, device: torch.device) -> tuple[Frame, bool]:
        """The frame, and whether it had to be clipped to 0..1."""
        index = number - self.wanted.start
        pixels = (self.frames if index >= 0 else self.context)[index].detach().to(device).float()
        low, high = torch.stack(pixels.aminmax()).tolist()
        clipped = not (low >= 0 and high <= 1)
        pixels = pixels.clamp(0, 1).nan_to_num_() if clipped else pixels
        picture = Picture(pixels[..., :3], pixels[..., 3] if pixels.shape[2] == 4 else None)
        mask, *regions = (
            None if masks is None else masks[max(number - self.wanted.stop, -len(masks))]
            for masks in (self.mask, *self.regions)
        )
        return Frame(number, picture, mask, regions), clipped

    def store(self, frame: Frame, clipped: bool, painted: Tensor, result: Tensor) -> None:
        """Alpha, and whatever the source has beyond 0..1, are kept."""
        source = self.frames[frame.number - self.wanted.start].detach()
        if clipped:
            rgb, shown = source[..., :3].to(painted), frame.picture.rgb
            excess = (rgb - shown).nan_to_num_(0, 0, 0)
            painted = torch.where((painted == shown).all(2, keepdim=True), rgb, painted + excess)
        result[..., :3] = source[..., :3] if painted is frame.picture.rgb else painted
        result[..., 3:] = source[..., 3:]

    def _masks(self, mask: Tensor) -> Tensor:
        masks = mask[None] if mask.dim() == 2 else mask
        lengths = (1, len(self.wanted), len(self.available))
        if masks.dim() != 3 or len(masks) not in lengths or 0 in masks.shape[1:]:
            raise CsbError(
                f"A mask shaped {[*mask.shape]} does not go with {len(self.wanted)} frames. "
                "Give one [H, W] mask for all of them, or one for each."
            )
        return masks


def _checked(frames: Tensor) -> Tensor:
    if not isinstance(frames, Tensor) or not frames.is_floating_point():
        raise CsbError("Frames are a float tensor in 0..1. Convert with torch.as_tensor(x) / 255.")
    if frames.dim() != 4 or frames.shape[3] not in (3, 4) or 0 in frames.shape[1:]:
        raise CsbError(f"Frames are shaped [B, H, W, 3 or 4], not {[*frames.shape]}.")
    check_picture("A frame", frames.shape[2], frames.shape[1])
    return frames
