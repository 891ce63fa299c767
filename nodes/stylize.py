"""The node that paints an IMAGE."""

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING

from comfy import model_management
from comfy_api.latest import io
from torch import Tensor

from csb_plugin.preset import Preset

from .base import Node, PlateSocket, progress, schema
from .look import look, look_inputs, real_mask
from .models import Loaded, stylizer_for

if TYPE_CHECKING:
    from .loading import PlateHandle


class Stylize(Node):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return schema(
            "Stylize",
            "Paints pictures or video frames in the style of a picture or a preset.",
            "style transfer, painting, painterly",
            inputs=[
                io.Image.Input("image", tooltip="Frames of a clip, or unrelated pictures."),
                *look_inputs(),
                PlateSocket.Input(
                    "plate",
                    optional=True,
                    tooltip="From Load Sequence: frame numbers, and the frames before these.",
                ),
                io.Int.Input(
                    "first_frame",
                    default=1,
                    min=-(10**9),
                    max=10**9,
                    optional=True,
                    advanced=True,
                    tooltip="The first frame's number, for keyframes. A plate has its own.",
                ),
            ],
            outputs=[io.Image.Output("image", tooltip="The painting, at the source's size.")],
        )

    @classmethod
    def run(
        cls,
        image: Tensor,
        style_image: Tensor | None = None,
        preset: Preset | None = None,
        mask: Tensor | None = None,
        model: Loaded | None = None,
        strength: float = 1.0,
        plate: "PlateHandle | None" = None,
        first_frame: int = 1,
    ) -> io.NodeOutput:
        preset, mask = look(style_image, preset, strength), real_mask(mask)
        if plate:
            stylizer = stylizer_for(preset, model)
            result = plate.paint(image, preset, mask, stylizer, _counting(len(image)))
        else:
            result = paint(image, preset, mask, model, first_frame)
        return io.NodeOutput(result.to(model_management.intermediate_device()))


def paint(
    image: Tensor, preset: Preset, mask: Tensor | None, model: Loaded | None, first_frame: int = 1
) -> Tensor:
    stylizer, on_frame = stylizer_for(preset, model), _counting(len(image))
    return stylizer(image, preset, mask=mask, first_frame=first_frame, on_frame=on_frame)


def _counting(total: int) -> Callable[[], None]:
    report, done = progress(), itertools.count(1)
    return lambda: report(next(done), total)
