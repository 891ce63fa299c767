"""The ComfyUI nodes. This is imported as the server starts, so what paints is imported later."""

from comfy_api.latest import ComfyExtension, io

from .design import AdjustPreset, MakeStyle, MixStyles
from .library import LoadPreset, SavePreset
from .models import LoadModel, register_model_folder
from .sequences import LoadSequence, RenderSequence, SaveSequence
from .stylize import Stylize
from .video import StylizeVideo


class Extension(ComfyExtension):
    async def on_load(self) -> None:
        register_model_folder()

    async def get_node_list(self) -> list[type[io.ComfyNode]]:
        painting = [Stylize, StylizeVideo, RenderSequence]
        presets = [LoadPreset, MakeStyle, AdjustPreset, MixStyles, SavePreset]
        return [*painting, *presets, LoadSequence, SaveSequence, LoadModel]


def comfy_entrypoint() -> Extension:
    return Extension()
