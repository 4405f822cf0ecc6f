-- These show when a change has been lost or altered. Changes from before this version have no checksum.
ALTER TABLE changes ADD COLUMN checksum INTEGER;
ALTER TABLE tables ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN touched_at INTEGER NOT NULL DEFAULT 0;

UPDATE tables SET (number, touched_at) = (
    SELECT coalesce(max(number), 0), coalesce(max(at), 0) FROM changes WHERE table_id = tables.id
);
