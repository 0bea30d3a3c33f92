"""Prints a benchmark's figures as the rows of a Markdown table, and remembers any missed target."""

import math
from collections.abc import Sequence


class Report:
    def __init__(self) -> None:
        self.missed = False
        print("| measure | Probe | baseline | target | met |\n|---|---|---|---|---|")

    def row(self, measure: str, ours: str, baseline: str, target: str, met: bool) -> None:
        self.missed |= not met
        print(f"| {measure} | {ours} | {baseline} | {target} | {'yes' if met else 'NO'} |", flush=True)


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
