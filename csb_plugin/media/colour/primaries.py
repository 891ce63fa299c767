"""Primaries, and the matrices that take them to Rec.709."""

from functools import cache

import numpy as np
import torch
from torch import Tensor

Chromaticities = tuple[float, ...]  # x and y of red, green, blue and white
Matrix = tuple[tuple[float, ...], ...]

D65 = (0.3127, 0.3290)
ACES_WHITE = (0.32168, 0.33767)
BT709 = (0.64, 0.33, 0.30, 0.60, 0.15, 0.06, *D65)
BT601_PAL = (0.64, 0.33, 0.29, 0.60, 0.15, 0.06, *D65)
BT601_NTSC = (0.63, 0.34, 0.31, 0.595, 0.155, 0.07, *D65)
BT470M = (0.67, 0.33, 0.21, 0.71, 0.14, 0.08, 0.310, 0.316)
BT2020 = (0.708, 0.292, 0.170, 0.797, 0.131, 0.046, *D65)
P3_D65 = (0.68, 0.32, 0.265, 0.69, 0.15, 0.06, *D65)
P3_DCI = (*P3_D65[:6], 0.314, 0.351)
ADOBE_RGB = (0.64, 0.33, 0.21, 0.71, 0.15, 0.06, *D65)
AP0 = (0.7347, 0.2653, 0.0, 1.0, 0.0001, -0.077, *ACES_WHITE)
AP1 = (0.713, 0.293, 0.165, 0.830, 0.128, 0.044, *ACES_WHITE)
XYZ = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1 / 3, 1 / 3)

TAG_PRECISION = 2e-3  # to which a matrix from a profile or tag agrees with its standard
BRADFORD = np.array(
    [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
)


def is_gamut(corners: Chromaticities) -> bool:
    triangle = np.column_stack([np.reshape(corners[:6], (3, 2)), np.ones(3)])
    return (
        bool(np.isfinite(sum(corners))) and corners[7] > 0 and abs(np.linalg.det(triangle)) > 1e-4
    )


def to_xyz(chromaticities: Chromaticities) -> np.ndarray:
    x, y = np.reshape(chromaticities, (4, 2)).T
    corners = np.stack([x, y, 1 - x - y])
    return corners[:, :3] * np.linalg.solve(corners[:, :3], corners[:, 3] / y[3])


def rec709_from_xyz(primaries: np.ndarray, *, adapt: bool = True) -> Matrix | None:
    """The matrix for primaries given as XYZ columns, with their white adapted to D65."""
    target = to_xyz(BT709)
    if adapt:
        gains = (BRADFORD @ target.sum(1)) / (BRADFORD @ primaries.sum(1))
        primaries = np.linalg.solve(BRADFORD, gains[:, None] * (BRADFORD @ primaries))
    return as_matrix(np.linalg.solve(target, primaries))


@cache
def to_rec709(chromaticities: Chromaticities) -> Matrix | None:
    # XYZ's "white" only scales its axes; it is not the white of the scene.
    is_xyz = np.allclose(chromaticities, XYZ, atol=1e-3)
    return rec709_from_xyz(to_xyz(chromaticities), adapt=not is_xyz)


def chromaticities_of(matrix: Matrix | None) -> Chromaticities:
    primaries = to_xyz(BT709) @ as_array(matrix)
    corners = np.column_stack([primaries, primaries.sum(1)])
    return tuple((corners[:2] / corners.sum(0)).T.ravel().tolist())


def as_matrix(array: np.ndarray) -> Matrix | None:
    """None stands for the identity."""
    is_identity = np.allclose(array, np.eye(3), atol=TAG_PRECISION)
    return None if is_identity else tuple(map(tuple, array.tolist()))


def as_array(matrix: Matrix | None) -> np.ndarray:
    return np.array(matrix) if matrix else np.eye(3)


@cache
def inverse(matrix: Matrix | None) -> Matrix | None:
    return matrix and tuple(map(tuple, np.linalg.inv(matrix).tolist()))


def multiply(matrix: Matrix | None, planes: Tensor) -> Tensor:
    if matrix is None:
        return planes
    # Not matmul, which a host's TF32 or autocast setting would round to ten bits.
    red, green, blue = planes
    result = torch.empty_like(planes)
    for row, plane in zip(matrix, result, strict=True):
        torch.mul(red, row[0], out=plane).add_(green, alpha=row[1]).add_(blue, alpha=row[2])
    return result
