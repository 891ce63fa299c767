"""csb render"""

import argparse

from . import flags
from .session import Session

HELP = "paint a picture, a sequence, a folder or a movie"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "csb render INPUT -o OUTPUT (--style PICTURE | --preset NAME) [options]"
    parser.description = "Paint footage. Run the same command again to resume it."
    flags.add_input_and_output(parser)
    job = (*flags.RENDER["job"], flags.DRY_RUN)
    flags.add_flags(parser, flags.RENDER | {"job": job, "on a farm": flags.FOR_WORKERS})


def run(arguments: argparse.Namespace) -> int:
    return 1 if Session().render(vars(arguments)).failed else 0
