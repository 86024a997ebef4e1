"""The `speedcards` command in a process of its own."""

import re
import subprocess
import sys

COMMAND = [sys.executable, "-m", "speedcards"]


def run(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


class ServerProcess:
    """A running server, with what it printed as it started. Use it in a `with`."""

    def __init__(self, *arguments, command=COMMAND, **options):
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )
        self.welcome = ""
        for line in self.process.stdout:
            self.welcome += line
            if line.startswith("Ctrl+C"):
                break
        else:
            raise AssertionError(f"the server did not start: {self.process.stderr.read()}")
        self.port = int(re.search(r":(\d+)", self.welcome)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def wait(self):
        """Its exit status and its log."""
        _, log = self.process.communicate(timeout=60)
        return self.process.returncode, log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.kill()
            self.wait()
