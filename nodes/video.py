"""The node that paints a VIDEO."""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any

import folder_paths
from comfy_api.latest import Input, InputImpl, Types, io
from torch import Tensor

from csb_plugin.media import ReadOptions, WriteOptions, is_movie
from csb_plugin.preset import Preset

from . import widgets
from .base import Node, schema
from .look import look, look_inputs, real_mask
from .models import Loaded, stylizer_for
from .stylize import paint

FOR_PICTURES = ("layer", "new_layer", "compression", "fps")


class PaintedVideo(InputImpl.VideoFromFile):
    def save_to(self, path: Any, *arguments: Any, **options: Any) -> None:
        """Left to itself, Save Video would copy ProRes or FFV1 into an .mp4 that nothing plays."""
        is_master = self.get_stream_source().endswith((".mov", ".mkv"))
        if is_master and str(path).endswith(".mp4") and len(arguments) < 2:
            options["codec"] = Types.VideoCodec.H264
        super().save_to(path, *arguments, **options)


class StylizeVideo(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return schema(
            "Stylize Video",
            "Paints a video of any length a frame at a time, and keeps its sound.",
            "video style transfer, paint video",
            inputs=[
                io.Video.Input("video", tooltip="The clip. A trim before this node is honoured."),
                *look_inputs(),
                *widgets.option_widgets(ReadOptions, WriteOptions, without=FOR_PICTURES),
            ],
            outputs=[io.Video.Output("video", tooltip="The painting, for Save Video.")],
        )

    @classmethod
    def run(
        cls,
        video: Input.Video,
        style_image: Tensor | None = None,
        preset: Preset | None = None,
        mask: Tensor | None = None,
        model: Loaded | None = None,
        strength: float = 1.0,
        **values: Any,
    ) -> io.NodeOutput:
        preset, mask = look(style_image, preset, strength), real_mask(mask)
        if _is_all_of_a_file(video):
            return io.NodeOutput(_streamed(video, preset, mask, model, values))
        parts = video.get_components()
        images = paint(parts.images, preset, mask, model)
        painted = Types.VideoComponents(**vars(parts) | {"images": images})
        return io.NodeOutput(InputImpl.VideoFromComponents(painted, video.get_bit_depth()))


def _is_all_of_a_file(video: Input.Video) -> bool:
    """Later ComfyUIs crop and join lazily, and reading the file would bypass that."""
    if type(video) not in (InputImpl.VideoFromFile, PaintedVideo):
        return False
    source = video.get_stream_source()
    is_cropped = InputImpl.VideoFromFile(source).get_dimensions() != video.get_dimensions()
    return not is_cropped and (isinstance(source, BytesIO) or is_movie(source))


def _streamed(
    video: Input.Video,
    preset: Preset,
    mask: Tensor | None,
    model: Loaded | None,
    values: dict[str, Any],
) -> PaintedVideo:
    """The result lies in ComfyUI's temp folder, which it empties when it starts and stops."""
    from .movie import paint_movie

    reading = ReadOptions(**widgets.options(ReadOptions, values))
    writing = WriteOptions(**widgets.options(WriteOptions, values))
    stylizer = stylizer_for(preset, model)
    Path(folder_paths.get_temp_directory()).mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="csbnet-", dir=folder_paths.get_temp_directory()))
    try:
        path = paint_movie(video, folder, preset, mask, stylizer, reading, writing)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return PaintedVideo(str(path))
