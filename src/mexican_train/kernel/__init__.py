"""The rules again in Numba, for rollouts and bulk simulation.

- The rules: `state`, `legal`, `effects`, `round` and `deal` follow `rules/`, and tests walk both in step.
- The yardsticks: `plans`, `yardsticks`, and `games` for the arena.
- The expert: `inference`, `candidates`, `instinct`, `rollouts`, `race`, and `weighing` for a `View`.

These modules load Numba, so import them only where they are about to be used.
"""
