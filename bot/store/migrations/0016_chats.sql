-- The label of the bridged chat that an account is from, such as 'tiktok'.
ALTER TABLE accounts ADD COLUMN source TEXT NOT NULL DEFAULT '';
CREATE INDEX accounts_by_source ON accounts (community, source) WHERE source != '';

-- Only on a platform whose names expire: when the name was last heard, or 0 once it has expired.
ALTER TABLE accounts ADD COLUMN heard_at REAL;
