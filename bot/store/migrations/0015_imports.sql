-- Each file of points that was brought from another bot.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    platform TEXT NOT NULL,
    at REAL NOT NULL,
    file TEXT NOT NULL,
    -- Of its viewers and their balances, whatever form the file had.
    fingerprint TEXT NOT NULL,
    rate TEXT NOT NULL,
    viewers INTEGER NOT NULL,
    points INTEGER NOT NULL,
    -- 'saving', 'paying' and 'done'; then 'undoing' and 'undone'. Nobody is paid while 'saving'.
    state TEXT NOT NULL,
    -- What undoing it took back, and what it couldn't since that was spent.
    taken INTEGER NOT NULL DEFAULT 0,
    spent INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE imported (
    import INTEGER NOT NULL REFERENCES imports,
    -- '' if the file has none. Only then does the login find the viewer.
    user_id TEXT NOT NULL,
    login TEXT NOT NULL,
    -- As the file has it, before the rate.
    amount REAL NOT NULL,
    points INTEGER NOT NULL,
    -- NULL while the points wait for their viewer.
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (import, user_id, login)
) WITHOUT ROWID;

-- One balance from each file, or a viewer could collect others' by taking their old logins.
CREATE UNIQUE INDEX imported_by_account ON imported (account, import) WHERE account IS NOT NULL;
