"""OpenColorIO configs, through OpenImageIO: the studio's $OCIO first, then the built-in one."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
import OpenImageIO as oiio
import torch
from torch import Tensor

from ...errors import CsbError, Mention
from . import primaries as p

BUILT_IN = "ocio://studio-config-latest"
# Linear spaces that tie a config to Rec.709, best first. The last is all that old configs offer.
ANCHORS = {
    "aces_interchange": p.AP0,
    "lin_ap0_scene": p.AP0,
    "lin_ap1_scene": p.AP1,
    "lin_rec709_scene": p.BT709,
    "scene_linear": p.BT709,
}


@dataclass(frozen=True)
class Config:
    location: str

    def load(self) -> Any:
        """Never kept: the bindings print a leak report for one that lives until exit."""
        return oiio.ColorConfig(self.location)

    @cached_property
    def names(self) -> dict[str, str]:
        """Every name, alias and role, with the colour space that it stands for."""
        ocio = self.load()
        spaces = ocio.getColorSpaceNames()
        roles = {role: ocio.getColorSpaceNameByRole(role) for role in ocio.getRoles()}
        aliases = {alias: name for name in spaces for alias in ocio.getAliases(name)}
        return roles | aliases | {name: name for name in spaces}

    def find(self, name: str) -> str | None:
        return {key.lower(): space for key, space in self.names.items()}.get(name.lower())

    @cached_property
    def anchor(self) -> tuple[str, p.Matrix | None]:
        """A linear space of this config, and its matrix to Rec.709."""
        for name, chromaticities in ANCHORS.items():
            if found := self.find(name) or self.find(self.load().resolve(name)):
                return found, p.to_rec709(chromaticities)
        raise CsbError(
            f"The OCIO config {self.location} has no aces_interchange or scene_linear role. "
            "Add one, or unset OCIO."
        )

    @cached_property
    def views(self) -> dict[str, tuple[str, str]]:
        """The network sees sRGB, so these are the views of the sRGB display, if there is one."""
        ocio = self.load()
        displays = ocio.getDisplayNames()
        displays = [name for name in displays if "srgb" in name.lower()] or displays
        return {view: (d, view) for d in reversed(displays) for view in ocio.getViewNames(d)}

    def convert(self, planes: Tensor, source: str, target: str) -> Tensor:
        return self._apply(oiio.ImageBufAlgo.colorconvert, planes, source, target)

    def display(self, planes: Tensor, view: str, *, inverse: bool = False) -> Tensor:
        """From the anchor space to the display, or back."""
        options = {"fromspace": self.anchor[0], "inverse": inverse}
        return self._apply(oiio.ImageBufAlgo.ociodisplay, planes, *self.views[view], **options)

    def _apply(self, operation: Any, planes: Tensor, *names: str, **options: object) -> Tensor:
        pixels = np.ascontiguousarray(planes.reshape(3, 1, -1).permute(1, 2, 0).cpu().numpy())
        result = operation(
            oiio.ImageBuf(pixels), *names, unpremult=False, colorconfig=self.location, **options
        )
        if result.has_error:
            raise CsbError(
                f"The OCIO config {self.location} cannot convert {' to '.join(names)}: "
                f"{result.geterror().strip()} Choose another ",
                Mention("colorspace"),
                " or ",
                Mention("view"),
                ".",
            )
        converted = torch.from_numpy(result.get_pixels(oiio.FLOAT)).view(-1, 3)
        return converted.T.contiguous().view(planes.shape).to(planes.device)


@cache
def studio_config() -> Config | None:
    default = oiio.ColorConfig()
    location = default.configname()
    if error := default.geterror():
        raise CsbError(f"The config that OCIO names cannot be read: {error} Fix or unset OCIO.")
    return None if location == "ocio://default" else Config(location)


@cache
def built_in_config() -> Config:
    return Config(BUILT_IN)


def configs() -> list[Config]:
    return [config for config in (studio_config(), built_in_config()) if config]


def find_view(name: str) -> tuple[Config, str]:
    for config in configs():
        for view in config.views:
            if view.lower() == name.lower():
                return config, view
    views = quoted(view for config in configs() for view in config.views)
    raise CsbError(
        f"There is no OCIO view named {name!r}. Give ", Mention("view"), f" one of {views}."
    )


def nearest(name: str, known: Iterable[str]) -> list[str]:
    lowered = {key.lower(): key for key in known}
    close = difflib.get_close_matches(name.lower(), lowered, 3, 0.5)
    containing = [key for key in lowered if name.lower() in key][:3]
    return [lowered[key] for key in close + containing]


def quoted(names: Iterable[str]) -> str:
    return ", ".join(map(repr, dict.fromkeys(names)))
