"""CUDA graphs: a function's kernels recorded once, and then launched with one call."""

import logging
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_flatten, tree_leaves, tree_map_only

log = logging.getLogger(__name__)


class Graphed:
    """`function`, recorded once the shapes of its arguments repeat. It must not read the card.

    Only the latest shapes keep their graph, since each holds all the memory of its work.
    """

    def __init__(self, function: Callable[..., Any], card: torch.device) -> None:
        self._function, self._card = function, card
        self._shapes: object = None
        self._recording: _Recording | None = None
        self._has_failed = False

    def __call__(self, *arguments: Any) -> Any:
        if (shapes := _shapes_of(arguments)) != self._shapes:
            # The first run also sets up cuDNN and cuBLAS, which cannot be recorded.
            self._shapes, self._recording = shapes, None
        elif not (self._recording or self._has_failed):
            self._record(arguments)
        return self._recording.replay(arguments) if self._recording else self._function(*arguments)

    def _record(self, arguments: tuple[Any, ...]) -> None:
        try:
            self._recording = _Recording(self._function, arguments, self._card)
        except Exception as error:  # Drivers and allocators refuse in many ways.
            self._has_failed = True
            log.info("Running without CUDA graphs, which failed to record: %s", error)


class _Recording:
    def __init__(
        self, function: Callable[..., Any], arguments: tuple[Any, ...], card: torch.device
    ) -> None:
        self._card, self._graph = card, torch.cuda.CUDAGraph()
        self._inputs = tree_map_only(Tensor, Tensor.clone, arguments)
        # Other threads go on using CUDA meanwhile, for another card or for the host program.
        recording = torch.cuda.graph(
            self._graph, stream=torch.cuda.Stream(card), capture_error_mode="thread_local"
        )
        # The outer context restores the stream, which a failed recording leaves changed.
        with torch.cuda.device(card), torch.cuda.stream(torch.cuda.current_stream(card)), recording:
            self._outputs = function(*self._inputs)

    def replay(self, arguments: tuple[Any, ...]) -> Any:
        for own, given in zip(tree_leaves(self._inputs), tree_leaves(arguments), strict=True):
            if isinstance(own, Tensor):
                own.copy_(given)
        with torch.cuda.device(self._card):
            self._graph.replay()
        # The next replay writes over these.
        return tree_map_only(Tensor, Tensor.clone, self._outputs)


def _shapes_of(arguments: tuple[Any, ...]) -> object:
    leaves, structure = tree_flatten(arguments)
    return structure, [(x.shape, x.dtype) if isinstance(x, Tensor) else x for x in leaves]
