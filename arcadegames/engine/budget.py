"""How much work a search may do. It is counted and never timed, so a verdict is the same on every machine."""


class Budget:
    """The steps that a search has left. A step is about a microsecond of work on a modest computer.

    The search holds its budget and pays from it. Rules and geometry know nothing of it.
    """

    def __init__(self, steps: float, whole: "Budget | None" = None) -> None:
        self.spent = 0.0
        self._steps = steps
        self._whole = whole

    @property
    def is_spent(self) -> bool:
        return self.spent >= self._steps or (self._whole is not None and self._whole.is_spent)

    def spend(self, steps: float) -> None:
        self.spent += steps
        if self._whole:
            self._whole.spend(steps)

    def part(self, steps: float) -> "Budget":
        """A budget for one stage of the search, so that it cannot starve the rest. It draws on this one."""
        return Budget(steps, self)
