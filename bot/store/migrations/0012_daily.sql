-- Each day ('2026-12-25', in local time) on which Chatcade ran for a community.
CREATE TABLE daily_days (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    day TEXT NOT NULL,
    -- 0 if the clock had been set back to it, so that missing it ends no streak.
    is_in_order INTEGER NOT NULL,
    -- The secret that its shared dice come from. NULL until somebody plays them.
    seed TEXT,
    UNIQUE (community, day)
);

-- Each daily challenge that was begun.
CREATE TABLE dailies (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    community INTEGER NOT NULL REFERENCES communities,
    day TEXT NOT NULL,
    at REAL NOT NULL,
    -- 0 for dice of the player's own, in a chat that everybody reads.
    is_shared INTEGER NOT NULL,
    -- The rest is NULL while it is being played.
    ending TEXT,
    score INTEGER,
    -- Each round's points beside the computer's: 'more', 'same' or 'fewer', with spaces between.
    rounds TEXT,
    -- Days in a row, with this one. NULL if it was quit.
    streak INTEGER,
    UNIQUE (account, day)
);
CREATE INDEX dailies_in_order ON dailies (community, day, is_shared, score DESC);
