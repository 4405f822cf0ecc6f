class DatabaseError(Exception):
    """The database cannot be used. The message says why, to whoever runs the server."""
