"""The service's front door on a network: HTTP, WebSockets, limits and worker processes."""
