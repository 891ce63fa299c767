"""A PNG, TIFF, JPEG, DPX or the like as a view to paint."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import OpenImageIO as oiio
import torch
from torch import Tensor

from ...errors import CsbError, Mention
from ...limits import check_picture
from ..colour import SRGB, ColourSpace
from ..colour.icc import colour_model, icc_space
from ..colour.transfers import Gamma, Transfer
from ..failures import CHANGED, DAMAGE, DamagedError, UnreadError
from ..formats import FLOAT_DEPTHS, is_animation
from ..options import MAIN_LAYER, WITHOUT_ALPHA, ReadOptions
from ..plate import View
from ..request import integer_depth
from ..still import Still, UnknownSpaceError
from . import tags
from .file import first_line, opened
from .pillow import verify_png

SAMPLE_TYPES = {"8": oiio.UINT8, "half": oiio.FLOAT, "float": oiio.FLOAT}
MODELS = {"CMYK": "CMYK", "YCbCrK": "CMYK", "CIELAB": "Lab"}
PREMULTIPLYING = ("tiff", "dpx")
# For each EXIF orientation: whether to swap the axes, and then which of them to reverse.
TURNS = {2: (0, (1,)), 3: (0, (0, 1)), 4: (0, (0,)), 5: (1, ())}
TURNS |= {6: (1, (1,)), 7: (1, (0, 1)), 8: (1, (0,))}


class RasterStill(Still):
    others: dict[str, Tensor]  # every channel but the colour, as stored

    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self.options = path, options
        with opened(path) as file:
            self.kind, self.spec = file.format_name(), oiio.ImageSpec(file.spec())
        spec = self.spec
        check_picture(path, spec.width, spec.height, spec.nchannels)
        if options.layer not in (None, MAIN_LAYER, WITHOUT_ALPHA):
            raise CsbError(
                f"{path} has no layers, as only an EXR does. Leave out ", Mention("layer"), "."
            )
        if self.kind == "psd":
            self._check_psd()
        self.swaps, self.flips = TURNS.get(spec.get_int_attribute("Orientation", 1), (0, ()))
        self.size = (spec.width, spec.height) if self.swaps else (spec.height, spec.width)
        aspect = spec.get_float_attribute("PixelAspectRatio", 1)
        self.pixel_aspect = aspect ** (-1 if self.swaps else 1) if 0.01 < aspect < 100 else 1.0
        self.depth, self.sample_count = _depth(spec), spec.image_pixels() * spec.nchannels
        self.metadata = tags.passing_metadata(spec)
        self.colours = 1 if spec.nchannels < 3 else 3
        self.has_alpha = (
            spec.alpha_channel >= self.colours or "A" in spec.channelnames[self.colours :]
        )
        is_straight = spec.get_int_attribute("oiio:UnassociatedAlpha")
        self.is_premultiplied = self.kind in PREMULTIPLYING and not is_straight

    @cached_property
    def tagging(self) -> tags.Tagging:
        if self._needs_engine:
            reason = "converted with its ICC profile"
            return tags.Tagging(SRGB, reason, tags.attributes_for(SRGB, self.kind))
        space = self._profiled_space() if self._profile else None
        if space and space.transfer == Gamma(1.0) and self.depth in FLOAT_DEPTHS:
            space = replace(space, transfer=Transfer(), is_hdr=True)
        return tags.tagging(self.path, self.kind, self.spec, space)

    def tagged_space(self) -> tuple[ColourSpace, str]:
        return self.tagging.space, self.tagging.reason

    def load(self) -> tuple[View, ...]:
        values = to_unit_range(self._read_samples())
        names = list(self.spec.channelnames[: values.shape[2]])
        if self.colours <= self.spec.alpha_channel < len(names):
            names[self.spec.alpha_channel] = "A"
        self.others = {name: values[..., at] for at, name in enumerate(names) if at >= self.colours}
        pixels = values[..., : self.colours].expand(-1, -1, 3).contiguous()
        if self._needs_engine and self._model == "RGB":
            from .profiles import rgb_to_srgb

            pixels = rgb_to_srgb(pixels, self._profile)
        alpha = self.others["A"].contiguous() if "A" in self.others else None
        return (View(pixels, alpha, self.is_premultiplied and alpha is not None),)

    @property
    def nbytes(self) -> int:
        """The other channels are views of one array, which holds the colour too."""
        return 4 * self.sample_count if self.others else 0

    def channel_names(self) -> list[str]:
        return list(self.others)

    def channel(self, name: str, view: str) -> tuple[Tensor, tuple[int, int]]:
        return self.others[name], (0, 0)

    def _check_psd(self) -> None:
        """Some programs flatten transparency over white and some do not, and no file says which."""
        profile = self.spec.getattribute("ICCProfile")
        is_ink = profile is not None and colour_model(bytes(profile)) == "CMYK"
        if is_ink or self.spec.alpha_channel >= 0:
            raise CsbError(
                f"{self.path} is a PSD with {'a CMYK profile' if is_ink else 'transparency'}, "
                "whose colours cannot be read reliably. Save it as a TIFF."
            )

    def _read_samples(self) -> np.ndarray:
        if self.kind == "png":
            verify_png(self.path)
        with opened(self.path) as file:
            if (file.spec().width, file.spec().height) != (self.spec.width, self.spec.height):
                raise UnreadError(CHANGED)
            samples = file.read_image(SAMPLE_TYPES.get(self.depth, oiio.UINT16))
            if samples is None or file.has_error:
                raise DamagedError(first_line(file.geterror()))
            has_pages = self.kind != "psd" and file.seek_subimage(1, 0)
        self.holds_more = has_pages or is_animation(self.path)
        if self._needs_engine and self._model != "RGB":
            from .profiles import read_as_srgb

            return read_as_srgb(self.path, self._profile)
        return self._upright(samples)

    def _upright(self, samples: np.ndarray) -> np.ndarray:
        turned = np.flip(samples.swapaxes(0, 1) if self.swaps else samples, self.flips)
        return turned.copy() if self.swaps or self.flips else samples

    @cached_property
    def _model(self) -> str:
        return MODELS.get(self.spec.get_string_attribute(f"{self.kind}:ColorSpace"), "RGB")

    @cached_property
    def _profile(self) -> bytes:
        """Empty if there is none, or one for other channels than the file has."""
        stored = self.spec.getattribute("ICCProfile")
        profile = b"" if stored is None else bytes(stored)
        fitting = ("RGB", "GRAY") if self.colours == 1 else (self._model,)
        return profile if colour_model(profile) in fitting else b""

    @cached_property
    def _needs_engine(self) -> bool:
        if self._model != "RGB":
            return self._model == "Lab" or bool(self._profile)
        if not self._profile or self.options.colorspace:
            return False
        return colour_model(self._profile) != "GRAY" and self._profiled_space() is None

    def _profiled_space(self) -> ColourSpace | None:
        try:
            return icc_space(self._profile)
        except DAMAGE as error:
            raise UnknownSpaceError(f"{self.path} has a faulty ICC profile") from error


def to_unit_range(samples: np.ndarray) -> Tensor:
    values = torch.from_numpy(samples)
    return (
        values if values.is_floating_point() else values.float().div_(np.iinfo(samples.dtype).max)
    )


def _depth(spec: oiio.ImageSpec) -> str:
    name = spec.format.c_str()
    if name in ("half", "float", "double"):
        return "half" if name == "half" else "float"
    stored = 8 * spec.format.size()
    return integer_depth(
        stored if stored == 8 else spec.get_int_attribute("oiio:BitsPerSample", 16)
    )
