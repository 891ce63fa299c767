"""The inputs that say how to paint, which every painting node has."""

from dataclasses import replace

from comfy_api.latest import io
from torch import Tensor

from csb_plugin import CsbError
from csb_plugin.preset import Preset
from csb_plugin.settings import scaled

from .base import ModelSocket, PresetSocket, logger


def look_inputs() -> list[io.Input]:
    return [
        io.Image.Input(
            "style_image",
            optional=True,
            tooltip="A picture to paint like. With a preset, it replaces the preset's styles.",
        ),
        PresetSocket.Input("preset", optional=True, tooltip="A look, with all of its settings."),
        io.Mask.Input(
            "mask",
            optional=True,
            tooltip="White is painted and black is not. One for all frames, or one for each.",
        ),
        model_input(),
        io.Float.Input(
            "strength",
            default=1.0,
            min=0.0,
            max=1.0,
            step=0.01,
            optional=True,
            tooltip="1 is the look as it was designed, and 0 returns the source exactly.",
        ),
    ]


def model_input() -> io.Input:
    return ModelSocket.Input("model", optional=True, tooltip="Else the preset's own model is used.")


def look(style_image: Tensor | None, preset: Preset | None, strength: float) -> Preset:
    if style_image is not None:
        made = Preset.from_style(*style_image)
        preset = preset.restyled(made.styles) if preset else made
    if preset is None:
        raise CsbError(
            "There is no style to paint in. Connect a picture to style_image, or CSBNet Load "
            "Preset to preset."
        )
    return replace(preset, strength=scaled(preset.strength, strength))


def real_mask(mask: Tensor | None) -> Tensor | None:
    """None for the empty 64x64 mask that Load Image gives when its file has none."""
    if mask is None or mask.any():
        return mask
    if mask.shape[-2:] == (64, 64):
        return None
    logger().warning(
        "The mask is all black, so it lets no paint through. Load Image gives such a mask for a "
        "picture whose alpha is opaque: draw on it, or disconnect it."
    )
    return mask
