"""Tensors in, tensors out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from ..errors import CsbError
from ..memory import empty
from ..models import DEFAULT_MODEL, bundled_models
from ..network import Model, load_model
from ..preset import Preset
from .accuracy import is_accurate
from .batch import Batch
from .codes import as_tensor, code_for
from .device import PRECISIONS, SMALLEST_TILE, choose_device, choose_precision
from .painter import Painter
from .runner import Runner


class Stylizer:
    """`model` is a bundled name, a path or a loaded Model; None uses the one each preset names.

    `tile` is the side, in pixels, of the pieces that the network works on. It changes no result.
    """

    def __init__(
        self,
        model: str | Path | Model | None = None,
        device: str | torch.device = "auto",
        precision: str = "auto",
        tile: int | None = None,
    ) -> None:
        if tile is not None and tile < SMALLEST_TILE:
            raise CsbError(f"A tile is at least {SMALLEST_TILE} pixels, not {tile}.")
        self.device, self.tile = choose_device(device), tile
        self.precision = choose_precision(precision, self.device)
        self._may_raise_precision = precision == "auto" and self.precision != "fp32"
        self._chosen = model if model is None or isinstance(model, Model) else load_model(model)
        self._bundled: dict[str, Model] = {}

    def __call__(
        self,
        frames: Tensor,
        preset: Preset,
        *,
        mask: Tensor | None = None,
        first_frame: int = 1,
        context: Tensor | None = None,
        on_frame: Callable[[], object] | None = None,
    ) -> Tensor:
        """Stylize [B, H, W, 3 or 4] in sRGB 0..1. The result has its shape, dtype and device.

        `mask` is [B, H, W], [1, H, W] or [H, W]: 1 paints and 0 leaves the source. `first_frame`
        numbers the batch for keyframes. `context` holds the frames just before the batch, when it
        is part of a longer clip. `on_frame` is called after each frame, and may raise to stop.
        """
        batch = Batch(frames, preset, mask, first_frame, context)
        painter, result = self.painter(preset), empty(frames.shape, frames)
        for number in Painter.needed(preset, batch.wanted, batch.available):
            frame, clipped = batch.frame(number, self.device)
            if (painted := painter.feed(frame, batch.wanted)) is not None:
                batch.store(frame, clipped, painted, result[number - first_frame])
                if on_frame:
                    on_frame()
        return result

    def painter(self, preset: Preset) -> Painter:
        """For streaming a clip of any length, one frame at a time."""
        model = self.model_for(preset)
        network = model.network.to(self.device)
        codes = torch.stack([as_tensor(code_for(style, preset, model)) for style in preset.styles])
        runner = Runner(network, self.device, PRECISIONS[self.precision_for(preset)], self.tile)
        return Painter(runner, preset, codes)

    def precision_for(self, preset: Preset) -> str:
        """`precision`, unless that was left to csb and one of the styles needs fp32."""
        if not self._may_raise_precision:
            return self.precision
        model, dtype = self.model_for(preset), PRECISIONS[self.precision]
        codes = (code_for(style, preset, model) for style in preset.styles)
        accurate = all(is_accurate(model.network, code, self.device, dtype) for code in codes)
        return self.precision if accurate else "fp32"

    def model_for(self, preset: Preset) -> Model:
        name, bundled = preset.model or DEFAULT_MODEL, bundled_models()
        model = self._chosen or self._bundled.get(name)
        if model is None and name not in bundled:
            raise CsbError(
                f"The preset was designed on the model {name}, which is not bundled. Give that "
                f"model's path with --model, or --model {DEFAULT_MODEL} for a different look."
            )
        if model is None:
            model = self._bundled[name] = load_model(name)
        for key, cursor in (("kc", preset.kc), ("ks", preset.ks)):
            if abs(cursor) > (most := model.network.channels):
                raise CsbError(f"{key} is {cursor}, but {model.name} takes -{most} to {most}.")
        return model

    def with_codes(self, preset: Preset) -> Preset:
        """The preset as it is saved: naming this model, with small pictures and their codes."""
        model, styles = self.model_for(preset), []
        for style in preset.styles:
            code, picture = code_for(style, preset, model), style.picture
            if picture:
                picture = picture.within(preset.style_size)
                code = code._replace(origin=code.origin._replace(picture=picture.digest))
            styles.append(replace(style, picture=picture, code=code))
        return replace(preset, styles=tuple(styles), model=model.name)
