"""What a machine has, for reports, and why torch may not be using it."""

import os
import shutil
import subprocess
import warnings
from pathlib import Path

import torch

PCI_DEVICES, NVIDIA, DISPLAY_CLASS = Path("/sys/bus/pci/devices"), "0x10de", "0x03"
TORCH_BUILDS = "https://pytorch.org/get-started/locally"


def describe_device(device: torch.device) -> str:
    if device.type == "cuda":
        card = torch.cuda.get_device_properties(device)
        build = f"CUDA {torch.version.cuda}" if torch.version.cuda else f"ROCm {torch.version.hip}"
        return f"{device}: {card.name}, {card.total_memory / 2**30:.0f} GiB, {build}"
    if device.type == "mps":
        return f"mps: {torch.mps.recommended_max_memory() / 2**30:.0f} GiB"
    return f"cpu: {torch.get_num_threads()} threads, {torch.backends.cpu.get_cpu_capability()}"


def unused_nvidia_card() -> str | None:
    """The cause and the cure, if there is an NVIDIA card that torch cannot use."""
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        if torch.cuda.is_available():
            return None
    if not (card := _card_by_driver()):
        has_card = any(map(_is_nvidia_card, PCI_DEVICES.glob("*")))
        return "An NVIDIA card has no working driver. Install NVIDIA's." if has_card else None
    if not torch.version.cuda:
        return (
            f"{card} is here, but this torch is built for the CPU alone. Run pip uninstall torch, "
            f"then the command that {TORCH_BUILDS} gives for CUDA."
        )
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return f"{card} is here, but CUDA_VISIBLE_DEVICES={visible} hides it. Unset that."
    reason = "".join(f" ({each.message})" for each in complaints)
    return (
        f"{card} is here, but CUDA {torch.version.cuda} does not start on it{reason}. Update the "
        f"driver, or install a torch for an older CUDA from {TORCH_BUILDS}."
    )


def _card_by_driver() -> str | None:
    if not (program := shutil.which("nvidia-smi")):
        return None
    query = [program, "--query-gpu=name,driver_version", "--format=csv,noheader"]
    answer = subprocess.run(query, capture_output=True, text=True, timeout=30, check=False)
    name, _, driver = answer.stdout.partition("\n")[0].rpartition(", ")
    return f"{name} (driver {driver})" if name and not answer.returncode else None


def _is_nvidia_card(device: Path) -> bool:
    vendor, kind = ((device / name).read_text("ascii") for name in ("vendor", "class"))
    return vendor.startswith(NVIDIA) and kind.startswith(DISPLAY_CLASS)
