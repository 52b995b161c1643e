-- The question that its buyer answers; empty if there is none.
ALTER TABLE rewards ADD COLUMN ask TEXT NOT NULL DEFAULT '';
-- Seconds from one sale to the next: to anybody, and to the same wallet.
ALTER TABLE rewards ADD COLUMN cooldown INTEGER;
ALTER TABLE rewards ADD COLUMN viewer_cooldown INTEGER;
ALTER TABLE rewards ADD COLUMN alert INTEGER NOT NULL DEFAULT 0;
-- 1 for a skin that the shop began with, until an admin changes it.
ALTER TABLE rewards ADD COLUMN starter INTEGER NOT NULL DEFAULT 0;

ALTER TABLE purchases ADD COLUMN text TEXT NOT NULL DEFAULT '';

-- The sale from which each cooldown runs. It outlasts the purchase and the buyer's account.
CREATE TABLE cooldowns (
    reward INTEGER NOT NULL,
    -- The keyed hash of an account's id, or empty for the one that everybody shares.
    subject TEXT NOT NULL,
    purchase INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (reward, subject)
) WITHOUT ROWID;
CREATE INDEX cooldowns_by_purchase ON cooldowns (purchase);
CREATE INDEX cooldowns_by_time ON cooldowns (reward, at);

-- 1 once its shop has been given the starter skins, or if it is from before there were any.
ALTER TABLE communities ADD COLUMN stocked INTEGER NOT NULL DEFAULT 0;

UPDATE communities SET stocked = 1;
