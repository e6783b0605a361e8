"""The screens from a mode's first round until it is left, and the flow that leads from one to the next."""
