"""Whether this machine paints correctly, and how fast."""

import math
import time
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from ..preset import Preset
from ..runtime import clouds, describe_device, unused_nvidia_card
from ..stylize import Stylizer

FRAMES, HEIGHT, WIDTH, PAN = 16, 216, 384, 2
LEAST_DECIBELS = 45


def findings(machine: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Labelled lines. Each is given as soon as it is known, since the next step may fail."""
    if advice := unused_nvidia_card():
        yield "PROBLEM", advice
    stylizer, preset = Stylizer(**machine), Preset.from_style(clouds(128)[0].permute(1, 2, 0) ** 2)
    yield "Device", describe_device(stylizer.device)
    wide = clouds(WIDTH + PAN * FRAMES)[0].permute(1, 2, 0)
    clip = torch.stack([wide[:HEIGHT, PAN * t : PAN * t + WIDTH] for t in range(FRAMES)])
    yield "Test clip", f"{FRAMES} frames of {WIDTH}x{HEIGHT}"
    result, speed = _timed(stylizer, clip, preset)
    yield "Speed", speed
    if (stylizer.device.type, stylizer.precision_for(preset)) == ("cpu", "fp32"):
        yield "Difference", "none to measure: the CPU in fp32 is the reference"
        return
    expected, speed = _timed(Stylizer(device="cpu", precision="fp32"), clip, preset)
    yield "Reference", speed
    difference = result - expected
    decibels = -10 * math.log10(difference.square().mean().item() + 1e-20)
    yield "Difference", f"{decibels:.1f} dB PSNR; at most {difference.abs().max() * 255:.1f} of 255"
    if not decibels >= LEAST_DECIBELS:
        yield "PROBLEM", f"That is under {LEAST_DECIBELS} dB. Render in fp32, or on the CPU."


def _timed(stylizer: Stylizer, clip: Tensor, preset: Preset) -> tuple[Tensor, str]:
    """The second of two passes, which has no setting up to do."""
    stylizer(clip, preset)
    started = time.perf_counter()
    result = stylizer(clip, preset)
    rate = len(clip) / (time.perf_counter() - started)
    return result, f"{rate:.1f} frames/s on {stylizer.device} in {stylizer.precision_for(preset)}"
