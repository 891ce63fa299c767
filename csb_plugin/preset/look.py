"""The look settings, declared once. Preset keys, flags and node widgets are made from these."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from ..documents import located
from .values import Animated, Curve, Number, Switch


def _setting(default: object, kind: Number | Switch, text: str) -> Any:
    return field(default=default, metadata={"kind": kind, "help": text})


@dataclass(frozen=True, kw_only=True)
class Look:
    strength: Curve = _setting(
        1.0, Animated(0, 1), "How much of the style shows. 0 returns the source exactly."
    )
    keep_color: float = _setting(
        0.0, Number(0, 1), "0 takes the style's colours; 1 keeps the source's under its brushwork."
    )
    canvas: int | Literal["native"] = _setting(
        720,
        Number(16, 32768, whole=True, word="native"),
        "The most pixels on the short side at which to paint. Smaller gives broader strokes.",
    )
    style_size: int = _setting(
        512,
        Number(16, 4096, whole=True),
        "The most pixels on the long side at which the style picture is read.",
    )
    kc: int = _setting(
        4,
        Number(-512, 512, whole=True),
        "How many of the content's strongest nuclei separation removes.",
    )
    ks: int = _setting(
        -10,
        Number(-512, 512, whole=True),
        "How many of the style's strongest nuclei separation keeps; -10 keeps all but ten.",
    )
    steady: bool = _setting(True, Switch(), "Use earlier frames of the shot to remove flicker.")

    def __post_init__(self) -> None:
        for setting in SETTINGS:
            with located(setting.key):
                value = setting.kind.read(getattr(self, setting.name))
            object.__setattr__(self, setting.name, value)


class Setting(NamedTuple):
    name: str
    default: Any
    kind: Number | Switch
    help: str

    @property
    def key(self) -> str:
        """Its spelling in files and flags."""
        return self.name.replace("_", "-")


SETTINGS = tuple(Setting(each.name, each.default, **each.metadata) for each in fields(Look))
