from .accuracy import clouds, is_accurate
from .devices import PRECISIONS, choose_device, choose_precision, devices_named, memory_budget
from .hardware import describe_device, unused_nvidia_card
from .runner import Runner

__all__ = [
    "PRECISIONS",
    "Runner",
    "choose_device",
    "choose_precision",
    "clouds",
    "describe_device",
    "devices_named",
    "is_accurate",
    "memory_budget",
    "unused_nvidia_card",
]
