"""The lists that open from the main menu: packs, replays, records, and maps that cannot be played."""
