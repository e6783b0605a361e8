"""The `arcadegames` program: commands, reports, previews, playtests and workspaces."""
