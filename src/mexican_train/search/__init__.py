"""Choosing moves in Numba, on the kernel's rules.

- The yardsticks: `plans` and `yardsticks`, and `games` for the arena.
- The expert: `inference`, `candidates`, `instinct`, `rollouts`, `race`, and `weighing` for a `View`.

These modules load Numba, except in a browser, so import them only where they are about to be used.
"""
