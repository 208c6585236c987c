-- One row for each trend in a change's last review. Those read from git's own history have no change.
CREATE TABLE trends (
    repository TEXT NOT NULL,
    change TEXT NOT NULL,
    kind TEXT NOT NULL,
    path TEXT NOT NULL,
    seen_at BIGINT NOT NULL
);
CREATE INDEX trends_by_change ON trends (repository, change);

-- The code that took a fixed finding's place.
CREATE TABLE fixes (
    finding_id TEXT PRIMARY KEY REFERENCES findings (id),
    code TEXT NOT NULL
);

-- Those who have asked for a personal view. All three are keyed hashes, and the key is not here.
CREATE TABLE people (
    name TEXT PRIMARY KEY,
    -- The same for all of one person's names.
    person TEXT NOT NULL,
    key_id TEXT NOT NULL
);
