"""Running the Python examples of a page of Markdown."""

import re

EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_examples(text, title):
    """Runs them in order, as one program, and returns the names that they define."""
    names = {}
    for example in EXAMPLE.findall(text):
        exec(compile(example, title, "exec"), names)
    return names.keys() - {"__builtins__"}
