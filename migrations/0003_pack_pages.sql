-- A pack is read a page at a time, and only for a vote. One that has no summary is still whole in
-- `packs.puzzles`. The server pages it as it starts, and leaves that column empty.
CREATE TABLE pack_pages (
    room    TEXT    NOT NULL,
    pack    INTEGER NOT NULL,
    -- How many of the pack's puzzles come before this page.
    first   INTEGER NOT NULL,
    -- A JSON array.
    puzzles TEXT    NOT NULL,
    PRIMARY KEY (room, pack, first),
    FOREIGN KEY (room, pack) REFERENCES packs ON DELETE CASCADE
) STRICT;

-- All that is read of a pack to open its room.
CREATE TABLE pack_summaries (
    room    TEXT    NOT NULL,
    pack    INTEGER NOT NULL,
    -- Of its pages and its answers, towards the server's total.
    bytes   INTEGER NOT NULL,
    -- The first eight bytes of each normalised answer's SHA-256.
    answers BLOB    NOT NULL,
    PRIMARY KEY (room, pack),
    FOREIGN KEY (room, pack) REFERENCES packs ON DELETE CASCADE
) STRICT;

CREATE INDEX pack_summaries_by_size ON pack_summaries (bytes);
