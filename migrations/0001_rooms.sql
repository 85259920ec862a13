-- Times are microseconds since 1970.

CREATE TABLE rooms (
    code       TEXT    NOT NULL PRIMARY KEY,
    -- Counts saves. Nothing can change a room with no seats, so 0 means that nobody ever sat.
    revision   INTEGER NOT NULL,
    saved_at   INTEGER NOT NULL,
    -- Versioned JSON: the settings, the crown, the room clock and the game.
    snapshot   TEXT    NOT NULL
) STRICT;

CREATE INDEX rooms_never_seated ON rooms (saved_at) WHERE revision = 0;

CREATE TABLE seats (
    room       TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id         INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    token_hash BLOB,
    bot_level  TEXT,
    removed    INTEGER NOT NULL,
    PRIMARY KEY (room, id),
    CHECK ((token_hash IS NULL) <> (bot_level IS NULL))
) STRICT, WITHOUT ROWID;

CREATE TABLE claims (
    room         TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id           INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    token_hash   BLOB    NOT NULL,
    check_digits TEXT    NOT NULL,
    made_at      INTEGER NOT NULL,
    denied       INTEGER NOT NULL,
    PRIMARY KEY (room, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE used_puzzles (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    -- Normalised, so that editing a pack brings no puzzle back.
    answer TEXT NOT NULL,
    PRIMARY KEY (room, answer)
) STRICT, WITHOUT ROWID;

CREATE TABLE packs (
    room    TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id      INTEGER NOT NULL,
    name    TEXT    NOT NULL,
    -- One JSON array rather than a row each, so that an upload holds up other rooms' saves briefly.
    puzzles TEXT    NOT NULL,
    PRIMARY KEY (room, id)
) STRICT;

CREATE TABLE results (
    room   TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- JSON: the game, when it finished, and the standings with names.
    result TEXT    NOT NULL,
    PRIMARY KEY (room, number)
) STRICT;
