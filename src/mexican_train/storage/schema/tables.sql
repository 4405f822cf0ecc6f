CREATE TABLE tables (
    id   TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE
) WITHOUT ROWID;

-- `facts` is JSON, described in table/changes.py. The key keeps a change from being applied twice.
CREATE TABLE changes (
    table_id    TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    begins_game INTEGER, -- How many games had begun, on a change that the table can be read from.
    facts       TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE INDEX beginnings ON changes (table_id, number) WHERE begins_game IS NOT NULL;
