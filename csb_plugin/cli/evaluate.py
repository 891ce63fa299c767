"""csb eval"""

import argparse

from ..errors import CsbError
from ..media.options import ReadOptions
from ..media.paths import at_home
from . import flags
from .parser import path_argument
from .session import Session, preset_from

HELP = "measure a look's content error, style error and flicker on clips"
COLUMNS = ("Ec", "Es", "LPIPS", "D*")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Report the paper's figures for each clip, and for the clip unpainted."
    parser.add_argument("clips", nargs="+", metavar="CLIP", help="a movie or a sequence")
    parser.add_argument("--size", type=int, default=512, help="most pixels on the short side")
    parser.add_argument("--count", type=int, default=24, help="frames to take from each clip")
    parser.add_argument(
        "--heat-maps", type=path_argument, metavar="FOLDER", help="a new folder for them"
    )
    groups = {"look": flags.STYLES + flags.LOOK, "source": flags.READING, "machine": flags.MACHINE}
    flags.add_flags(parser, groups)


def run(arguments: argparse.Namespace) -> int:
    values, maps = vars(arguments), arguments.heat_maps
    preset = preset_from(values)
    if maps and any(maps.glob("heat.*.png")):
        raise CsbError(f"{maps} already holds heat maps. Choose another folder.")
    from ..jobs.effect import warn_of_sizes
    from ..media.open import open_source
    from ..training.evaluation import evaluate

    stylizer, options = (
        Session().stylizer(values),
        ReadOptions(**flags.given(values, flags.READING)),
    )
    for number, clip in enumerate(arguments.clips, 1):
        with open_source(at_home(clip), options) as source:
            warn_of_sizes(preset, source)
            found = evaluate(source, preset, stylizer, arguments.size, arguments.count)
        print(f"{number}. {clip}: {found.seconds_per_frame:.3f} s per frame")
        print(" " * 8 + "".join(f"{column:>10}" for column in COLUMNS))
        for name, means in (("input", found.source.means()), ("painted", found.result.means())):
            print(f"{name:8}" + "".join(f"{means[column]:10.3f}" for column in COLUMNS))
        if maps:
            maps.mkdir(parents=True, exist_ok=True)
            found.draw_heat_map(maps / f"heat.{number}.png")
    return 0
