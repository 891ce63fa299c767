"""Style pictures, as an sRGB display shows them."""

from pathlib import Path

import numpy as np

from ..errors import CsbError
from .colour import SRGB
from .display import flatten
from .images import ImageSource, is_all_glow
from .options import ReadOptions
from .plate import Plate
from .still import WITHOUT_ALPHA, UnknownSpaceError


def read_style(path: str | Path) -> np.ndarray:
    """uint8 [H, W, 3], upright and at full size, with any transparency over white."""
    plate = _read(Path(path), ReadOptions())
    if is_all_glow(plate.views[0]):
        plate = _read(Path(path), ReadOptions(layer=WITHOUT_ALPHA))
    pixels, alpha = flatten(plate, SRGB)
    if alpha is not None:
        pixels = pixels.sub_(1).mul_(alpha[..., None]).add_(1)
    return pixels.clamp_(0, 1).mul_(255).round_().byte().numpy()


def _read(path: Path, options: ReadOptions) -> Plate:
    try:
        return ImageSource("still", [1], lambda _: path, options).read(1)
    except UnknownSpaceError as error:
        raise CsbError(f"{error.cause}. Save the style as a PNG, JPEG or EXR.") from error
