"""What a file's numbers mean."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from torch import Tensor

from .primaries import TAG_PRECISION, Matrix, as_array, inverse, multiply
from .transfers import Gamma, Srgb, Transfer

DISPLAY_TRANSFERS = (Srgb(), Gamma(2.2), Gamma(2.4))


@dataclass(frozen=True)
class ColourSpace:
    """`transfer` decodes to linear light, and `matrix` takes that to Rec.709 (None if it is there).

    `cicp`, `interop_id` and `icc` are the tags that state this space, where it has them.
    `view` names the OCIO view that shows an HDR space, in place of the highlight roll-off.
    """

    name: str
    transfer: Transfer
    matrix: Matrix | None = None
    is_hdr: bool = False
    cicp: tuple[int, int] | None = None
    interop_id: str | None = None
    icc: bytes | None = field(default=None, repr=False)
    view: str | None = field(default=None, compare=False)

    @property
    def is_display(self) -> bool:
        """Whether the values are shown, and painted, as they are: sRGB and Rec.709 video."""
        return self.matrix is None and self.transfer in DISPLAY_TRANSFERS and not self.is_hdr

    @property
    def is_linear(self) -> bool:
        return self.transfer == Transfer()

    def same_values(self, other: "ColourSpace") -> bool:
        """Whether pixels pass between the two unchanged."""
        if self.is_display and other.is_display:
            return True
        same_gamut = np.allclose(as_array(self.matrix), as_array(other.matrix), atol=TAG_PRECISION)
        return same_gamut and (self.transfer, self.is_hdr) == (other.transfer, other.is_hdr)

    def with_view(self, view: str | None) -> Self:
        """This space as `ReadOptions.view` shows it. An unknown view raises CsbError."""
        if view is None or not self.is_hdr:
            return self
        from .ocio import find_view

        find_view(view)
        return replace(self, view=view)

    def to_linear(self, planes: Tensor) -> Tensor:
        return multiply(self.matrix, self.transfer.decode(planes))

    def from_linear(self, light: Tensor) -> Tensor:
        return self.transfer.encode(multiply(inverse(self.matrix), light))
