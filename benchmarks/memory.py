"""Peak memory of whole `csb render` processes on the CPU, at native canvas. Linux only."""

import re
import subprocess
import sys
from pathlib import Path

from csb_plugin import Stylizer
from csb_plugin.models import DEFAULT_MODEL
from tests.fakes import write_authors_folder

from .files import write_exrs
from .tools import EXAMPLES, UHD, UHD2, footage

# The kernel's own count for a child starts from its parent's size; this one does not.
RENDER = (
    "from csb_plugin.cli.main import main; assert not main();"
    "print(open('/proc/self/status').read())"
)


def peaks(_: Stylizer, scratch: Path) -> None:
    paper = write_authors_folder(scratch / "paper")
    for name, size in (("4K", UHD), ("8K", UHD2)):
        write_exrs((footage(size, 6) ** 2.2).half().numpy(), scratch / name)
    for name, model, precision, frames in (
        ("4K", DEFAULT_MODEL, "bf16", "0-5"),
        ("4K", DEFAULT_MODEL, "fp32", "0-5"),
        ("8K", DEFAULT_MODEL, "bf16", "0-5"),
        ("8K", DEFAULT_MODEL, "fp32", "0-5"),
        ("4K", paper, "fp32", "0-1"),
    ):
        flags = {"style": EXAMPLES / "portrait.jpg", "canvas": "native", "device": "cpu"}
        flags |= {"model": model, "precision": precision, "frames": frames}
        words = ["render", scratch / name, "-o", scratch / "peak/a.####.exr", "--overwrite"]
        words += [f"--{key}={value}" for key, value in flags.items()]
        status = subprocess.check_output(
            [sys.executable, "-c", RENDER, *words], text=True, stderr=subprocess.DEVNULL
        )
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024e-9
        print(f"| Peak memory, {name} EXR, {Path(model).name}, {precision} | {peak:.2f} GB | |")
