-- What kind of event it was, and what the mode's next one must know, as a JSON object.
ALTER TABLE events ADD COLUMN details TEXT NOT NULL DEFAULT '{}';

-- From 1, for the best few of an event that was played to its end or stopped.
ALTER TABLE event_players ADD COLUMN place INTEGER;

-- 1 for a community that 0.1.0 made. Some settings have another default for it.
ALTER TABLE communities ADD COLUMN upgraded INTEGER NOT NULL DEFAULT 0;

UPDATE communities SET upgraded = 1;

-- What a community has yet to be told, once.
CREATE TABLE notices (
    community INTEGER NOT NULL REFERENCES communities,
    name TEXT NOT NULL,
    PRIMARY KEY (community, name)
) WITHOUT ROWID;

INSERT INTO notices SELECT id, 'event_modes' FROM communities;

-- 1 for one that a break started, which pays each wallet no more than its cap allows.
ALTER TABLE events ADD COLUMN in_break INTEGER NOT NULL DEFAULT 0;

-- The communities that are in a break, and when each was last known to be.
CREATE TABLE breaks (
    community INTEGER PRIMARY KEY REFERENCES communities,
    seen REAL NOT NULL
);
