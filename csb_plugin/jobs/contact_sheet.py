"""A labelled contact sheet of several looks on one frame."""

import logging
import math
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont

from ..errors import CsbError
from ..filters import resize
from ..media.colour import SRGB
from ..media.display import flatten
from ..media.options import WriteOptions
from ..media.plate import Plate, View
from ..media.write import write_image
from .safety import tidied

log = logging.getLogger(__name__)

CELL_SIDE, LABEL_HEIGHT, GAP, NARROWEST = 640, 34, 8, 240
PAPER, INK = (28, 28, 28), (235, 235, 235)


def write_sheet(
    source: Plate, names: Iterable[str], paint: Callable[[str], Plate], path: Path
) -> None:
    """A look that cannot be painted gets a warning and an empty cell."""
    cells: list[tuple[str, Image.Image | None]] = [("source", _thumbnail(source))]
    for name in names:
        try:
            cells.append((name, _thumbnail(paint(name))))
            log.info("Painted %s", name)
        except CsbError as error:
            log.warning("%s is left out: %s", name, error)
            cells.append((f"{name} (failed)", None))
    pixels = torch.from_numpy(np.array(_arranged(cells, _cell_size(source)))) / 255
    with tidied(path.parent):
        size = pixels.shape[0], pixels.shape[1]
        write_image(Plate(1, (View(pixels),), size, SRGB), path, WriteOptions())


def _cell_size(plate: Plate) -> tuple[int, int]:
    height, width = plate.size[0], plate.size[1] * plate.pixel_aspect
    scale = min(CELL_SIDE / max(height, width), 1)
    return max(round(height * scale), 1), max(round(width * scale), 1)


def _thumbnail(plate: Plate) -> Image.Image:
    planes = flatten(plate, SRGB, keep_alpha=False)[0].permute(2, 0, 1)[None]
    small = resize(planes.clamp(0, 1), _cell_size(plate))[0].permute(1, 2, 0)
    return Image.fromarray((small * 255).round().byte().numpy())


def _arranged(cells: list[tuple[str, Image.Image | None]], size: tuple[int, int]) -> Image.Image:
    across, down = max(size[1], NARROWEST) + GAP, size[0] + LABEL_HEIGHT
    columns = math.ceil(math.sqrt(len(cells)))
    rows = math.ceil(len(cells) / columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), PAPER)
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(18)
    for index, (label, picture) in enumerate(cells):
        left, top = GAP + index % columns * across, GAP + index // columns * down
        if picture:
            sheet.paste(picture, (left, top))
        draw.text((left, top + size[0] + 4), label, INK, font)
    return sheet
