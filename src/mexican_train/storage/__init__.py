"""The server's SQL: the stores that the service is handed, and the database that they share."""
