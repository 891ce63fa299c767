"""CSBNet video style transfer."""

import importlib
from typing import TYPE_CHECKING, Any

from .errors import CsbError

if TYPE_CHECKING:
    from .jobs import render
    from .preset import Preset, Style
    from .stylize import Stylizer

__all__ = ["CsbError", "Preset", "Style", "Stylizer", "render"]

_HOMES = {"Preset": ".preset", "Style": ".preset", "Stylizer": ".stylize", "render": ".jobs"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts without torch."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name], __name__), name)
