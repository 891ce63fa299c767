"""Nodes for plates on disk."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from comfy_api.latest import io, ui
from torch import Tensor

import csb_plugin
from csb_plugin.errors import CsbError, Message
from csb_plugin.media import ReadOptions, WriteOptions
from csb_plugin.preset import Preset

from . import changes, widgets
from .base import Node, PlateSocket, progress, schema
from .look import look, look_inputs, real_mask
from .models import Loaded, stylizer_for
from .paths import Guard

if TYPE_CHECKING:
    from csb_plugin.jobs import Result

    from .loading import PlateHandle

PREVIEW_SIDE = 1024
KINDS = "A sequence such as shot.####.exr, a picture, a folder or a movie"


def _text(name: str, default: str, tooltip: str, **more: Any) -> io.Input:
    return io.String.Input(name, default=default, tooltip=tooltip, **more)


SOURCE = _text("source", "plates/shot.####.exr", f"{KINDS}, from the input folder.")
OUTPUT = _text("output", "painted/shot.####.exr", f"{KINDS}, in the output folder.")
FRAMES = _text("frames", "", "Such as 1001-1050 or 1-99x2. Empty is all.", optional=True)
MATTE = _text(
    "matte",
    "",
    "A mask: a channel of the source such as matte.R, or footage from the input folder.",
    optional=True,
    advanced=True,
)
OVERWRITE = io.Boolean.Input(
    "overwrite",
    default=False,
    optional=True,
    tooltip="Replace files of another look or program. The source is never replaced.",
)
WRITTEN = io.String.Output("output", tooltip="The full path of the result.")


class RenderSequence(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        keep_going = io.Boolean.Input(
            "keep_going",
            default=False,
            optional=True,
            advanced=True,
            tooltip="Render the frames after a bad one too, and then report it.",
        )
        return schema(
            "Render Sequence",
            "Paints a sequence or movie of any length from disk to disk, and resumes if stopped.",
            "stylize exr, render plate, style transfer",
            inputs=[
                *(SOURCE, OUTPUT, FRAMES),
                *look_inputs(),
                *(OVERWRITE, MATTE, keep_going),
                *widgets.option_widgets(ReadOptions, WriteOptions),
            ],
            outputs=[WRITTEN],
            is_output_node=True,
        )

    @classmethod
    def fingerprint_inputs(cls, output: str | None, **inputs: Any) -> object:
        return changes.combined(_version_of_footage(**inputs), changes.version_of_target(output))

    @classmethod
    def run(
        cls,
        source: str,
        output: str,
        frames: str = "",
        style_image: Tensor | None = None,
        preset: Preset | None = None,
        mask: Tensor | None = None,
        model: Loaded | None = None,
        strength: float = 1.0,
        overwrite: bool = False,
        matte: str = "",
        keep_going: bool = False,
        **values: Any,
    ) -> io.NodeOutput:
        preset, mask = look(style_image, preset, strength), real_mask(mask)
        guard = Guard(preset)
        options = widgets.options(ReadOptions, values) | widgets.options(WriteOptions, values)
        if mask is not None and matte.strip():
            raise CsbError("Both mask and matte are given. Disconnect one, or empty the other.")
        result = csb_plugin.render(
            guard.source(source),
            target := _target(output),
            preset,
            stylizer=stylizer_for(preset, model),
            frames=frames.strip() or None,
            mask=guard.matte(matte) if mask is None else mask,
            overwrite=overwrite,
            keep_going=keep_going,
            on_progress=progress(),
            check_path=guard.check,
            **options,
        )
        return _finished(target, result, options.get("colorspace"))


class LoadSequence(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return schema(
            "Load Sequence",
            "Brings a range of frames into the graph, with a handle to save them back by.",
            "load exr, read plate, image sequence",
            inputs=[SOURCE, FRAMES, MATTE, *widgets.option_widgets(ReadOptions)],
            outputs=[
                io.Image.Output("image", tooltip="The frames as a display shows them, in sRGB."),
                io.Mask.Output("mask", tooltip="The matte, or else the alpha. White is opaque."),
                PlateSocket.Output("plate", tooltip="For CSBNet Stylize and Save Sequence."),
            ],
        )

    @classmethod
    def fingerprint_inputs(cls, **inputs: Any) -> object:
        return _version_of_footage(**inputs)

    @classmethod
    def run(cls, source: str, frames: str = "", matte: str = "", **values: Any) -> io.NodeOutput:
        from .loading import load

        guard, options = Guard(), ReadOptions(**widgets.options(ReadOptions, values))
        return io.NodeOutput(*load(guard.source(source), frames, guard.matte(matte), options))


class SaveSequence(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return schema(
            "Save Sequence",
            "Writes frames with their plate's numbers, colour space, highlights and channels.",
            "save exr, write plate, image sequence",
            inputs=[
                io.Image.Input("image", tooltip="The plate's frames, changed by any nodes."),
                PlateSocket.Input("plate", tooltip="From CSBNet Load Sequence."),
                *(OUTPUT, OVERWRITE),
                *widgets.option_widgets(WriteOptions),
            ],
            outputs=[WRITTEN],
            is_output_node=True,
        )

    @classmethod
    def fingerprint_inputs(cls, output: str | None, **_: Any) -> object:
        return changes.version_of_target(output)

    @classmethod
    def run(
        cls,
        image: Tensor,
        plate: "PlateHandle",
        output: str,
        overwrite: bool = False,
        **values: Any,
    ) -> io.NodeOutput:
        target, options = _target(output), widgets.options(WriteOptions, values)
        result = plate.save(image, target, overwrite=overwrite, **options)
        return _finished(target, result, plate.options.colorspace)


def _version_of_footage(
    source: str | None, frames: str | None = "", matte: str | None = "", **_: Any
) -> object:
    versions = changes.version_of_source(source, frames), changes.version_of_matte(matte)
    return changes.combined(*versions)


def _target(output: str) -> str:
    """A closing slash makes it a folder."""
    return str(Guard().target(output)) + os.sep * output.strip().endswith(("/", os.sep))


def _finished(target: str, result: "Result", colorspace: str | None) -> io.NodeOutput:
    changes.note_written(Path(target))
    if result.failed:
        reasons = (Message("\n", reason) for reason in list(result.failed.values())[:5])
        raise CsbError(f"{len(result.failed)} of the frames failed. The rest are done.", *reasons)
    return io.NodeOutput(target, ui=_preview(result.paths[len(result.paths) // 2], colorspace))


def _preview(path: Path, colorspace: str | None) -> dict[str, Any]:
    from csb_plugin.jobs import preview

    return ui.PreviewImage(preview(path, colorspace, PREVIEW_SIDE)[None]).as_dict()
