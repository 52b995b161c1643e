-- Or erasing one player would read the rows of an event's whole crowd.
CREATE INDEX event_players_by_account ON event_players (account);
