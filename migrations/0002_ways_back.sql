-- Devices with no seat that a room remembers. Their rowids are in order of age.
CREATE TABLE marks (
    room       TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash BLOB NOT NULL,
    -- `admitted` past the password, or `replaced` by another device.
    mark       TEXT NOT NULL,
    PRIMARY KEY (room, token_hash)
) STRICT;

-- What `rooms recover` leaves for the server, until the link is first opened. It is apart from the
-- snapshot, which only a running room may write.
CREATE TABLE operator_links (
    room        TEXT NOT NULL PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    secret_hash BLOB NOT NULL
) STRICT, WITHOUT ROWID;
