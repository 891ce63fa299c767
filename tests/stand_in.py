"""A pretend CUDA card on the CPU, so that the branches that only a GPU takes run everywhere.

It keeps CUDA's rules on mixing devices and counts the waits for results. It says nothing about
CUDA's kernels or their speed.
"""

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

CARD = torch.device("cuda:0")
READS_BACK = {"item", "tolist", "__bool__", "__int__", "__float__", "__index__", "equal"}
CROSSES = {"copy_", "__setitem__", "__set__", "_has_compatible_shallow_copy_type"}


def on_card(tensor):
    with torch._C.DisableTorchFunction():
        return not tensor.is_mkldnn and hasattr(tensor.untyped_storage(), "is_on_card")


def placed(result):
    for leaf in tree_leaves(result):
        if isinstance(leaf, Tensor):
            leaf.untyped_storage().is_on_card = True
    return result


class StandIn(TorchFunctionMode):
    def __init__(self, monkeypatch):
        super().__init__()
        self.waits = 0
        monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (9, 0))
        monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (2**30, 2**30))
        for name in ("memory_reserved", "memory_allocated"):
            monkeypatch.setattr(torch.cuda, name, lambda _: 0)

    def __torch_function__(self, function, _, arguments=(), options=None):
        name, options = getattr(function, "__name__", ""), dict(options or {})
        tensors = [x for x in tree_leaves((arguments, options)) if isinstance(x, Tensor)]
        here = [on_card(x) for x in tensors]
        if name == "__get__" and any(here):
            facts = {"device": CARD, "is_cpu": False, "is_cuda": True}
            if (fact := function.__self__.__name__) in facts:
                return facts[fact]
        if name in ("to", "cpu"):
            return self._moved(*(arguments if name == "to" else (arguments[0], "cpu")), **options)
        if name == "_parse_to":
            return function(*arguments, **options)
        if any(here):
            self._check(name, tensors, here)
        options.pop("pin_memory", None)
        if asked := torch.device(options.get("device") or "cpu") == CARD:
            options["device"] = "cpu"
        result = function(*arguments, **options)
        return placed(result) if asked or (any(here) and name not in CROSSES) else result

    def _check(self, name, tensors, here):
        assert name not in ("numpy", "__array__"), "numpy cannot see a card's memory"
        self.waits += name in READS_BACK or (name in CROSSES and not here[0])
        strays = [x for x, placed in zip(tensors, here, strict=True) if x.dim() and not placed]
        assert not strays or name in CROSSES, f"{name} mixes devices"

    def _moved(self, tensor, *arguments, **options):
        if arguments and isinstance(like := arguments[0], Tensor):
            arguments = CARD if on_card(like) else "cpu", like.dtype
        device, dtype, _, layout = torch._C._nn._parse_to(*arguments, **options)
        was = on_card(tensor)
        goes = was if device is None else device.type == "cuda"
        self.waits += was and not goes
        layout = layout or torch.preserve_format
        result = tensor.to(dtype or tensor.dtype, copy=was != goes, memory_format=layout)
        return placed(result) if goes else result
