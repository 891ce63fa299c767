"""Make the examples' thumbnails and the manual's screenshot, by running the examples.

export $(.ci/comfyui) && python -m tests.comfy.pictures [FOLDER for a screenshot of each]
"""

import shutil
import sys
import tempfile
from pathlib import Path

import av
from PIL import Image, ImageOps

from csb_plugin import Preset

from .installs import ROOT, as_clone
from .page import EXAMPLES, opened

SCREENSHOT = "paint-a-picture", ROOT / "docs" / "images" / "comfyui.png"
THUMBNAIL = 400, 400


def main(screenshots=None):
    with tempfile.TemporaryDirectory() as base:
        server = as_clone(Path(base))
        _supply_inputs(server)
        with server.running(), opened(server) as page:
            for example in sorted(EXAMPLES, key=lambda path: path.stem != SCREENSHOT[0]):
                page.load(example)
                page.run()
                thumbnail = ImageOps.fit(_last_result(server).convert("RGB"), THUMBNAIL)
                thumbnail.save(example.with_suffix(".jpg"), quality=85)
                page.tab.wait_for_timeout(6000)  # for the pictures to load and the toasts to go
                page.tab.evaluate("app.canvas.draw(true, true)")
                if example.stem == SCREENSHOT[0]:
                    page.tab.screenshot(path=SCREENSHOT[1])
                if screenshots:
                    page.tab.screenshot(path=Path(screenshots, f"{example.stem}.png"))


def _supply_inputs(server):
    Image.open(ROOT / "examples" / "photo.jpg").save(server.input / "example.png")
    (server.input / "style.png").write_bytes(Preset.load("mosaic").styles[0].picture.png())
    shutil.copy(ROOT / "examples" / "clip.mp4", server.input)
    portrait, plates = ROOT / "examples" / "portrait.jpg", server.input / "plates"
    server.command(
        "render", portrait, "-o", plates / "shot.1001.exr", "--preset=ink", "--strength=0"
    )
    for number in (1002, 1003, 1004):
        shutil.copy(plates / "shot.1001.exr", plates / f"shot.{number}.exr")


def _last_result(server):
    results = [
        *server.output.rglob("*.mp4"),
        *server.output.glob("*.png"),
        *server.temp.glob("*.png"),
    ]
    with av.open(max(results, key=lambda path: path.stat().st_mtime_ns)) as file:
        return next(file.decode(video=0)).to_image()


if __name__ == "__main__":
    main(*sys.argv[1:])
