"""Pictures whose ICC profile needs LittleCMS. They become sRGB as they are read."""

import io
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageCms, ImageOps
from torch import Tensor

from ...errors import CsbError
from ..bands import bands, store, to_planes
from ..colour.tables import Cube
from ..failures import UnreadError

GRID = 52  # every fifth 8-bit code


def read_as_srgb(path: Path, profile: bytes) -> np.ndarray:
    """A CMYK or Lab picture as upright uint8 [H, W, 3]. Lab needs no profile."""
    try:
        with path.open("rb") as file, Image.open(file) as image:
            return np.array(_to_srgb(ImageOps.exif_transpose(image), profile))
    except Image.DecompressionBombError as error:
        raise CsbError(f"{path} is too large to convert to RGB. Save it as RGB.") from error


def rgb_to_srgb(pixels: Tensor, profile: bytes) -> Tensor:
    """Through a cube, as Pillow alone would cut 16 bits to 8."""

    def sample(grid: Tensor) -> Tensor:
        codes = grid.T[None].mul(255).round().byte().contiguous().numpy()
        return torch.tensor(np.array(_to_srgb(Image.fromarray(codes), profile)))[0].T / 255

    cube = Cube(sample, GRID)
    for rows in bands(pixels):
        store(cube(to_planes(pixels[rows])), pixels[rows])
    return pixels


def _to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    try:
        converted = ImageCms.profileToProfile(
            image,
            io.BytesIO(profile) if profile else ImageCms.createProfile("LAB"),
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            "RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError as error:
        raise UnreadError(
            f"has an ICC profile that cannot be used ({error}). Save it as sRGB."
        ) from error
    assert converted
    return converted
