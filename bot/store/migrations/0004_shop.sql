-- AUTOINCREMENT here and below: old buttons, marks and ledger keys name these ids for ever.
CREATE TABLE rewards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    community INTEGER NOT NULL REFERENCES communities,
    name TEXT NOT NULL,
    price INTEGER NOT NULL CHECK (price > 0),
    kind TEXT NOT NULL,
    -- The role's id or the skin's name; empty for a handout.
    item TEXT NOT NULL,
    -- How long a role lasts. Here and in the next two, NULL is without end.
    seconds INTEGER,
    stock INTEGER CHECK (stock >= 0),
    per_viewer INTEGER,
    -- The Discord account on whose rank a role is sold. Without one it can't be granted.
    sponsor INTEGER REFERENCES accounts ON DELETE SET NULL
);
CREATE INDEX rewards_by_community ON rewards (community);
CREATE INDEX rewards_by_sponsor ON rewards (sponsor);

-- With the reward's terms as they were, since it may be changed or removed afterwards.
CREATE TABLE purchases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    community INTEGER NOT NULL REFERENCES communities,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- The account that was linked to the buyer's, and may have paid a share.
    partner INTEGER REFERENCES accounts ON DELETE SET NULL,
    -- Names the button that was clicked, which buys once.
    ref TEXT,
    reward INTEGER NOT NULL,
    name TEXT NOT NULL,
    price INTEGER NOT NULL,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    seconds INTEGER,
    sponsor INTEGER REFERENCES accounts ON DELETE SET NULL,
    -- Where the buyer is told what became of it.
    platform TEXT NOT NULL,
    channel TEXT NOT NULL,
    at REAL NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (account, ref)
);
CREATE INDEX purchases_waiting ON purchases (community) WHERE state = 'waiting';
CREATE INDEX purchases_by_partner ON purchases (partner);
CREATE INDEX purchases_by_sponsor ON purchases (sponsor);

-- Roles that must come off.
CREATE TABLE leases (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    role TEXT NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    until REAL NOT NULL,
    PRIMARY KEY (account, role)
) WITHOUT ROWID;
CREATE INDEX leases_in_order ON leases (community, until);

CREATE TABLE skins (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    skin TEXT NOT NULL,
    worn INTEGER NOT NULL,
    PRIMARY KEY (account, skin)
) WITHOUT ROWID;
