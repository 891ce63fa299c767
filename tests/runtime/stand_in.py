"""A pretend CUDA card on the CPU, so that the branches that only a GPU takes run everywhere.

It keeps CUDA's rules on mixing devices, on pinned memory and on graphs, and counts the waits and
the uploads. It says nothing about CUDA's kernels or their speed.
"""

from contextlib import contextmanager, nullcontext
from types import SimpleNamespace

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

CARD = torch.device("cuda:0")
READS_BACK = {"item", "tolist", "__bool__", "__int__", "__float__", "__index__", "equal"}
CROSSES = {"copy_", "__setitem__", "__set__", "_has_compatible_shallow_copy_type"}


def marked(tensor, mark):
    with torch._C.DisableTorchFunction():
        return not tensor.is_mkldnn and getattr(tensor.untyped_storage(), mark, False)


def on_card(tensor):
    return marked(tensor, "is_on_card")


def tensors_in(*things):
    return [x for x in tree_leaves(things) if isinstance(x, Tensor)]


def placed(result, mark="is_on_card"):
    for tensor in tensors_in(result):
        setattr(tensor.untyped_storage(), mark, True)
    return result


class Graph:
    """Replays the recorded calls into the tensors that they first gave."""

    def __init__(self, card):
        self.card, self.calls = card, []

    def replay(self):
        self.card.replays += 1
        with torch._C.DisableTorchFunction():
            for function, arguments, options, result in self.calls:
                again = tensors_in(function(*arguments, **options))
                for kept, fresh in zip(tensors_in(result), again, strict=True):
                    if kept.data_ptr() != fresh.data_ptr():
                        kept.copy_(fresh)


class StandIn(TorchFunctionMode):
    def __init__(self, monkeypatch, memory=2**33, name="Stand-in"):
        super().__init__()
        self.waits = self.replays = 0
        self.uploads, self._arriving, self._graph = [], [], None
        stream = SimpleNamespace(wait_stream=lambda _: None, record_event=self._event)
        fakes = {
            "device_count": lambda: 1,
            "get_device_capability": lambda _: (9, 0),
            "get_device_name": lambda _: name,
            "get_device_properties": lambda _: SimpleNamespace(name=name, total_memory=memory),
            "Stream": lambda _: stream,
            "current_stream": lambda _: stream,
            "stream": nullcontext,
            "device": nullcontext,
            "CUDAGraph": lambda: Graph(self),
            "graph": self._recording,
        }
        for key, fake in fakes.items():
            monkeypatch.setattr(torch.cuda, key, fake)
        monkeypatch.setattr(Tensor, "record_stream", lambda *_: None)

    def __torch_function__(self, function, _, arguments=(), options=None):
        name, options = getattr(function, "__name__", ""), dict(options or {})
        tensors = tensors_in(arguments, options)
        here = [on_card(x) for x in tensors]
        if name == "__get__":
            facts = {"device": CARD, "is_cpu": False, "is_cuda": True} if any(here) else {}
            fact = function.__self__.__name__
            if fact in facts:
                return facts[fact]
        else:
            assert not any(marked(x, "is_arriving") for x in tensors), f"{name} before the wait"
        if name in ("to", "cpu"):
            return self._moved(*(arguments if name == "to" else (arguments[0], "cpu")), **options)
        if name == "_parse_to":
            return function(*arguments, **options)
        if any(here):
            self._check(name, tensors, here, options)
        pinned = options.pop("pin_memory", False)
        if asked := torch.device(options.get("device") or "cpu") == CARD:
            options["device"] = "cpu"
        if (name == "new_tensor" and any(here)) or (name == "tensor" and asked):
            self._wait()
        result = self._called(function, *arguments, **options)
        if pinned:
            return placed(result, "is_pinned")
        return placed(result) if asked or (any(here) and name not in CROSSES) else result

    def _called(self, function, *arguments, **options):
        result = function(*arguments, **options)
        if self._graph:
            self._graph.calls.append((function, arguments, options, result))
        return result

    def _check(self, name, tensors, here, options):
        assert name not in ("numpy", "__array__"), "numpy cannot see a card's memory"
        if options.get("non_blocking") and marked(tensors[0], "is_pinned"):
            self._arriving.append(placed(tensors[0], "is_arriving").untyped_storage())
        elif name in READS_BACK or (name in CROSSES and not all(here)):
            self._wait()
        strays = [x for x, placed in zip(tensors, here, strict=True) if x.dim() and not placed]
        assert not strays or name in CROSSES, f"{name} mixes devices"

    def _moved(self, tensor, *arguments, **options):
        if arguments and isinstance(like := arguments[0], Tensor):
            arguments = CARD if on_card(like) else "cpu", like.dtype
        device, dtype, non_blocking, layout = torch._C._nn._parse_to(*arguments, **options)
        was = on_card(tensor)
        goes = was if device is None else device.type == "cuda"
        if goes and not was:
            self.uploads.append(tensor.numel())
        if was != goes and not (non_blocking and marked(tensor, "is_pinned")):
            self._wait()
        how = {"copy": was != goes, "memory_format": layout or torch.preserve_format}
        result = self._called(Tensor.to, tensor, dtype or tensor.dtype, **how)
        return placed(result) if goes else result

    def _wait(self):
        assert not self._graph, "a graph cannot wait for the host"
        self.waits += 1

    def _event(self):
        arriving, self._arriving = self._arriving, []

        def synchronize():
            self._wait()
            for storage in arriving:
                storage.is_arriving = False

        return SimpleNamespace(synchronize=synchronize)

    @contextmanager
    def _recording(self, graph, **_):
        self._graph = graph
        try:
            yield
        finally:
            self._graph = None
