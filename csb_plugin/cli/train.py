"""csb train"""

import argparse
from dataclasses import asdict

from ..models import DEFAULT_MODEL
from ..training.recipes import RECIPES
from .parser import Assignments, path_argument

HELP = "train or fine-tune a model"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Train a model. Run the same command again to resume it."
    parser.add_argument("--photos", type=path_argument, required=True, metavar="FOLDER")
    parser.add_argument("--paintings", type=path_argument, required=True, metavar="FOLDER")
    parser.add_argument(
        "-o",
        "--output",
        type=path_argument,
        required=True,
        metavar="FOLDER",
        help="loads with --model",
    )
    parser.add_argument("--recipe", choices=list(RECIPES), default="bundled")
    parser.add_argument("--from", dest="start", metavar="MODEL", help="the model to start from")
    keys = dict.fromkeys(key for recipe in RECIPES.values() for key in asdict(recipe))
    parser.add_argument(
        "--set",
        nargs="+",
        action=Assignments,
        default=[],
        metavar="KEY=VALUE",
        help=f"change the recipe: {', '.join(keys)}",
    )
    parser.add_argument("--device", default="auto", help="auto, cpu, cuda[:N] or mps")


def run(arguments: argparse.Namespace) -> int:
    recipe = RECIPES[arguments.recipe].changed(arguments.set)
    from ..training.trainer import train

    start = arguments.start or (DEFAULT_MODEL if arguments.recipe == "fine-tune" else None)
    folders = arguments.photos, arguments.paintings, arguments.output
    train(recipe, *folders, start_from=start, device=arguments.device)
    return 0
