-- A job may now also be `dismissed`.
ALTER TABLE review_jobs ADD COLUMN ended_at BIGINT NOT NULL DEFAULT 0;
-- The review that it recorded, if any.
ALTER TABLE review_jobs ADD COLUMN review_id TEXT NOT NULL DEFAULT '';
