"""Kept here because a clone in ComfyUI is not installed, and so has no package metadata."""

VERSION = "0.3.0"
