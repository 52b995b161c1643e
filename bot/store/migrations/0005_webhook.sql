-- What the webhook has yet to deliver. Players are looked up on sending, so no name is kept here.
CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY,
    community INTEGER NOT NULL REFERENCES communities,
    -- The webhook-id. Random, so that it isn't used again after a backup is restored.
    key TEXT NOT NULL UNIQUE,
    -- A running total of the sizes in the community's queue, which orders it and bounds it.
    place INTEGER NOT NULL,
    type TEXT NOT NULL,
    at REAL NOT NULL,
    data TEXT NOT NULL,
    -- The player, where the event is about one.
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    rejections INTEGER NOT NULL DEFAULT 0,
    UNIQUE (community, place)
);
CREATE INDEX deliveries_by_account ON deliveries (account);

-- Who earned what, in a delivery that tells of a payout.
CREATE TABLE payees (
    delivery INTEGER NOT NULL REFERENCES deliveries ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    points INTEGER NOT NULL,
    PRIMARY KEY (delivery, account)
) WITHOUT ROWID;
CREATE INDEX payees_by_account ON payees (account);
