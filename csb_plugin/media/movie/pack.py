"""From float RGB and alpha to a frame for an encoder."""

import av
import numpy as np

from . import yuv


def pack(
    rgb: np.ndarray, alpha: np.ndarray | None, layout: str, coding: yuv.Coding
) -> av.VideoFrame:
    """`layout` is a planar pixel format. Subsampled chroma is sited on the left."""
    height, width = rgb.shape[:2]
    frame = av.VideoFrame(width, height, layout)
    planes, bits = yuv.planes_of(frame), yuv.bits_of(frame)
    affine = yuv.to_codes(coding, bits).astype(np.float32)
    highest = 2**bits - 1
    for top in range(0, height, yuv.BAND_ROWS):
        band = affine[:3, :3] @ rgb[top : top + yuv.BAND_ROWS].transpose(0, 2, 1)
        for channel, plane in enumerate(planes[:3]):
            codes, start = band[:, channel], top
            if len(plane) < height:
                codes, start = _halve_rows(codes), top // 2
            if plane.shape[1] < width:
                codes = _halve_columns(codes)
            _store(codes, affine[channel, 3], highest, plane[start : start + len(codes)])
    if len(planes) == 4:
        _store((np.ones(1) if alpha is None else alpha) * highest, 0, highest, planes[3])
    return frame


def _store(codes: np.ndarray, offset: float, highest: int, out: np.ndarray) -> None:
    codes += offset + 0.5
    out[:] = codes.clip(0, highest, out=codes)


def _halve_rows(band: np.ndarray) -> np.ndarray:
    """Each sample lies between two rows."""
    if len(band) % 2:
        band = np.concatenate([band, band[-1:]])
    return (band[::2] + band[1::2]) * np.float32(0.5)


def _halve_columns(band: np.ndarray) -> np.ndarray:
    """Each sample lies on an even column, and takes a quarter from either neighbour."""
    padded = np.concatenate([band[:, :1], band, band[:, -1:]], axis=1)
    pairs = padded[:, :-1] + padded[:, 1:]
    return (pairs[:, :-1:2] + pairs[:, 1::2]) * np.float32(0.25)
