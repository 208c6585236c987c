-- The queue only wakes a worker with a job's id. What a job is, and how it went, stands here.
CREATE TABLE review_jobs (
    id TEXT PRIMARY KEY,
    change TEXT NOT NULL,
    -- JSON.
    task TEXT NOT NULL,
    -- Whether it takes the place of the change's older jobs.
    supersedes BIGINT NOT NULL,
    -- queued, done, superseded or dead.
    state TEXT NOT NULL,
    attempts BIGINT NOT NULL,
    note TEXT NOT NULL,
    received_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    -- When it finished a review, which counts towards the daily cap.
    reviewed_at BIGINT NOT NULL
);
CREATE INDEX review_jobs_by_change ON review_jobs (change, received_at);
CREATE INDEX review_jobs_by_state ON review_jobs (state, received_at);

-- Only one worker at a time may write to a change.
CREATE TABLE change_leases (
    change TEXT PRIMARY KEY,
    holder TEXT NOT NULL,
    ends_at BIGINT NOT NULL
);
