"""What a game is: ticks, inputs, events, level classes, findings and replays."""
