"""One style of a preset."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..documents import located
from ..settings import Animated, Curve
from .bitmap import Bitmap
from .masks import MaskSource, mask_source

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

    `mask` confines it to a region. It may be given as anything that `mask_source` takes.
    """

    name: str = "style"
    picture: Bitmap | None = None
    code: Code | None = None
    weight: Curve = 1.0
    mask: MaskSource | None = None

    def __post_init__(self) -> None:
        with located("weight"):
            object.__setattr__(self, "weight", WEIGHT.read(self.weight))
        object.__setattr__(self, "mask", mask_source(self.mask))

    @classmethod
    def of(cls, picture: Any, weight: Any = 1.0, mask: Any = None) -> "Style":
        """From a file or a tensor; see `Bitmap.of`."""
        name = Path(picture).stem if isinstance(picture, (str, Path)) else "style"
        return cls(name, Bitmap.of(picture), weight=weight, mask=mask)
