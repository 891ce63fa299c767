"""A render as an Open Job Description template, for a farm's own scheduler to run."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..errors import CsbError
from ..media.frame_range import format_frames
from .job import Job
from .naming import is_folder, movie_path

MAX_VALUE = 1024  # characters, by the specification
Value = str | Path | bool


def template(job: Job, options: Mapping[str, Value], chunk: int, folder: Path) -> dict[str, Any]:
    """`options` are flags of csb render, without their dashes. `folder` will hold the template.

    Every value is a parameter's default, where nothing is expanded, and none meets a shell.
    """
    outputs = {f"output{at + 1 if at else ''}": name for at, name in enumerate(job.outputs)}
    paths = {key: Path(name) for key, name in ({"input": job.input} | outputs).items()}
    parameters: dict[str, Value] = {**paths, **options}
    parameters["frames"] = _range(job.numbers)
    flags = [_flag(key, value) for key, value in options.items()]
    places = [f"--output={_reference(key)}{'/' * is_folder(x)}" for key, x in outputs.items()]
    command = ["render", _reference("input"), *places, *flags]
    if any(movie_path(job.footage.source, name, job.numbers) for name in job.outputs):
        from .movies import SEGMENT_FRAMES

        parameters["parts"] = _range(job.numbers[::SEGMENT_FRAMES])
        command.append(f"--frames={_reference('frames')}")
        render = _chunked(command, "part", "parts", math.ceil(chunk / SEGMENT_FRAMES))
        steps = [render, {"name": "Assemble", "dependencies": [{"dependsOn": render["name"]}]}]
        steps[-1]["script"] = _script(command)
    else:
        steps = [_chunked(command, "frames", "frames", chunk)]
    return {
        "specificationVersion": "jobtemplate-2023-09",
        "extensions": ["TASK_CHUNKING"],
        "name": _job_name(Path(job.input)),
        "parameterDefinitions": [
            _parameter(key, value, folder)
            for key, value in parameters.items()
            if not isinstance(value, bool)
        ],
        "steps": steps,
    }


def _chunked(command: list[str], flag: str, over: str, count: int) -> dict[str, Any]:
    frames = {"name": "Frame", "type": "CHUNK[INT]", "range": _reference(over)}
    chunks = {"defaultTaskCount": count, "rangeConstraint": "NONCONTIGUOUS"}
    return {
        "name": "Render",
        "parameterSpace": {"taskParameterDefinitions": [frames | {"chunks": chunks}]},
        "script": _script([*command, f"--{flag}={{{{Task.Param.Frame}}}}"]),
    }


def _script(arguments: list[str]) -> dict[str, Any]:
    # With notice, csb removes its partial files before it ends.
    cancelation = {"mode": "NOTIFY_THEN_TERMINATE"}
    return {"actions": {"onRun": {"command": "csb", "args": arguments, "cancelation": cancelation}}}


def _parameter(key: str, value: str | Path, folder: Path) -> dict[str, str]:
    """A PATH, which farms map between machines, may only default to a place under the template."""
    kind, text = "STRING", str(value)
    if isinstance(value, Path):
        path = value.absolute()
        is_inside = path.is_relative_to(folder.absolute()) and ".." not in path.parts
        inside = path.relative_to(folder.absolute()).as_posix() if is_inside else ""
        kind, text = ("PATH", inside) if is_inside else ("STRING", str(path))
    if len(text) > MAX_VALUE:
        raise CsbError(
            f"A farm template holds up to {MAX_VALUE} characters for --{key}, and this is "
            f"{len(text)}. Shorten it, or split the job."
        )
    return {"name": _name(key), "type": kind, "default": text}


def _flag(key: str, value: Value) -> str:
    return f"--{key}" if value is True else f"--{key}={_reference(key)}"


def _reference(key: str) -> str:
    return f"{{{{Param.{_name(key)}}}}}"


def _name(key: str) -> str:
    return key.title().replace("-", "")


def _range(numbers: Sequence[int]) -> str:
    return format_frames(numbers).replace("x", ":")


def _job_name(source: Path) -> str:
    """Names are templates too, so only plain characters pass."""
    plain = (each if each.isalnum() or each in " .-#" else "_" for each in source.name[:100])
    return f"csb {''.join(plain)}"
