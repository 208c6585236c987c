-- SQLite and PostgreSQL both run this. Times are microseconds since 1970.

CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    repository TEXT NOT NULL,
    change TEXT NOT NULL,
    -- A JSON list.
    authors TEXT NOT NULL,
    head TEXT NOT NULL,
    recorded_at BIGINT NOT NULL,
    findings BIGINT NOT NULL,
    files BIGINT NOT NULL,
    files_left_out BIGINT NOT NULL,
    files_missed BIGINT NOT NULL,
    report TEXT NOT NULL
);
CREATE INDEX reviews_by_change ON reviews (repository, change, recorded_at);
CREATE INDEX reviews_by_time ON reviews (recorded_at);

-- One row for a finding's whole life in one change.
CREATE TABLE findings (
    id TEXT PRIMARY KEY,
    repository TEXT NOT NULL,
    change TEXT NOT NULL,
    authors TEXT NOT NULL,
    review_id TEXT NOT NULL,
    identity TEXT NOT NULL,
    -- All that it has had, each behind a space.
    fingerprints TEXT NOT NULL,
    rule_id TEXT NOT NULL,
    owner TEXT NOT NULL,
    is_preview BIGINT NOT NULL,
    severity TEXT NOT NULL,
    line BIGINT NOT NULL,
    message TEXT NOT NULL,
    code TEXT NOT NULL,
    -- In lower case, for searching.
    words TEXT NOT NULL,
    is_fixed BIGINT NOT NULL,
    first_seen BIGINT NOT NULL,
    last_seen BIGINT NOT NULL
);
CREATE INDEX findings_by_change ON findings (repository, change);
CREATE INDEX findings_by_time ON findings (last_seen);

CREATE TABLE feedback (
    finding_id TEXT NOT NULL REFERENCES findings (id),
    person TEXT NOT NULL,
    is_from_host BIGINT NOT NULL,
    is_verified BIGINT NOT NULL,
    opinion TEXT NOT NULL,
    reason TEXT NOT NULL,
    words TEXT NOT NULL,
    given_at BIGINT NOT NULL,
    PRIMARY KEY (finding_id, person, is_from_host)
);

CREATE TABLE pauses (
    repository TEXT NOT NULL,
    rule_id TEXT NOT NULL,
    began_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (repository, rule_id)
);

CREATE TABLE embeddings (
    model TEXT NOT NULL,
    text_digest TEXT NOT NULL,
    -- A JSON list of numbers.
    vector TEXT NOT NULL,
    PRIMARY KEY (model, text_digest)
);
