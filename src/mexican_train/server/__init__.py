"""FastAPI on uvicorn: routes, WebSockets, limits and the SQLite store."""
