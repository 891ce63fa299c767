"""Pictures that a preset carries: 8-bit pixels and nothing else, so no metadata travels."""

import hashlib
import io
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import CsbError
from ..media.paths import at_home

if TYPE_CHECKING:
    import numpy as np

MAX_EMBEDDED_PIXELS = 8192 * 4608


class Bitmap:
    """uint8 [H, W, 3] or [H, W], from an array, a file or PNG bytes, decoded when first used.

    `path` is the file that it came from. Listing presets decodes nothing, and so imports nothing
    heavy.
    """

    def __init__(self, source: "np.ndarray | Path | bytes", path: Path | None = None) -> None:
        self._source, self.path = source, source if isinstance(source, Path) else path

    @classmethod
    def of(cls, picture: Any) -> "Bitmap":
        """A file, read now, or a tensor or array [H, W, C] or [1, H, W, C]: uint8, or 0..1."""
        if isinstance(picture, (str, Path)):
            path = Path(at_home(picture))
            return cls(cls(path).pixels, path.absolute())
        import torch

        image = picture.detach().cpu() if torch.is_tensor(picture) else torch.tensor(picture.copy())
        image = image[0] if image.dim() == 4 and len(image) == 1 else image
        if image.dim() != 3 or image.shape[2] not in (1, 3, 4) or not image.numel():
            raise CsbError(f"A style is one picture shaped [H, W, 3 or 4], not {[*image.shape]}.")
        image = image / 255 if image.dtype == torch.uint8 else image.float().nan_to_num()
        if image.shape[2] == 4:
            image = 1 + (image[..., :3] - 1) * image[..., 3:]
        return cls(image.clamp(0, 1).mul_(255).round_().byte().expand(-1, -1, 3).numpy().copy())

    @cached_property
    def pixels(self) -> "np.ndarray":
        if isinstance(self._source, Path):
            from ..media.style import read_style

            return read_style(self._source)
        return _decode(self._source) if isinstance(self._source, bytes) else self._source

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256(str(self.pixels.shape).encode())
        digest.update(self.pixels.tobytes())
        return digest.hexdigest()[:16]

    def within(self, long_side: int) -> "Bitmap":
        """Scaled down to fit, and never up."""
        import numpy as np
        from PIL import Image

        scale = long_side / max(self.pixels.shape[:2])
        if scale >= 1:
            return self
        height, width = (max(round(side * scale), 1) for side in self.pixels.shape[:2])
        image = Image.fromarray(self.pixels).resize((width, height), Image.Resampling.LANCZOS)
        return Bitmap(np.array(image))

    def png(self) -> bytes:
        from PIL import Image

        file = io.BytesIO()
        Image.fromarray(self.pixels).save(file, "PNG")
        return file.getvalue()


def _decode(png: bytes) -> "np.ndarray":
    import numpy as np
    from PIL import Image

    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
            if image.width * image.height > MAX_EMBEDDED_PIXELS:
                raise Image.DecompressionBombError(f"{image.width}x{image.height} is too large")
            return np.array(image if image.mode == "L" else image.convert("RGB"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise CsbError(
            f"A picture inside the preset cannot be read ({error}). Save the preset again."
        ) from error
