-- The rows of one finding in several changes share a lineage, and with it their feedback.
ALTER TABLE findings ADD COLUMN lineage TEXT NOT NULL DEFAULT '';
ALTER TABLE findings ADD COLUMN is_suppressed BIGINT NOT NULL DEFAULT 0;
-- An identity starts with its fingerprint.
UPDATE findings SET lineage = repository || ' ' || substr(identity, 7, 32);
CREATE INDEX findings_by_lineage ON findings (lineage, last_seen);
CREATE INDEX findings_by_rule ON findings (repository, rule_id);
-- Identical twins in one change can end up with the same one. The later twin keeps it.
UPDATE findings SET lineage = id WHERE EXISTS (
    SELECT 1 FROM findings twin
    WHERE twin.lineage = findings.lineage AND twin.change = findings.change
        AND (twin.last_seen > findings.last_seen OR twin.last_seen = findings.last_seen AND twin.id > findings.id)
);

-- Rows are only ever added. A person's last one counts, and `withdraw` takes back those before it.
CREATE TABLE feedback_log (
    finding_id TEXT NOT NULL REFERENCES findings (id),
    person TEXT NOT NULL,
    is_from_host BIGINT NOT NULL,
    is_verified BIGINT NOT NULL,
    opinion TEXT NOT NULL,
    reason TEXT NOT NULL,
    -- The reason in lower case, for searching.
    words TEXT NOT NULL,
    given_at BIGINT NOT NULL
);
CREATE INDEX feedback_log_by_finding ON feedback_log (finding_id);
INSERT INTO feedback_log SELECT finding_id, person, is_from_host, is_verified, opinion, reason, words, given_at FROM feedback;
DROP TABLE feedback;
