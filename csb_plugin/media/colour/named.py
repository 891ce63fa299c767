"""Spaces by name. An OCIO transform is measured once, and then runs as a curve and a matrix."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from ...errors import CsbError, Mention
from .primaries import Matrix, as_array, as_matrix
from .space import ColourSpace
from .standard import SHORT_NAMES, interop_space
from .tables import TABLE_SIZE, Sampled
from .transfers import Transfer

if TYPE_CHECKING:
    from .ocio import Config

LOW, HIGH = -0.125, 1.125  # float files and video ranges go a little past 0..1
PRIMARY_CODES = 0.4 + 0.2 * np.eye(3)
TRIAL_CODES = np.random.default_rng(0).uniform(0.1, 0.9, (3, 64))


@dataclass(frozen=True)
class OcioTransfer(Transfer):
    """A transform that mixes channels, such as ADX or a 3D LUT. OCIO runs it, on the CPU."""

    config: "Config"
    name: str

    def decode(self, code: Tensor) -> Tensor:
        return self.config.convert(code, self.name, self.config.anchor[0])

    def encode(self, light: Tensor) -> Tensor:
        return self.config.convert(light, self.config.anchor[0], self.name)


@cache
def named_space(name: str) -> ColourSpace:
    """An OCIO name, alias or role, in any case. The studio's config has the first say."""
    from . import ocio

    studio = ocio.studio_config()
    if studio and (found := studio.find(name)):
        return _from_config(studio, found)
    if space := SHORT_NAMES.get(name.lower()) or interop_space(name.lower()):
        return space
    if found := ocio.built_in_config().find(name):
        return _from_config(ocio.built_in_config(), found)
    known = [*SHORT_NAMES, *(key for config in ocio.configs() for key in config.names)]
    choices = ocio.quoted(ocio.nearest(name, known) or ["sRGB", "Rec.709", "linear", "ACEScg"])
    raise CsbError(f"There is no colour space named {name!r}. The nearest names are {choices}.")


def _from_config(config: "Config", name: str) -> ColourSpace:
    loaded = config.load()
    if loaded.isData(name):
        raise CsbError(
            f"{name!r} holds data, not colour. To paint the values as they are, use ",
            Mention("colorspace", "sRGB"),
            ".",
        )
    identifier = loaded.get_color_interop_id(name) or None
    if identifier and (space := interop_space(identifier)):
        return space
    exact = OcioTransfer(config, name)
    transfer, matrix, white = _measure(exact, as_array(config.anchor[1]))
    is_hdr = transfer == Transfer() or white > 1.5
    return ColourSpace(name, transfer, matrix, is_hdr, interop_id=identifier)


def _measure(exact: OcioTransfer, to_rec709: np.ndarray) -> tuple[Transfer, Matrix | None, float]:
    """The curve and matrix that equal `exact`, and the light of code 1."""
    ramp = np.linspace(LOW, HIGH, TABLE_SIZE)
    codes = np.hstack([PRIMARY_CODES, TRIAL_CODES, np.tile(ramp, (3, 1))])
    light = to_rec709 @ exact.decode(torch.tensor(codes, dtype=torch.float32)).numpy()
    primaries, trials, greys = np.split(light, [3, -TABLE_SIZE], axis=1)
    white = float(np.interp(1, ramp, greys[1]))
    for levels in (ramp, greys[1]):
        matrix = primaries @ np.linalg.pinv(np.interp(PRIMARY_CODES, ramp, levels))
        error = np.abs(matrix @ np.interp(TRIAL_CODES, ramp, levels) - trials)
        if (error < 1e-3 * np.abs(trials).max(0)).all() and (np.diff(levels) > -1e-6).all():
            transfer = Transfer() if levels is ramp else Sampled.of(levels, LOW, HIGH)
            return transfer, as_matrix(matrix), white
    return exact, as_matrix(to_rec709), white
