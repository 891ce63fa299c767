"""What a movie's plate remembers of its file."""

from dataclasses import dataclass
from typing import Any

from .yuv import Coding


@dataclass(frozen=True)
class MovieFrame:
    """A plate's `original`. `metadata` may pass to pictures, under OpenImageIO's names."""

    coding: Coding
    metadata: dict[str, Any]
