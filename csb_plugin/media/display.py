"""Plates to pictures that the network can paint, and back."""

from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor

from ..memory import to_host
from ..picture import Picture
from .bands import bands, store, to_planes
from .colour import SRGB, ColourSpace
from .colour.primaries import inverse, multiply
from .colour.tone import max3, tone_of
from .plate import Plate, View
from .windows import Windows, place

HALF_MAX = 65504.0
LIGHT_LIMIT = 1e30  # leaves float32 room for a matrix and a gain
LOG_LIMIT, GAMMA_LIMIT = 4.0, 1e4  # of codes, whose light would overflow
VIDEO_OVERSHOOT = 0.5


def to_pictures(plate: Plate, device: torch.device | str = "cpu") -> list[Picture]:
    """One picture for each view. It may share the plate's memory, so do not paint in place."""
    return [_picture(plate, view, device) for view in plate.views]


def with_paint(plate: Plate, pictures: list[Picture], painted: list[Tensor]) -> Plate:
    """`plate` with `painted` [H, W, 3] brought back. Pixels that were not painted stay exact."""
    views = zip(plate.views, pictures, painted, strict=True)
    return replace(plate, views=tuple(_repainted(plate, *each) for each in views))


def flatten(
    plate: Plate, space: ColourSpace, *, keep_alpha: bool = True
) -> tuple[Tensor, Tensor | None]:
    """The first view over the display window, in `space`, and its straight alpha.

    Without `keep_alpha`, for a file that cannot hold it, the view is laid over black.
    """
    view = plate.views[0]
    pixels, alpha = place(view.pixels, view.origin, plate.size), _opacity(view.alpha)
    alpha = None if alpha is None else place(alpha, view.origin, plate.size)
    divide = keep_alpha and view.premultiplied
    pixels = convert(pixels, plate.space, space, alpha if divide else None)
    if keep_alpha or alpha is None:
        return pixels, alpha
    return pixels if view.premultiplied else pixels * alpha[..., None], None


def premultiplied(plate: Plate, space: ColourSpace) -> tuple[Tensor, Tensor | None]:
    """As `flatten`, but multiplied by the alpha in `space`."""
    view, both_linear = plate.views[0], plate.space.is_linear and space.is_linear
    if view.alpha is None or (
        view.premultiplied and (both_linear or plate.space.same_values(space))
    ):
        alpha = None if view.alpha is None else place(view.alpha, view.origin, plate.size)
        return flatten(plate, space, keep_alpha=False)[0], alpha
    pixels, alpha = flatten(plate, space)
    return pixels if alpha is None else pixels * alpha[..., None], alpha


def convert(
    pixels: Tensor, source: ColourSpace, target: ColourSpace, divisor: Tensor | None = None
) -> Tensor:
    """Finite [H, W, 3] in `target`, first divided by the alpha they were premultiplied with."""
    pixels = _finite(pixels, source)
    if divisor is None and source.same_values(target):
        return pixels
    conversion = _conversion(source, target)
    result = pixels.new_empty(pixels.shape)
    for rows in bands(pixels, source, target):
        planes = to_planes(pixels[rows])
        if divisor is not None:
            planes = _straight(planes, divisor[rows], source)
        store(conversion(planes), result[rows])
    return result


def _conversion(source: ColourSpace, target: ColourSpace) -> Callable[[Tensor], Tensor]:
    if source.same_values(target):
        return lambda planes: planes
    if target.is_hdr or not (source.is_hdr or target.is_display):
        return lambda planes: target.from_linear(source.to_linear(planes))
    show = tone_of(source).show
    if target.is_display:
        return lambda planes: show(source.to_linear(planes))
    return lambda planes: target.from_linear(SRGB.to_linear(show(source.to_linear(planes))))


def _picture(plate: Plate, view: View, device: torch.device | str) -> Picture:
    windows, pixels = Windows.of(plate, view), view.pixels.to(device)
    alpha = _opacity(view.alpha, device)
    if not plate.space.is_display or _is_premultiplied(view):
        pixels = convert(pixels, plate.space, SRGB, alpha if view.premultiplied else None)
    if plate.space.is_display and not _within(pixels, 0, 1):
        pixels = pixels.clamp(0, 1).nan_to_num_()
    if alpha is None and not windows.is_filled:
        alpha = pixels.new_ones(pixels.shape[:2])
    alpha = None if alpha is None else windows.spread(alpha)
    return Picture(windows.spread(pixels), alpha, windows.window)


