"""One style of a preset."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..documents import located
from .raster import Raster
from .values import Animated, Curve

if TYPE_CHECKING:
    from torch import Tensor

WEIGHT = Animated(0, 1000)


class Origin(NamedTuple):
    """All that a style code was made from: a model's fingerprint, a picture's digest, settings."""

    fingerprint: str
    picture: str
    ks: int
    style_size: int


class Code(NamedTuple):
    """`values` are little-endian float32."""

    origin: Origin
    values: bytes


@dataclass(frozen=True)
class Style:
    """A style has its picture, its cached code, or both.

    `mask` confines it to a region: a channel of the source (str), a sequence or movie (Path), a
    picture (Raster), or a tensor [B, H, W] in 0..1 that goes with a batch of frames.
    """

    name: str = "style"
    picture: Raster | None = None
    code: Code | None = None
    weight: Curve = 1.0
    mask: "str | Path | Raster | Tensor | None" = None

    def __post_init__(self) -> None:
        with located("weight"):
            object.__setattr__(self, "weight", WEIGHT.read(self.weight))

    @classmethod
    def of(cls, picture: Any, weight: Any = 1.0, mask: Any = None) -> "Style":
        """From a file or a tensor; see `Raster.of`."""
        name = Path(picture).stem if isinstance(picture, (str, Path)) else "style"
        return cls(name, Raster.of(picture), weight=weight, mask=mask)
