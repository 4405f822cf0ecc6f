"""The rules again in Numba, for rollouts and bulk simulation.

`state`, `legal`, `effects`, `round` and `deal` follow `rules/`, and tests walk both in step.
These modules load Numba, so import them only where they are about to be used.
"""
