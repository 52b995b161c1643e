-- A community's home on each platform, as last configured. It finds a renamed community again.
CREATE TABLE places (
    community INTEGER NOT NULL REFERENCES communities,
    platform TEXT NOT NULL,
    id TEXT NOT NULL,
    -- 1 for the one place that the bot was in while the config named none.
    adopted INTEGER NOT NULL,
    PRIMARY KEY (community, platform)
) WITHOUT ROWID;

INSERT INTO places
SELECT id, 'twitch', twitch_channel, 0 FROM communities WHERE twitch_channel IS NOT NULL
UNION ALL
SELECT id, 'discord', IFNULL(discord_server, adopted_server), discord_server IS NULL
FROM communities WHERE IFNULL(discord_server, adopted_server) IS NOT NULL;

ALTER TABLE communities DROP COLUMN twitch_channel;
ALTER TABLE communities DROP COLUMN discord_server;
ALTER TABLE communities DROP COLUMN adopted_server;

-- Accounts that share their points. One that was never linked has no row here.
CREATE TABLE wallets (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    -- The id of the wallet's first account, which stands for it on a leaderboard.
    wallet INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    position INTEGER NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    UNIQUE (wallet, position)
);

CREATE INDEX wallets_by_community ON wallets (community);

-- What each wallet has: in the period 'all' its points, and in the others its winnings.
CREATE TABLE wallet_points (
    wallet INTEGER NOT NULL REFERENCES wallets ON DELETE CASCADE,
    period TEXT NOT NULL,
    community INTEGER NOT NULL REFERENCES communities,
    points INTEGER NOT NULL,
    PRIMARY KEY (wallet, period)
) WITHOUT ROWID;

CREATE INDEX wallet_points_in_order ON wallet_points (community, period, points DESC);

INSERT INTO wallets
SELECT twitch, twitch, 0, community FROM links
UNION ALL
SELECT discord, twitch, 1, community FROM links;

INSERT INTO wallet_points SELECT twitch, period, community, points FROM pooled;

DROP TABLE pooled;
DROP TABLE links;

-- The accounts of the buyer's wallet at the time, any of which may have paid a share.
CREATE TABLE payers (
    purchase INTEGER NOT NULL REFERENCES purchases ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (purchase, account)
) WITHOUT ROWID;

CREATE INDEX payers_by_account ON payers (account);

INSERT INTO payers
SELECT id, account FROM purchases
UNION
SELECT id, partner FROM purchases WHERE partner IS NOT NULL;

-- `member` is the wallet's account that a role goes to.
DROP INDEX purchases_by_partner;
ALTER TABLE purchases RENAME COLUMN partner TO member;
CREATE INDEX purchases_by_member ON purchases (member);

UPDATE purchases SET member = account
WHERE (SELECT platform FROM accounts WHERE accounts.id = purchases.account) = 'discord';

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    -- Random. The ledger's key for this event is 'mode:key'.
    key INTEGER NOT NULL UNIQUE,
    community INTEGER NOT NULL REFERENCES communities,
    mode TEXT NOT NULL,
    at REAL NOT NULL,
    -- NULL while it runs.
    ending TEXT,
    players INTEGER NOT NULL,
    points INTEGER NOT NULL,
    -- The mode's own totals, as a JSON object.
    figures TEXT NOT NULL,
    -- A crowd is paid over several transactions, by account id. NULL once all are paid.
    paid_to INTEGER
);

CREATE INDEX events_by_mode ON events (community, mode);
CREATE INDEX events_by_community ON events (community);
CREATE INDEX events_unpaid ON events (community) WHERE paid_to IS NOT NULL;

-- Checkpoints while an event runs. Only a community's last event of each mode keeps its rows.
CREATE TABLE event_players (
    event INTEGER NOT NULL REFERENCES events,
    -- With no index of its own: every shot would pay for it, and only erasing a player gain.
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    score INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (event, account)
) WITHOUT ROWID;

-- One that was cut short starts again from its first account. The ledger pays nobody twice.
INSERT INTO events
SELECT id, key, community, 'barrage', at, IFNULL(ending, paying), shooters, points,
    json_object(
        'hp', hp, 'shooters', shooters, 'bullets', bullets, 'hits', hits, 'blocked', blocked,
        'missed', bullets - hits - blocked, 'points', points
    ),
    IIF(ending IS NULL, 0, NULL)
FROM barrages;

INSERT INTO event_players
SELECT barrage, account, hits, event_points, hits > 0 AND ending IS 'down'
FROM (SELECT barrage, account, hits, points AS event_points FROM shooters)
JOIN events ON events.id = barrage;

DROP TABLE shooters;
DROP TABLE barrages;

-- All that each account has done in each game, event mode, or 'crowd' for its votes.
CREATE TABLE totals (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score NUMERIC NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (account, game)
) WITHOUT ROWID;

-- Of earlier events and votes only the pay is known. An unpaid event is added when it is paid.
INSERT INTO totals
SELECT account, game, sum(played), sum(won), sum(score), sum(points) FROM (
    SELECT results.account, game, 1 AS played, ending = 'won' AS won, score,
        IFNULL(amount, 0) AS points
    FROM results LEFT JOIN ledger ON ledger.account = results.account AND key = 'table:' || table_id
    UNION ALL
    SELECT account, 'crowd', 1, 0, 0, amount FROM ledger WHERE reason = 'crowd'
    UNION ALL
    SELECT account, 'barrage', 1, ending = 'down', 0, amount
    FROM ledger CROSS JOIN events ON events.key = CAST(substr(ledger.key, 9) AS INTEGER)
    WHERE reason = 'barrage' AND paid_to IS NULL
    UNION ALL
    SELECT account, 'barrage', event_players.points = 0, won AND event_players.points = 0, score, 0
    FROM event_players JOIN events ON events.id = event WHERE paid_to IS NULL
) GROUP BY account, game;

-- The viewer's own table that a mod has put on the overlay.
CREATE TABLE shown_tables (
    community INTEGER PRIMARY KEY REFERENCES communities,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE
);

INSERT INTO shown_tables
SELECT community, id FROM tables JOIN notes ON key = 'showcase:' || community AND value = id;

DELETE FROM notes WHERE key LIKE 'showcase:%';

ALTER TABLE notes RENAME TO adapter_state;
ALTER TABLE marks RENAME TO limits;
ALTER TABLE leases RENAME TO timed_roles;
ALTER TABLE bests RENAME COLUMN merit TO rank_key;
ALTER TABLE deliveries RENAME COLUMN place TO position;
