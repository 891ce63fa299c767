"""What an animated GIF, WebP or PNG holds that FFmpeg does not report."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageSequence

from ...errors import CsbError
from ..formats import PILLOW_ERRORS
from .failures import RECOPY
from .index import decoded_frames

FOREVER = 0


@dataclass(frozen=True)
class Animation:
    """`plays` counts the times that it is shown. `format` is GIF, WEBP or PNG."""

    format: str
    plays: int
    is_opaque: bool

    @classmethod
    def of(cls, path: Path) -> "Animation":
        """Decodes all of it. FFmpeg takes a file that is cut short for a shorter one."""
        whole = 0
        try:
            with Image.open(path) as image:
                name, plays = str(image.format), _plays(image)
                for frame in ImageSequence.Iterator(image):
                    frame.load()
                    whole += 1
                if whole < getattr(image, "n_frames", 1):
                    raise EOFError
        except PILLOW_ERRORS as error:
            raise CsbError(
                f"{path} is cut short or damaged after {whole} frames. {RECOPY}"
            ) from error
        # The decoders of GIF and WebP give every picture an alpha.
        alphas = (frame.to_ndarray(format="rgba")[..., 3] for frame in decoded_frames(path))
        return cls(name, plays, all(alpha.min() == 255 for alpha in alphas))


def _plays(image: Image.Image) -> int:
    """A GIF counts the repeats, and plays once if it states none."""
    loop = image.info.get("loop")
    if loop is None:
        return 1
    return loop + 1 if image.format == "GIF" and loop != FOREVER else loop
