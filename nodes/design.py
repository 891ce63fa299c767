"""Nodes that build a preset."""

from typing import Any

from comfy_api.latest import io
from torch import Tensor

from csb_plugin import CsbError
from csb_plugin.preset import Preset, mixed_by_mask, mixed_by_share

from . import widgets
from .base import Node, PresetSocket, schema
from .look import real_mask


def preset_output() -> io.Output:
    return PresetSocket.Output("preset", tooltip="A look, to paint with, change or save.")


class MakeStyle(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return schema(
            "Make Style",
            "Makes a preset from a picture and settings.",
            "style from image, create preset",
            inputs=[
                io.Image.Input(
                    "style_image", tooltip="The picture to paint like. A batch is mixed equally."
                ),
                *widgets.setting_widgets(),
            ],
            outputs=[preset_output()],
        )

    @classmethod
    def run(cls, style_image: Tensor, **settings: Any) -> io.NodeOutput:
        return io.NodeOutput(Preset.from_style(*style_image, **settings))


class AdjustPreset(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return schema(
            "Adjust Preset",
            "Changes some of a preset's settings, and keeps the rest.",
            "override preset, keyframe strength, stroke size",
            inputs=[
                PresetSocket.Input("preset", tooltip="The look to change."),
                *widgets.override_widgets(),
            ],
            outputs=[preset_output()],
        )

    @classmethod
    def run(cls, preset: Preset, **menus: Any) -> io.NodeOutput:
        return io.NodeOutput(preset.changed(**widgets.overrides(menus)))


class MixStyles(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        weight = io.Float.Input(
            "weight", default=0.5, min=0.0, max=1.0, step=0.01, tooltip="0 is base, 1 is other."
        )
        mask = io.Mask.Input("mask", tooltip="White takes other, and black keeps base.")
        ways = {"weight": weight, "mask": mask, "keyframes": widgets.keyframes_widget()}
        return schema(
            "Mix Styles",
            "Mixes two looks by weight, by mask or over time. Chain it to mix more.",
            "blend styles, regional style, crossfade",
            inputs=[
                PresetSocket.Input("base", tooltip="The mix takes its settings from this one."),
                PresetSocket.Input("other", tooltip="The look to mix in."),
                io.DynamicCombo.Input(
                    "by",
                    [io.DynamicCombo.Option(name, [each]) for name, each in ways.items()],
                    tooltip="What decides how much of other shows.",
                ),
            ],
            outputs=[preset_output()],
        )

    @classmethod
    def run(cls, base: Preset, other: Preset, by: dict[str, Any]) -> io.NodeOutput:
        if by["by"] != "mask":
            return io.NodeOutput(mixed_by_share(base, other, by[by["by"]]))
        if (mask := real_mask(by["mask"])) is None:
            raise CsbError("The mask is empty. Right-click Load Image to draw one in its editor.")
        return io.NodeOutput(mixed_by_mask(base, other, mask))
