-- A wallet's XP is the sum of its accounts'. Each of them keeps a copy of the other columns.
CREATE TABLE progress (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    xp INTEGER NOT NULL,
    -- The last day on which they played, in local time, and the XP that it gave.
    day TEXT NOT NULL,
    day_xp INTEGER NOT NULL,
    -- The number of the last stream that they played in.
    stream INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    -- A bit for each, in the order of games/achievements.py.
    achievements INTEGER NOT NULL,
    -- What their last game added.
    new_xp INTEGER NOT NULL,
    new_achievements INTEGER NOT NULL
);

-- A community's latest stream.
CREATE TABLE streams (
    community INTEGER PRIMARY KEY REFERENCES communities,
    number INTEGER NOT NULL,
    began REAL NOT NULL,
    last_game REAL NOT NULL
);

-- The games from before there was progress. Each is taken out when it has been counted.
CREATE TABLE uncounted (
    community INTEGER NOT NULL REFERENCES communities,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    id TEXT NOT NULL,
    ending TEXT NOT NULL,
    is_event INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    score NUMERIC NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (community, at, game, id, ending, account)
) WITHOUT ROWID;

-- Of earlier events and votes only the pay is known. An unpaid event is counted when it is paid.
INSERT OR IGNORE INTO uncounted
SELECT community, at, game, table_id, ending, 0, account, score, ending = 'won'
FROM results JOIN accounts ON accounts.id = account
UNION ALL
SELECT community, at, 'crowd', key, 'finished', 0, account, 0, 0
FROM ledger JOIN accounts ON accounts.id = account WHERE reason = 'crowd'
UNION ALL
SELECT community, at, mode, key, ending, 1, account, score, won
FROM events JOIN event_players ON event = events.id WHERE paid_to IS NULL
UNION ALL
SELECT community, events.at, mode, events.key, ending, 1, account, 1, ending = 'down'
FROM ledger CROSS JOIN events ON events.key = CAST(substr(ledger.key, 9) AS INTEGER)
WHERE reason = 'barrage' AND paid_to IS NULL;

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    -- Its `period` in `winnings`: '2026-W52', '2026-12' or '2026-Q4'.
    period TEXT NOT NULL,
    -- NULL for the one that is open.
    closed REAL,
    -- Whether its podium has been announced, and shown on the overlay.
    told INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0,
    UNIQUE (community, period)
);

-- The best of each closed season. Places 1 to 3 are its badges.
CREATE TABLE season_places (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (account, season)
) WITHOUT ROWID;

CREATE INDEX season_places_in_order ON season_places (season, place);
