"""The style pictures of the bundled presets that are our own, drawn from seeds."""

from pathlib import Path
from random import Random

import torch
from PIL import ImageColor
from torch import Tensor

from csb_plugin.filters import gaussian_blur
from csb_plugin.preset.raster import Raster
from csb_plugin.training import patterns
from csb_plugin.training.pictures import squash

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
SIDE = 320


def example(name: str) -> Tensor:
    return squash(torch.tensor(Raster.of(EXAMPLES / name).pixels).permute(2, 0, 1) / 255, SIDE)


def blobs(colours: str, size: float, seed: int) -> Tensor:
    """An abstract picture in which each colour takes a fair share."""
    inks = torch.tensor([ImageColor.getrgb(colour) for colour in colours.split()]) / 255
    fields = gaussian_blur(patterns.noise(Random(seed), len(inks), SIDE + 200, SIDE + 200), size)
    fields = fields[:, 100:-100, 100:-100]
    fields = fields - fields.mean((1, 2), keepdim=True)
    return torch.einsum("khw,kc->chw", (5 * fields / fields.std()).softmax(0), inks)


def draw(name: str) -> Tensor:
    """[H, W, 3] in 0..1."""
    stone = "#e8d9b5 #c8963e #a4472c #2f6f73 #d9c089 #28405c"
    glass = "#1546b0 #d42a35 #f6c431 #1f9e6b #6fc3e8 #2a2a80"
    print_inks = "#f7e7c1 #e9533a #1d3557 #5fb3ae #f2a541"
    pattern, subject, seed = {
        "ink": (patterns.ink, example("portrait.jpg"), 4),
        "hatching": (patterns.hatching, example("portrait.jpg"), 3),
        "halftone": (patterns.halftone, example("portrait.jpg"), 1),
        "mosaic": (patterns.mosaic, blobs(stone, 18, 1), 1),
        "stained-glass": (patterns.mosaic, blobs(glass, 14, 2), 4),
        "poster": (patterns.flat_colour, blobs(print_inks, 14, 3), 1),
    }[name]
    return pattern(subject, Random(seed)).permute(1, 2, 0)
