"""The bundled models. Once released, the weights under a name never change."""

from pathlib import Path

__all__ = ["DEFAULT_MODEL", "bundled_models"]

DEFAULT_MODEL = "csb-slim-2"


def bundled_models() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.safetensors"))}
