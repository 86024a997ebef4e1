"""The code in docs/bots.md, so that what is tested is what is published."""

import re
from pathlib import Path

_PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
RUNNER, CHALLENGE = re.findall(r"```python\n(.*?)```", _PAGE, re.DOTALL)


def defined(name, code):
    names = {}
    exec(code, names)
    return names[name]
