"""Source frames in, painted plates out."""

from collections import defaultdict
from collections.abc import Callable, Container, Generator, Iterable
from contextlib import closing

import torch

from ..errors import CsbError
from ..media.display import to_pictures, with_paint
from ..media.plate import Plate
from ..stylize import Frame, Painter, Stylizer
from .footage import Footage, Layers
from .threads import MOST_READ, read_ahead

OnProgress = Callable[[int, int], object]
OnError = Callable[[int, CsbError], object]


def painted(
    footage: Footage,
    numbers: Iterable[int],
    stylizer: Stylizer,
    on_progress: OnProgress | None = None,
    on_error: OnError | None = None,
    overlap: bool = True,
) -> Generator[Plate, None, None]:
    """The frames `numbers`, ascending. Close it, with contextlib.closing, to stop early.

    The network and the callbacks run on the calling thread. `on_progress(done, total)` counts the
    earlier frames that steady needs too. A frame that cannot be read raises CsbError, unless there
    is an `on_error(number, error)`: then it is left out, and the shot starts afresh after it.
    """
    wanted = set(numbers)
    needed, easel = footage.needed(wanted), _Easel(footage, stylizer, wanted)

    def read(number: int) -> Layers | CsbError:
        try:
            return footage.read(number, is_context=number not in wanted)
        except CsbError as error:
            return error

    def result(number: int, layers: Layers | CsbError) -> list[Plate]:
        if isinstance(layers, Layers):
            return easel.paint(layers)
        if on_error is None:
            raise layers
        on_error(number, layers)
        return []

    frames = read_ahead(read, needed, lambda item: getattr(item, "nbytes", 0), MOST_READ * overlap)
    with closing(frames):
        for done, number in enumerate(needed, 1):
            # Handed over by pop, so that no name here keeps a large frame alive.
            if plates := result(number, next(frames)):
                yield plates.pop()
            if on_progress:
                on_progress(done, len(needed))


class _Easel:
    """One painter for each view of a clip, and new ones for each unrelated still."""

    def __init__(self, footage: Footage, stylizer: Stylizer, wanted: Container[int]) -> None:
        self.is_one_clip, self.device, self.wanted = footage.is_one_clip, stylizer.device, wanted
        self.painters: dict[str, Painter] = defaultdict(lambda: stylizer.painter(footage.preset))

    @torch.inference_mode()
    def paint(self, layers: Layers) -> list[Plate]:
        """The painted plate, or none if the frame is only context."""
        plate, paints = layers.plate, []
        pictures = to_pictures(plate, self.device)
        for index, (view, picture) in enumerate(zip(plate.views, pictures, strict=True)):
            regions = [region[index] for region in layers.regions]
            frame = Frame(plate.number, picture, layers.mask[index], regions)
            if (paint := self.painters[view.name].feed(frame, self.wanted)) is not None:
                paints.append(paint)
        if not self.is_one_clip:
            self.painters.clear()
        return [with_paint(plate, pictures, paints)] if paints else []
