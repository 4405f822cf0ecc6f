"""The game in a terminal. It drives the same `table` as the server does, and holds no rules."""
