"""Choosing moves in Numba, on the kernel's rules.

- The yardsticks: `plans` and `yardsticks`, and `games` for the arena.
- The expert: `inference`, `candidates`, `instinct`, `rollouts`, `race`, and `weighing` for a `View`.
- What it has learned: a `network` with `weights` reads the `traits` of a choice, or the `clues` to a tile.

These modules load Numba, except in a browser, so import them only where they are about to be used.
"""
