"""A look: its styles, its settings, and the model that it was designed on."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, ClassVar, Protocol

from ..documents import known_keys
from ..errors import CsbError
from ..settings import value_at
from .look import SETTINGS, Look
from .style import Style

MAX_STYLES = 16


class Encoder(Protocol):
    """What saving needs of a Stylizer."""

    def with_codes(self, preset: "Preset") -> "Preset": ...


@dataclass(frozen=True, kw_only=True)
class Preset(Look):
    """Immutable. `model` is a model's name, never a path; None is the default model.

    `read_from` names the files that it was made of, which no render replaces. `asked` names the
    settings that were changed on purpose, which get a warning where they can have no effect.
    """

    styles: tuple[Style, ...]
    model: str | None = None
    description: str = ""
    credit: str = ""
    read_from: frozenset[Path] = field(default=frozenset(), compare=False, repr=False)
    asked: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    # Set by csb_plugin itself, since this package knows no network.
    default_encoder: ClassVar[Callable[[], Encoder]]

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "styles", tuple(self.styles))
        if not 1 <= len(self.styles) <= MAX_STYLES:
            raise CsbError(f"A preset has 1 to {MAX_STYLES} styles, not {len(self.styles)}.")
        pictures = (x.picture.path for x in self.styles if x.picture and x.picture.path)
        object.__setattr__(self, "read_from", self.read_from.union(pictures, self.mask_paths()))
        curves = [style.weight for style in self.styles]
        frames = [frame for curve in curves if isinstance(curve, tuple) for frame, _ in curve]
        for frame in frames or [0]:
            if not any(self.weights_at(frame)) and all(s.mask is None for s in self.styles):
                where = f" at frame {frame}" if frames else ""
                raise CsbError(f"Every weight is 0{where}. To fade the look, use strength.")

    @classmethod
    def from_style(cls, *pictures: Any, weights: Sequence[Any] = (), **settings: Any) -> "Preset":
        """From files, tensors or `Style`s. Keywords set the look, as in `strength=0.8`."""
        if len(pictures) == 1 and isinstance(pictures[0], (list, tuple)):
            pictures = tuple(pictures[0])
        styles = tuple(each if isinstance(each, Style) else Style.of(each) for each in pictures)
        return cls(styles=styles).weighted(weights).changed(**settings)

    @classmethod
    def load(cls, name_or_path: str | Path) -> "Preset":
        """A .yaml file, or a name from the user's preset folder or else the bundled one."""
        from .library import find_preset
        from .reading import read_preset

        return read_preset(find_preset(name_or_path))

    def save(
        self,
        name_or_path: str | Path,
        *,
        overwrite: bool = False,
        stylizer: Encoder | None = None,
    ) -> Path:
        """Write one self-contained file, with style codes for `stylizer`'s model."""
        from .library import path_for_saving
        from .writing import write_preset

        path = path_for_saving(name_or_path)
        write_preset((stylizer or Preset.default_encoder()).with_codes(self), path, overwrite)
        return path

    def changed(self, **settings: Any) -> "Preset":
        """A copy with other settings. A value of None changes nothing."""
        given = known_keys(settings, [each.name for each in fields(self) if each.compare])
        changes = {key: value for key, value in given.items() if value is not None}
        asked = self.asked.union(key for key in changes if changes[key] != getattr(self, key))
        return replace(self, asked=asked, **changes)

    def restyled(self, styles: Sequence[Style]) -> "Preset":
        """A copy with other styles. As many as there were take over their weights and masks."""
        if len(styles) == len(self.styles):
            pairs = zip(styles, self.styles, strict=True)
            styles = [replace(new, weight=old.weight, mask=old.mask) for new, old in pairs]
        return replace(self, styles=tuple(styles)) if styles else self

    def weighted(self, weights: Sequence[Any]) -> "Preset":
        """A copy with one new weight or set of keyframes per style. No weights change nothing."""
        if not weights:
            return self
        if len(weights) != len(self.styles):
            raise CsbError(f"{len(self.styles)} styles need as many weights, not {len(weights)}.")
        pairs = zip(self.styles, weights, strict=True)
        return replace(self, styles=tuple(replace(s, weight=weight) for s, weight in pairs))

    def mask_paths(self) -> list[Path]:
        return [path for style in self.styles if style.mask for path in style.mask.paths]

    def weights_at(self, frame: int) -> list[float]:
        return [value_at(style.weight, frame) for style in self.styles]

    def fingerprint(self) -> str:
        """Changes with whatever here changes pixels, but for the model and masks on disk."""
        parts: list[object] = [getattr(self, setting.name) for setting in SETTINGS]
        for style in self.styles:
            source = style.picture.within(self.style_size).digest if style.picture else style.code
            parts.append((source, style.weight, style.mask and style.mask.identity()))
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
