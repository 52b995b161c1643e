CREATE TABLE communities (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- As last configured: these find the community again after it is renamed.
    twitch_channel TEXT,
    discord_server INTEGER,
    -- The one server that the bot was in while the config named none.
    adopted_server INTEGER
);

-- What admins have set from chat. Values are JSON.
CREATE TABLE settings (
    community INTEGER NOT NULL REFERENCES communities,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (community, key)
) WITHOUT ROWID;

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    platform TEXT NOT NULL,
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    login TEXT NOT NULL,
    -- The sum of the account's ledger rows.
    points INTEGER NOT NULL DEFAULT 0 CHECK (points >= 0),
    UNIQUE (community, platform, user_id)
);
CREATE INDEX accounts_by_points ON accounts (community, points DESC) WHERE points > 0;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- Names what is paid for. An account is paid once for each key.
    key TEXT NOT NULL,
    amount INTEGER NOT NULL,
    reason TEXT NOT NULL,
    at REAL NOT NULL,
    UNIQUE (account, key)
);
CREATE TRIGGER ledger_is_append_only BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

-- Points won in games on each day ('2026-12-25') and in each month ('2026-12'), in local time.
CREATE TABLE winnings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    period TEXT NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    points INTEGER NOT NULL,
    PRIMARY KEY (account, period)
) WITHOUT ROWID;
CREATE INDEX winnings_in_order ON winnings (community, period, points DESC);

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    game TEXT NOT NULL,
    platform TEXT NOT NULL,
    channel TEXT NOT NULL,
    capacity INTEGER NOT NULL,
    -- The game's state as JSON; NULL in a lobby.
    state TEXT,
    move INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    -- When the turn, lobby or idle game runs out; once over, when the row may be removed.
    deadline REAL NOT NULL,
    is_over INTEGER NOT NULL
);
CREATE INDEX tables_by_deadline ON tables (is_over, deadline);

CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- Turns timed out in a row.
    missed INTEGER NOT NULL,
    -- Whether the player asked for a hint or the odds.
    helped INTEGER NOT NULL,
    -- Points paid; NULL until the game has ended for this seat.
    earned INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_account ON seats (account);

-- How many votes of a crowd game in play each viewer has taken part in.
CREATE TABLE voters (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    votes INTEGER NOT NULL,
    UNIQUE (account, table_id)
);
CREATE INDEX voters_by_table ON voters (table_id);

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    table_id TEXT NOT NULL,
    ending TEXT NOT NULL,
    score NUMERIC NOT NULL,
    helped INTEGER NOT NULL,
    at REAL NOT NULL,
    UNIQUE (account, game, table_id)
);

-- Each account's best ranked result in each period: '2026-12-25', '2026-12' or 'all'.
-- `merit` is the score, negated where fewer is better.
CREATE TABLE bests (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    merit NUMERIC NOT NULL,
    score NUMERIC NOT NULL,
    times INTEGER NOT NULL,
    first_result INTEGER NOT NULL,
    PRIMARY KEY (account, game, period)
) WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (community, game, period, merit DESC, times DESC, first_result);

-- What adapters must remember, such as which Discord message shows a table.
CREATE TABLE notes (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    -- A note about a table goes when the table does.
    table_id TEXT REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX notes_by_table ON notes (table_id);
