import os
import subprocess
from pathlib import Path, PureWindowsPath

import pytest

FOLDER = Path(__file__).resolve().parent
PYTHON = os.environ.get("CSB_WINE_PYTHON")


@pytest.mark.skipif(not PYTHON, reason="CSB_WINE_PYTHON is not set; .ci/wine builds a Python")
def test_the_windows_tests_pass_in_wine(tmp_path):
    scratch = PureWindowsPath("Z:", tmp_path / "wine")
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", f"--basetemp={scratch}"]
    done = subprocess.run(
        [PYTHON, "-m", "pytest", *options, "tests/windows"],
        cwd=FOLDER.parents[1],
        env=os.environ | {"OMP_NUM_THREADS": "1", "PYTEST_ADDOPTS": ""},
        input=b"",
        capture_output=True,
        timeout=1200,
    )
    printed = (done.stdout + done.stderr).decode(errors="replace")
    print(printed)
    assert done.returncode == 0 and " passed" in printed and " skipped" not in printed
