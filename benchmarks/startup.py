"""How long the command takes to start, beside a bare interpreter. It fails past the limit."""

import resource
import subprocess
import sys
import time
from statistics import median

LIMIT = 0.2  # seconds of CPU, which a busy machine distorts least, for `renao --version`
ROUNDS = 11
COMMANDS = {
    "python -c pass": ["-c", "pass"],
    "renao --version": ["-m", "renao", "--version"],
    "renao --help": ["-m", "renao", "--help"],
    "renao simulate --help": ["-m", "renao", "simulate", "--help"],
}


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_for(arguments: list[str]) -> tuple[float, float]:
    """By the clock, and of CPU."""
    began, used = time.monotonic(), cpu_of_children()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.monotonic() - began, cpu_of_children() - used


def main() -> None:
    rounds = [{name: seconds_for(each) for name, each in COMMANDS.items()} for _ in range(ROUNDS)]
    print("\n| Command | Time | CPU |\n| --- | --- | --- |")
    for name in COMMANDS:
        wall, cpu = map(median, zip(*(each[name] for each in rounds), strict=True))
        print(f"| `{name}` | {wall:.2f} s | {cpu:.2f} s |")
    if median(each["renao --version"][1] for each in rounds) > LIMIT:
        sys.exit(f"renao --version took over {LIMIT} s")


if __name__ == "__main__":
    main()
