"""The `arcadegames` program: commands, reports, previews, playtests and workspaces."""

import gc

# Python's default collects every 700 objects, which costs a tenth of the start-up and finds nothing.
gc.set_threshold(200_000)
