"""What only Windows shows. On other systems, test_wine.py runs the rest of this folder in Wine."""

import sys

from ..cli.conftest import csb, project

__all__ = ["csb", "project"]

collect_ignore_glob = ["test_wine.py" if sys.platform == "win32" else "test_on_*.py"]
