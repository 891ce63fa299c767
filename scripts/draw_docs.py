"""Make the pictures and the settings table of the docs again: python scripts/draw_docs.py"""

import re
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont, ImageOps

from csb_plugin import Preset, Stylizer
from csb_plugin.preset import SETTINGS
from csb_plugin.preset.library import bundled_folder

ROOT = Path(__file__).resolve().parents[1]
LANCZOS = Image.Resampling.LANCZOS
stylizer = Stylizer()


def example(name: str) -> Image.Image:
    return Image.open(ROOT / "examples" / name)


def preset(name: str, **settings: object) -> Preset:
    return Preset.load(bundled_folder() / f"{name}.yaml").changed(**settings)


def paint(image: Image.Image, look: Preset) -> Image.Image:
    painted = stylizer(torch.tensor(np.array(image))[None] / 255, look)[0]
    return Image.fromarray((painted * 255).round().byte().numpy())


def save_grid(
    name: str, cells: dict[str, Image.Image], columns: int, size: tuple[int, int]
) -> None:
    width, height = size[0] + 4, size[1] + 4
    sheet = Image.new("RGB", (columns * width - 4, -(-len(cells) // columns) * height - 4), "white")
    for index, (label, cell) in enumerate(cells.items()):
        left, top = index % columns * width, index // columns * height
        sheet.paste(ImageOps.fit(cell, size, LANCZOS), (left, top))
        font, draw = ImageFont.load_default(17), ImageDraw.Draw(sheet)
        draw.rectangle((left, top, left + draw.textlength(label, font) + 12, top + 26), "black")
        draw.text((left + 6, top + 3), label, "white", font)
    sheet.save(ROOT / "docs/images" / name, quality=85)


def before_and_after() -> None:
    photo, names = example("photo.jpg"), ("starry-night", "mosaic", "hatching")
    cells = {"source": photo} | {name: paint(photo, preset(name)) for name in names}
    save_grid("before-after.jpg", cells, 4, (400, 400))


def gallery() -> None:
    sources = example("portrait.jpg"), example("meadow.jpg").resize((1280, 720), LANCZOS)

    def pair(images: list[Image.Image]) -> Image.Image:
        both = [
            np.array(ImageOps.fit(i, (w, 240), LANCZOS))
            for i, w in zip(images, (220, 330), strict=True)
        ]
        return Image.fromarray(np.hstack(both))

    names = [path.stem for path in sorted(bundled_folder().glob("*.yaml"))]
    cells = {name: pair([paint(source, preset(name)) for source in sources]) for name in names}
    save_grid("gallery.jpg", {"source": pair(list(sources))} | cells, 3, (550, 240))


def canvases() -> None:
    plate, cells = example("meadow.jpg"), {}
    for height in (720, 1080, 2160):
        frame = plate.resize((height * 16 // 9, height), LANCZOS)
        for canvas in (540, 720, 1080, "native"):
            painted = paint(frame, preset("fauve", canvas=canvas))
            part = (0.15 * height, 0.04 * height, 0.95 * height, 0.64 * height)
            cells[f"{height}p, canvas {canvas}"] = painted.crop(part)
    save_grid("canvas.jpg", cells, 4, (440, 330))
    frame, part = plate.resize((1280, 720), LANCZOS), (1150, 520, 1750, 970)
    enlarged = paint(frame, preset("fauve", canvas=720)).resize(plate.size, LANCZOS)
    full = paint(plate, preset("fauve", canvas=720))
    cells = {"source": plate, "canvas 720": full, "a 720p painting, enlarged": enlarged}
    save_grid("edges.jpg", {label: cell.crop(part) for label, cell in cells.items()}, 3, (600, 450))


def settings_table() -> None:
    rows = (f"| `{s.key}` | {str(s.default).lower()} | {s.kind} | {s.help} |\n" for s in SETTINGS)
    page = ROOT / "docs/looks.md"
    table = r"(\| Setting \|.*\n\|---.*\n)(\|.*\n)*"
    page.write_text(re.sub(table, r"\1" + "".join(rows), page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    for step in (before_and_after, gallery, canvases, settings_table):
        step()
