"""Each module here has a `router`, and may have `async def sweep(services)` to clear out what has expired."""
