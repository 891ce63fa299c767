"""Whether footage that serves as a mask has its matte in its alpha or in its luminance."""

from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor

from .alpha import ROUNDING, sampled
from .plate import Plate
from .source import Source
from .still import is_neutral
from .windows import place

SIDE_SAMPLED = 256


class MatteChoice(NamedTuple):
    uses_alpha: bool
    reason: str


def choose_matte(source: Source) -> MatteChoice:
    """For a source opened with `is_matte`. The same frames decide, whichever are rendered."""
    plates = sampled(source.read, source.numbers)
    first = next(plates, None)
    if first is None or first.views[0].alpha is None:
        return MatteChoice(False, "it has no alpha")
    samples = torch.cat([_samples(plate) for plate in chain([first], plates)])
    colour, alpha = samples[:, :3], samples[:, 3]
    if not _varies(alpha):
        return _with_flat_alpha(colour, float(alpha.mean()), first.views[0].premultiplied)
    shown = colour[alpha >= alpha.amax() / 2]
    if _is_two_tone(shown) and _deviation(shown) > _deviation(alpha[:, None]):
        return MatteChoice(False, "its colour draws more of a matte than its alpha")
    return MatteChoice(True, "it has transparency")


def luminance(pixels: Tensor) -> Tensor:
    """Of [..., 3]. Rec.709's weights, arranged so that grey comes out exact."""
    red, green, blue = pixels.unbind(-1)
    return (red - green).mul_(0.2126).add_(blue - green, alpha=0.0722).add_(green)


def _with_flat_alpha(colour: Tensor, level: float, is_premultiplied: bool) -> MatteChoice:
    if level > 1 - ROUNDING:
        return MatteChoice(False, "its alpha is opaque")
    is_drawn = _varies(luminance(colour)) or (is_premultiplied and level == 0)
    if is_drawn and (is_neutral(colour[None]) or _is_two_tone(colour)):
        return MatteChoice(False, "its alpha is the same everywhere")
    return MatteChoice(True, "it is transparent, and its colour draws no matte")


def _samples(plate: Plate) -> Tensor:
    """RGBA [N, 4] in 0..1, on a grid over the display window."""
    view, step = plate.views[0], max(1, min(plate.size) // SIDE_SAMPLED)
    alpha = torch.ones(view.pixels.shape[:2]) if view.alpha is None else view.alpha
    planes = (place(each, view.origin, plate.size) for each in (view.pixels, alpha[..., None]))
    grid = torch.cat([each[::step, ::step] for each in planes], 2)
    return grid.view(-1, 4).clamp_(0, 1).nan_to_num_()


def _varies(values: Tensor) -> bool:
    return bool(values.amax() - values.amin() > ROUNDING)


def _is_two_tone(colour: Tensor) -> bool:
    """Most of a matte is fully on or off in every channel, and little of a picture is."""
    is_extreme = torch.minimum(colour, 1 - colour).amax(1) < ROUNDING
    return bool(is_extreme.float().mean() > 0.5)


def _deviation(values: Tensor) -> float:
    """How much [N, C] draws: the summed squares about its mean, in the channel with most."""
    return float((values - values.mean(0)).square_().sum(0).amax())
