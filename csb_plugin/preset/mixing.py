"""Two presets as one, with the weights and masks that a preset file would spell out."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..documents import located
from ..errors import CsbError
from ..settings import Animated, Curve, value_at
from .masks import FromTensor
from .preset import Preset
from .style import Style

if TYPE_CHECKING:
    from torch import Tensor


def mixed_by_share(base: Preset, other: Preset, share: float | str) -> Preset:
    """`share` is `other`'s, or keyframes of it. Masked styles keep their own regions."""
    with located("keyframes"):
        curve = Animated(0, 1).read(share)
    rest = tuple((f, 1 - v) for f, v in curve) if isinstance(curve, tuple) else 1 - curve
    return _joined(base, other, _sharing(base, rest), _sharing(other, curve))


def mixed_by_mask(base: Preset, other: Preset, mask: "Tensor") -> Preset:
    if any(style.mask is not None for style in other.styles):
        raise CsbError("A style of other has a mask already. Connect that preset to base.")
    confined = [replace(style, mask=FromTensor(mask)) for style in _sharing(other, 1.0)]
    return _joined(base, other, list(base.styles), confined)


def _sharing(preset: Preset, share: Curve) -> list[Style]:
    """Its styles, with the unmasked ones' weights adding up to `share` at every keyframe."""
    weights = [style.weight for style in preset.styles if style.mask is None]
    frames = {f for curve in (share, *weights) if isinstance(curve, tuple) for f, _ in curve}

    def part(weight: Curve, frame: int) -> float:
        total = sum(value_at(each, frame) for each in weights)
        return value_at(share, frame) * value_at(weight, frame) / (total or 1)

    def curve(weight: Curve) -> Curve:
        return tuple((frame, part(weight, frame)) for frame in frames) or part(weight, 0)

    return [replace(s, weight=curve(s.weight)) if s.mask is None else s for s in preset.styles]


def _joined(base: Preset, other: Preset, own: list[Style], added: list[Style]) -> Preset:
    credit = " ".join(dict.fromkeys(filter(None, (base.credit, other.credit))))
    styles = (*own, *(_adopted(style, base) for style in added))
    model, read_from = base.model or other.model, base.read_from | other.read_from
    return replace(base, styles=styles, model=model, credit=credit, read_from=read_from)


def _adopted(style: Style, base: Preset) -> Style:
    """A style without its picture cannot be read again at base's settings, and keeps its code."""
    if style.picture or not style.code:
        return style
    origin = style.code.origin._replace(ks=base.ks, style_size=base.style_size)
    return replace(style, code=style.code._replace(origin=origin))
