"""Rebuild presets/ for the default model: python scripts/build_presets.py PAINTINGS_FOLDER

The folder holds reproductions of the paintings below, under the file names given here.
"""

import sys
from dataclasses import replace
from pathlib import Path

from style_pictures import draw

from csb_plugin import Preset, Style, Stylizer
from csb_plugin.preset.bitmap import Bitmap
from csb_plugin.preset.library import bundled_folder
from csb_plugin.preset.writing import write_preset

# Name: description, settings.
OWN = {
    "ink": ("Black brush and ink on white", {}),
    "hatching": ("Diagonal pen strokes on cream paper", {}),
    "halftone": ("A black print screen over the footage's colours", {"keep_color": 0.8}),
    "mosaic": ("Chips with dark joints, in the footage's colours", {"keep_color": 0.7}),
    "pastel": ("Pale, chalky patches in the footage's colours", {"keep_color": 0.7}),
    "stained-glass": ("Green and blue shards in dark leading", {"keep_color": 0.3}),
    "poster": ("Red, navy and cream screen print", {}),
}
# The part of a painting to use, as shares of its size: left, top, right, bottom.
DETAILS = {
    "starry-night": (0.05, 0, 1, 0.9),
    "great-wave": (0, 0.2, 0.62, 1),
    "gold-leaf": (0.35, 0, 0.9, 0.55),
}
# Name: description, settings, file, credit.
PAINTINGS = {
    "starry-night": (
        "Deep blue and yellow dashes",
        {"style_size": 320},
        "van-gogh_starry-night.jpg",
        "Vincent van Gogh, The Starry Night (1889)",
    ),
    "great-wave": (
        "Prussian blue woodblock on cream",
        {},
        "hokusai_great-wave.jpg",
        "Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)",
    ),
    "scream": (
        "Burnt orange and dark teal streaks",
        {},
        "munch_the-scream.jpg",
        "Edvard Munch, The Scream (1893)",
    ),
    "wheat-field": (
        "Bright impasto in sky blue and gold",
        {},
        "van-gogh_wheat-field-with-cypresses.jpg",
        "Vincent van Gogh, Wheat Field with Cypresses (1889)",
    ),
    "cubist": (
        "Shaded grey facets",
        {},
        "picabia_udnie.jpg",
        "Francis Picabia, Udnie (1913)",
    ),
    "fauve": (
        "Loose patches of violet, pink and green",
        {},
        "matisse_woman-with-a-hat.jpg",
        "Henri Matisse, Woman with a Hat (1905)",
    ),
    "gold-leaf": (
        "Patterned gold",
        {},
        "klimt_adele-bloch-bauer-i.jpg",
        "Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)",
    ),
    "oil-sketch": (
        "Oil brushwork in the footage's own colours",
        {"keep_color": 1},
        "van-gogh_wheat-field-with-cypresses.jpg",
        "Vincent van Gogh, Wheat Field with Cypresses (1889)",
    ),
    "rain": (
        "Slanting shards of red and green",
        {},
        "marc_in-the-rain.jpg",
        "Franz Marc, In the Rain (1912)",
    ),
}


def detail(path: Path, left: float, top: float, right: float, bottom: float) -> Bitmap:
    pixels = Bitmap.of(path).pixels
    height, width = pixels.shape[:2]
    rows = slice(int(top * height), int(bottom * height))
    return Bitmap.of(pixels[rows, int(left * width) : int(right * width)])


def main(paintings: Path) -> None:
    stylizer, folder = Stylizer(device="cpu"), bundled_folder()
    for name, (description, settings) in OWN.items():
        style, credit = replace(Style.of(draw(name)), name=name), "Drawn by the csb project; CC0"
        preset = Preset.from_style(style, description=description, credit=credit, **settings)
        preset.save(folder / f"{name}.yaml", overwrite=True, stylizer=stylizer)
    for name, (description, settings, file, credit) in PAINTINGS.items():
        style = Style(credit, detail(paintings / file, *DETAILS.get(name, (0, 0, 1, 1))))
        preset = Preset.from_style(style, description=description, credit=credit, **settings)
        preset = stylizer.with_codes(preset)
        # The paintings are in the public domain, but reproductions of them come with no terms.
        code_only = preset.changed(styles=[replace(preset.styles[0], picture=None)])
        write_preset(code_only, folder / f"{name}.yaml", overwrite=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
