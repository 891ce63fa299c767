"""The arithmetic between R'G'B' in 0..1 and the integer codes of a frame's planes.

FFmpeg's own conversions miss white, clip super-whites and ignore some tags, so it is done here.
"""

from typing import NamedTuple

import av
import numpy as np
from av.video.reformatter import ColorRange

# Matrix codes of ITU-T H.273.
RGB, BT709, UNSPECIFIED, BT601, YCGCO, BT2020 = 0, 1, 2, 6, 8, 9
SITED_LEFT = 1  # FFmpeg's code for chroma that lies on the left luma sample
# Bands of this many rows stay in the processor's cache between steps.
BAND_ROWS = 16


def _from_weights(red: float, blue: float) -> np.ndarray:
    luma = np.array([red, 1 - red - blue, blue])
    return np.stack([luma, ([0, 0, 1] - luma) / (2 - 2 * blue), ([1, 0, 0] - luma) / (2 - 2 * red)])


MATRICES = {
    RGB: np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0]]),
    BT709: _from_weights(0.2126, 0.0722),
    4: _from_weights(0.30, 0.11),
    5: _from_weights(0.299, 0.114),
    BT601: _from_weights(0.299, 0.114),
    7: _from_weights(0.212, 0.087),
    YCGCO: np.array([[1, 2, 1], [-1, 2, -1], [2, 0, -2]]) / 4,
    BT2020: _from_weights(0.2627, 0.0593),
}


class Coding(NamedTuple):
    matrix: int
    full_range: bool


def to_codes(coding: Coding, bits: int) -> np.ndarray:
    """The 4x4 affine map from (R, G, B, 1) to the three planes' codes and 1."""
    matrix, full_range = coding
    step = 2.0 ** (bits - 8)
    if full_range:
        scale, offset = np.full(3, 2.0**bits - 1), np.array([0, 128, 128]) * step
    else:
        scale, offset = np.array([219, 224, 224]) * step, np.array([16, 128, 128]) * step
    if matrix == RGB:
        scale, offset = np.full(3, scale[0]), np.full(3, offset[0])
    affine = np.eye(4)
    affine[:3, :3], affine[:3, 3] = MATRICES[matrix] * scale[:, None], offset
    return affine


def has_chroma(layout: av.VideoFormat) -> bool:
    return not layout.is_rgb and len(layout.components) >= 3


def is_full_range(frame: av.VideoFrame) -> bool:
    layout = frame.format
    if layout.is_rgb or layout.has_palette or layout.name.startswith("yuvj"):
        return True
    if frame.color_range == ColorRange.UNSPECIFIED:
        return len(layout.components) < 3
    return frame.color_range == ColorRange.JPEG


def bits_of(frame: av.VideoFrame) -> int:
    return min(max(frame.format.components[0].bits, 8), 16)


def planes_of(frame: av.VideoFrame) -> list[np.ndarray]:
    """Views of a planar, little-endian frame."""
    sample = np.dtype("u1" if bits_of(frame) == 8 else "<u2")
    return [
        np.frombuffer(memoryview(plane), sample).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]
