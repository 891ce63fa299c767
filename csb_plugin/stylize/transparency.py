"""What the network sees where a picture is transparent."""

from torch import Tensor

from ..filters import halve, resize


def extend_colour(image: Tensor, alpha: Tensor) -> Tensor:
    """Replace what hides under alpha with colour spread from the element, so it gets no fringe.

    `image` is [1, 3, H, W] and `alpha` [1, 1, H, W].
    """
    # Unpremultiplied colour is mostly noise where alpha is tiny.
    trust = (alpha * 8).clamp_(max=1)
    return _fill(image * trust, trust)


def _fill(premultiplied: Tensor, weight: Tensor) -> Tensor:
    if weight.numel() == 1:
        return premultiplied / weight.clamp(min=1e-12)
    colour, coverage = halve(premultiplied), halve(weight)
    boost = 1 / coverage.clamp(min=0.25)
    coarse = _fill(colour * boost, coverage * boost)
    spread = resize(coarse, (2 * coarse.shape[2], 2 * coarse.shape[3]))
    return premultiplied.addcmul_(spread[..., : weight.shape[2], : weight.shape[3]], 1 - weight)
