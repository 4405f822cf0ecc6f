-- When a table next has something to do with nobody connected. It is null for all but games over days.
ALTER TABLE tables ADD COLUMN due_at INTEGER;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;

-- What the server makes once and must never lose, such as the key that signs its push messages.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
