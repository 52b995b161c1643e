-- For the achievements of an event's best.
CREATE INDEX event_players_with_places ON event_players (event, place) WHERE place NOTNULL;

-- It rises when points change without an entry in the ledger, so that ranks are counted anew.
CREATE TABLE recounts (number INTEGER NOT NULL);

INSERT INTO recounts VALUES (0);

CREATE TRIGGER recount_after_erasing AFTER DELETE ON accounts BEGIN
    UPDATE recounts SET number = number + 1;
END;
