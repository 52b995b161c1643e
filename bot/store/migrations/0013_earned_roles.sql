CREATE TABLE earned_roles (
    community INTEGER NOT NULL REFERENCES communities,
    role TEXT NOT NULL,
    name TEXT NOT NULL,
    -- NULL for the role of the last season's champion.
    level INTEGER,
    -- The admin on whose rank it is given.
    sponsor INTEGER REFERENCES accounts ON DELETE SET NULL,
    PRIMARY KEY (community, role)
) WITHOUT ROWID;

-- What has been done for each member who earned one.
CREATE TABLE role_grants (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    role TEXT NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    state TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (account, role)
) WITHOUT ROWID;

CREATE INDEX role_grants_by_community ON role_grants (community);
