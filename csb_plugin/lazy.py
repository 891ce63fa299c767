"""Exports that are imported on first use, so that the command line starts without torch."""

import importlib
from collections.abc import Callable
from typing import Any


def lazy_exports(package: str, modules: dict[str, str]) -> Callable[[str], Any]:
    """A package's `__getattr__`. `modules` has the names in each, with spaces between them."""
    homes = {name: module for module, names in modules.items() for name in names.split()}

    def export(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(importlib.import_module(homes[name], package), name)

    return export
