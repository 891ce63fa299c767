"""From disk to disk, and the command's start-up."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from csb_plugin import Stylizer, render

from .tools import EXAMPLES, HD, footage, native, per_frame, report, seconds

COUNT, LONG = 24, 10_000


def write_exrs(frames: np.ndarray, folder: Path, parts: int = 1) -> None:
    import OpenImageIO as oiio

    folder.mkdir(exist_ok=True)
    for number, frame in enumerate(frames):
        specs = [oiio.ImageSpec(frame.shape[1], frame.shape[0], 3, oiio.HALF) for _ in range(parts)]
        for index, spec in enumerate(specs):
            spec.attribute("compression", "zip")
            spec.attribute("name", f"light{index}" if index else "rgb")
        path = str(folder / f"a.{number:04d}.exr")
        output = oiio.ImageOutput.create(path)
        assert output.open(path, specs) and output.write_image(frame)
        for spec in specs[1:]:
            assert output.open(path, spec, "AppendSubimage") and output.write_image(frame)
        assert output.close()


def renders(stylizer: Stylizer, scratch: Path) -> None:
    import av
    import OpenImageIO as oiio

    frames = footage(HD, COUNT)
    network, light = per_frame(stylizer, frames[:12]), (frames**2.2).half().numpy()

    def timed(name: str, source: Path, output: str, bare: float, **options: str) -> None:
        def job() -> None:
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                render(source, Path(folder, output), native(), stylizer=stylizer, **options)

        taken, apart = seconds(job, 3) / COUNT, (network, bare / COUNT)
        ratio = taken / (sum(apart) if stylizer.device.type == "cpu" else max(apart))
        report(f"Render 1080p, {name}", taken, f"{ratio:.2f}× network, bare read and bare write")

    bare = seconds(lambda: write_exrs(light, scratch / "in"), 3)
    files = [str(path) for path in (scratch / "in").iterdir()]
    bare += seconds(lambda: [oiio.ImageInput.open(f).read_image(oiio.HALF).shape for f in files], 3)
    plates = scratch / "in/a.####.exr"
    timed("ZIP EXR to EXR", plates, "a.####.exr", bare)
    write_exrs(light, scratch / "parts", parts=4)
    timed("the same with three more parts", scratch / "parts/a.####.exr", "a.####.exr", bare)
    view = "ACES 2.0 - SDR 100 nits (Rec.709)"
    timed("the same through an ACES 2.0 view", plates, "a.####.exr", bare, view=view)
    render(plates, scratch / "in.mp4", native().changed(strength=0), stylizer=stylizer)

    def transcode(codec: str, pixels: str, **options: str) -> None:
        with av.open(scratch / "in.mp4") as source, av.open(scratch / "bare.mov", "w") as output:
            stream = output.add_stream(
                codec, 24, options, height=HD[0], width=HD[1], pix_fmt=pixels
            )
            for frame in source.decode(video=0):
                output.mux(stream.encode(frame))
            output.mux(stream.encode())

    bare = seconds(lambda: transcode("libx264", "yuv420p", preset="veryfast"), 3)
    timed("H.264 to H.264", scratch / "in.mp4", "out.mp4", bare)
    bare = seconds(lambda: transcode("prores_aw", "yuv422p10le"), 3)
    timed("H.264 to ProRes", scratch / "in.mp4", "out.mov", bare)


def small_files(stylizer: Stylizer, scratch: Path) -> None:
    pictures = (footage((64, 64), 100) * 255).byte().numpy()
    for folder in ("stills", "clip"):
        (scratch / folder).mkdir()
    for number, picture in enumerate(pictures):
        Image.fromarray(picture).save(scratch / f"stills/{chr(97 + number % 26)}{number}x.png")
    taken = seconds(
        lambda: render(scratch / "stills", f"{scratch}/out/", native(), stylizer=stylizer), 1
    )
    report("A folder of 64×64 PNG stills", taken / len(pictures))

    for number in range(LONG):
        Image.fromarray(pictures[number % 100]).save(scratch / f"clip/a.{number:05d}.png")
    # At strength 0 the frames get their stamps without waiting for the network.
    job = scratch / "clip/a.#####.png", scratch / "long/a.#####.png", native().changed(strength=0)
    render(*job, stylizer=stylizer)
    taken = seconds(lambda: render(*job, stylizer=stylizer), 1)
    report(f"Resuming over {LONG:,} finished 64×64 frames, in all", taken)


def start_up(_: Stylizer, scratch: Path) -> None:
    def python(*arguments: object) -> float:
        command = [sys.executable, *map(str, arguments)]
        return seconds(lambda: subprocess.run(command, check=True, capture_output=True), 3)

    for words in (["--help"], ["preset", "list"]):
        report(f"`csb {' '.join(words)}`", python("-m", "csb_plugin", *words))
    still = "render", EXAMPLES / "photo.jpg", "--preset", "ink", "--overwrite", "-o"
    output = scratch / "still.png"
    command = [sys.executable, "-m", "csb_plugin", *map(str, still), output]

    def first_still() -> None:
        output.unlink(missing_ok=True)
        subprocess.run(command, check=True, capture_output=True)

    extra = seconds(first_still, 3) - python("-c", "import torch")
    report("A first 600×400 still, beyond importing torch", extra)
