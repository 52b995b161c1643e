-- A crowd is paid over several transactions. This keeps how the event ended until they are done.
ALTER TABLE barrages ADD COLUMN paying TEXT;

-- What each linked pair has together: in 'all' their points, and else their winnings.
CREATE TABLE pooled (
    twitch INTEGER NOT NULL REFERENCES links (twitch) ON DELETE CASCADE,
    period TEXT NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    points INTEGER NOT NULL,
    PRIMARY KEY (twitch, period)
) WITHOUT ROWID;
CREATE INDEX pooled_in_order ON pooled (community, period, points DESC);

CREATE TRIGGER links_pool AFTER INSERT ON links BEGIN
    INSERT INTO pooled
    SELECT NEW.twitch, 'all', NEW.community, sum(points)
    FROM accounts WHERE id IN (NEW.twitch, NEW.discord)
    UNION ALL
    SELECT NEW.twitch, period, NEW.community, sum(points)
    FROM winnings WHERE account IN (NEW.twitch, NEW.discord) GROUP BY period;
END;
