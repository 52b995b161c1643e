-- Two accounts that share a wallet.
CREATE TABLE links (
    twitch INTEGER NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE,
    discord INTEGER NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE,
    community INTEGER NOT NULL REFERENCES communities
);
CREATE INDEX links_by_community ON links (community);

-- Bars, waits and caps, which outlast the account.
CREATE TABLE marks (
    community INTEGER NOT NULL REFERENCES communities,
    -- 'platform:user id', or its keyed hash once the player is forgotten.
    subject TEXT NOT NULL,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    -- NULL never runs out.
    until REAL,
    PRIMARY KEY (community, subject, kind)
) WITHOUT ROWID;
CREATE INDEX marks_by_expiry ON marks (until) WHERE until IS NOT NULL;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    at REAL NOT NULL,
    -- Both are NULL for a player who has been forgotten; the subject also if there is none.
    actor INTEGER REFERENCES accounts ON DELETE SET NULL,
    subject INTEGER REFERENCES accounts ON DELETE SET NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX audit_by_community ON audit (community);
CREATE INDEX audit_by_actor ON audit (actor);
CREATE INDEX audit_by_subject ON audit (subject);
