-- `sheet` and `steps` are JSON, described in scorepad/stored.py.
CREATE TABLE sheets (
    id         TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    number     INTEGER NOT NULL, -- Counts the edits, undos too.
    created_at INTEGER NOT NULL,
    touched_at INTEGER NOT NULL, -- When it was last edited, or listed for its keeper.
    sheet      TEXT NOT NULL,
    steps      TEXT NOT NULL
);

-- The key keeps an edit that is sent again from being applied twice.
CREATE TABLE sheet_edits (
    sheet_id TEXT NOT NULL REFERENCES sheets (id) ON DELETE CASCADE,
    id       TEXT NOT NULL,
    PRIMARY KEY (sheet_id, id)
) WITHOUT ROWID;
