CREATE TABLE barrages (
    id INTEGER PRIMARY KEY,
    -- Random, and part of the ledger's key for this event.
    key INTEGER NOT NULL UNIQUE,
    community INTEGER NOT NULL REFERENCES communities,
    at REAL NOT NULL,
    -- NULL until the event is paid.
    ending TEXT,
    hp INTEGER NOT NULL,
    shooters INTEGER NOT NULL,
    bullets INTEGER NOT NULL,
    hits INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    points INTEGER NOT NULL
);
CREATE INDEX barrages_by_community ON barrages (community);

-- Checkpoints while an event runs. Only a community's last event keeps its rows.
CREATE TABLE shooters (
    barrage INTEGER NOT NULL REFERENCES barrages,
    -- With no index of its own: every shot would pay for it, and only erasing a player gain.
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    hits INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (barrage, account)
) WITHOUT ROWID;

-- Communities whose mods have taken viewers' text off the overlay.
CREATE TABLE panics (
    community INTEGER PRIMARY KEY REFERENCES communities
);
