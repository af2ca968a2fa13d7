"""How to name the program in a command that someone is told to type."""

import shlex
import shutil
import sysconfig
from pathlib import Path

_NAME = "talekeeper"


def program_name() -> str:
    """After `make play` it is in `.venv`, where the shell does not look."""
    script = shutil.which(_NAME, path=sysconfig.get_path("scripts"))
    if shutil.which(_NAME) or not script:
        return _NAME
    file, here = Path(script), Path.cwd()
    return shlex.quote(str(file.relative_to(here) if here in file.parent.parents else file))
