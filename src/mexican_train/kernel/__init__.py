"""The rules again in Numba, for rollouts and bulk simulation.

`board`, `legal`, `effects`, `round` and `deal` follow `rules/` step for step, and a test walks both together.
Every module here loads Numba, so import them only where they are about to be used.
"""