def _repainted(plate: Plate, view: View, picture: Picture, painted: Tensor) -> View:
    if painted is picture.rgb:
        return view
    data = Windows.of(plate, view).data.slices
    shown, paint = picture.rgb[data], painted[data].float()
    if shown.data_ptr() == view.pixels.data_ptr():
        return replace(view, pixels=to_host(paint))
    source = view.pixels.to(paint.device)
    plain = plate.space.is_display and not _is_premultiplied(view)
    if plain and _within(source, -VIDEO_OVERSHOOT, 1 + VIDEO_OVERSHOOT):
        pixels = (source - shown).add_(paint)
    else:
        alpha = picture.alpha[data] if picture.alpha is not None and view.premultiplied else None
        pixels = _restored(source, shown, paint, alpha, plate.space)
    return replace(view, pixels=to_host(pixels))


def _restored(
    source: Tensor, shown: Tensor, paint: Tensor, alpha: Tensor | None, space: ColourSpace
) -> Tensor:
    finite, result = _finite(source, space), source.new_empty(source.shape)
    for rows in bands(source, space):
        planes, painted = to_planes(finite[rows]), to_planes(paint[rows]).clamp_(0, 1)
        before = shown[rows].permute(2, 0, 1)
        if alpha is None:
            planes = _restore(planes, before, painted, space)
        else:
            straight = _straight(planes, alpha[rows], space)
            restored = _restore(straight, before, painted, space)
            planes = _blend(planes, straight, restored, alpha[rows])
        store(planes, result[rows])
        _keep_unpainted(result[rows], source[rows], (paint[rows] - shown[rows]).abs_())
    return result


def _restore(planes: Tensor, shown: Tensor, painted: Tensor, space: ColourSpace) -> Tensor:
    space = SRGB if space.is_display else space
    own = space.curve.decode(planes)
    light = tone_of(space).restore(multiply(space.matrix, own), shown, painted)
    light = multiply(inverse(space.matrix), light)
    return space.curve.encode(torch.maximum(light, own.clamp(max=0), out=light))


def _straight(planes: Tensor, alpha: Tensor, space: ColourSpace) -> Tensor:
    """Unpremultiplied. Light far beyond a thin alpha is glow, and is not divided by all of it."""
    coverage = torch.maximum(max3(planes).mul_(0.25).clamp_(1e-6, 0.25), alpha)
    return (planes / coverage).clamp_(-_limit(space), _limit(space))


def _blend(premultiplied: Tensor, straight: Tensor, painted: Tensor, alpha: Tensor) -> Tensor:
    """Swap the covered share of each pixel for paint, and leave its glow."""
    return premultiplied.sub_(straight.mul_(alpha)).addcmul_(painted, alpha)


def _keep_unpainted(result: Tensor, source: Tensor, change: Tensor) -> None:
    if change.amin() == 0:
        unpainted = (change[..., 0] + change[..., 1]).add_(change[..., 2]).logical_not()
        if unpainted.any():
            torch.where(unpainted[..., None], source, result, out=result)


def _is_premultiplied(view: View) -> bool:
    return view.premultiplied and view.alpha is not None


def _opacity(alpha: Tensor | None, device: torch.device | str | None = None) -> Tensor | None:
    return None if alpha is None else alpha.to(device).clamp(0, 1).nan_to_num_()


def _within(pixels: Tensor, low: float, high: float) -> bool:
    """False if there is a NaN."""
    least, most = torch.stack([pixels.amin(), pixels.amax()]).tolist()
    return bool(least >= low and most <= high)


def _limit(space: ColourSpace) -> float:
    return LIGHT_LIMIT if space.is_linear else LOG_LIMIT if space.is_hdr else GAMMA_LIMIT


def _finite(pixels: Tensor, space: ColourSpace) -> Tensor:
    limit = _limit(space)
    if _within(pixels, -limit, limit):
        return pixels
    return pixels.nan_to_num(0, HALF_MAX if space.is_linear else 1, 0).clamp_(-limit, limit)
