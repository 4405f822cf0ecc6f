"""The front door in a browser's worker, and the build of the installable site that holds it."""
