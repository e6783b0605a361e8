"""The type of a `--seed` option."""

from typing import Any

import click

SEED_DIGITS = 1000
"""Python refuses to write out a number of over 4,300 digits, and seeds are multiplied and then written."""


class Seed(click.types.IntParamType):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        if len(str(value)) > SEED_DIGITS:
            self.fail(f"a seed has at most {SEED_DIGITS:,} digits", param, ctx)
        seed: int = super().convert(value, param, ctx)
        return seed
