"""Live tables. docs/protocol.md describes their requests and states."""
