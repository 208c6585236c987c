//! What both hosts know of a pull request.

use super::diff::{self, FileDiff};
use super::markdown;
use crate::repo::Repo;

/// As long as the tokens that GitHub now gives to Apps, and shaped like none.
pub(crate) const TOKEN: &str = "stand-in_4242_0123456789.abcdefghijklmnopqrstuvwxyz.0123456789";
pub(crate) const BOT: &str = "ocr-review";
/// The commit that the host makes to try the merge.
pub(crate) const MERGE: &str = "2222222222222222222222222222222222222222";
pub(crate) const AUTHOR: &str = "dana";
/// A member's id is its place here.
pub(crate) const MEMBERS: [&str; 5] = ["ghost", BOT, AUTHOR, "erin", "femi"];
/// Of all members, the one who may read but not write.
pub(crate) const READER: &str = "femi";

#[derive(Debug, Clone, Default)]
pub(crate) struct Pull {
    /// The merge base.
    pub(crate) base: String,
    /// The tip of the target branch.
    pub(crate) start: String,
    pub(crate) head: String,
    pub(crate) is_merged: bool,
    pub(crate) is_draft: bool,
    pub(crate) description: Option<&'static str>,
    pub(crate) files: Vec<FileDiff>,
    pub(crate) threads: Vec<Thread>,
    /// The comments on no line.
    pub(crate) notes: Vec<Note>,
    pub(crate) reviews: usize,
    pub(crate) statuses: Vec<Status>,
    /// How many statuses found no pipeline, so that GitLab made one.
    pub(crate) external_pipelines: usize,
    pub(crate) reviewers: Vec<String>,
    /// Everyone who was told that their review is wanted, each time.
    pub(crate) asked: Vec<String>,
    /// The mentions, quick actions and markup that took effect.
    pub(crate) effects: Vec<String>,
    pub(crate) quirks: Quirks,
    last_id: u64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Quirks {
    pub(crate) page_size: Option<usize>,
    pub(crate) is_read_only: bool,
    pub(crate) refuses_resolving: bool,
    pub(crate) has_pending_review: bool,
    /// The files that are too large for their patch to be sent.
    pub(crate) huge_files: Vec<&'static str>,
    /// The files that take comments, though their patch is held back.
    pub(crate) collapsed_files: Vec<&'static str>,
    /// A file whose lines take no comment, whatever its patch says.
    pub(crate) stale_file: Option<&'static str>,
    /// For how many more calls GitLab's list of versions lacks the last push.
    pub(crate) late_versions: usize,
    /// A commit of its own before the head.
    pub(crate) earlier_commit: Option<String>,
    /// If it is not the target branch.
    pub(crate) default_branch: Option<&'static str>,
    /// The App's token runs out once there is a thread.
    pub(crate) has_short_token: bool,
    /// GitLab's list of diffs does not tell of its next page, as in some builds.
    pub(crate) lacks_links: bool,
    /// GitLab's pipeline for the head.
    pub(crate) pipeline: Option<Pipeline>,
    /// The public key of the App, as PKCS#1 DER.
    pub(crate) app_key: Vec<u8>,
}

#[derive(Debug, Clone)]
pub(crate) struct Pipeline {
    /// It runs on [`MERGE`].
    pub(crate) has_merged_results: bool,
    pub(crate) job: &'static str,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Note {
    pub(crate) id: u64,
    pub(crate) author: &'static str,
    pub(crate) body: String,
    /// Who edited it last.
    pub(crate) editor: Option<&'static str>,
    /// Each has GitHub's name of the emoji as its body.
    pub(crate) reactions: Vec<Note>,
}

#[derive(Debug, Clone)]
pub(crate) struct Thread {
    pub(crate) note: Note,
    pub(crate) replies: Vec<Note>,
    pub(crate) place: Place,
    pub(crate) is_outdated: bool,
    pub(crate) resolved_by: Option<&'static str>,
}

#[derive(Debug, Clone)]
pub(crate) struct Place {
    pub(crate) path: String,
    pub(crate) is_old_side: bool,
    pub(crate) start_line: Option<u64>,
    /// None for a comment on the whole file.
    pub(crate) line: Option<u64>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Status {
    pub(crate) commit: String,
    pub(crate) name: String,
    pub(crate) state: String,
    pub(crate) description: String,
}

impl Pull {
    /// Takes the branches as they are now. A thread moves with its lines, until they change.
    pub(crate) fn push(&mut self, repo: &Repo) {
        let commit = |arguments: &[&str]| repo.git(arguments).trim().to_owned();
        let head = commit(&["rev-parse", "topic"]);
        let old_head = std::mem::replace(&mut self.head, head);
        self.start = commit(&["rev-parse", "main"]);
        self.base = commit(&["merge-base", "main", "topic"]);
        self.files = diff::between(repo, &self.base, &self.head, 3);
        if self.threads.is_empty() {
            return;
        }
        for file in diff::between(repo, &old_head, &self.head, 100_000) {
            let moved = |line| file.rows.iter().find(|it| it.old == Some(line))?.new;
            for Thread { place, is_outdated, .. } in &mut self.threads {
                if place.path != file.old_path || place.is_old_side || *is_outdated {
                    continue;
                }
                let lines = [place.start_line, place.line];
                *is_outdated = lines.iter().flatten().any(|line| moved(*line).is_none());
                if !*is_outdated {
                    [place.start_line, place.line] = lines.map(|it| it.and_then(moved));
                }
            }
        }
    }

    pub(crate) fn patch<'f>(&self, file: &'f FileDiff) -> Option<&'f str> {
        let mut withheld = self.quirks.huge_files.iter().chain(&self.quirks.collapsed_files);
        (!file.patch.is_empty() && !withheld.any(|it| *it == file.new_path)).then_some(&file.patch)
    }

    pub(crate) fn page_size(&self) -> usize {
        self.quirks.page_size.unwrap_or(100)
    }

    pub(crate) fn add_note(&mut self, author: &'static str, body: &str) -> Note {
        let note = self.note(author, body);
        self.notes.push(note.clone());
        note
    }

    pub(crate) fn add_thread(&mut self, author: &'static str, body: &str, place: Place) -> Thread {
        let note = self.note(author, body);
        let thread =
            Thread { note, replies: Vec::new(), place, is_outdated: false, resolved_by: None };
        self.threads.push(thread.clone());
        thread
    }

    pub(crate) fn reply(&mut self, thread: usize, author: &'static str, body: &str) {
        let note = self.note(author, body);
        self.threads[thread].replies.push(note);
    }

    pub(crate) fn react(&mut self, thread: usize, author: &'static str, emoji: &str) {
        let reaction = self.note(author, emoji);
        self.threads[thread].note.reactions.push(reaction);
    }

    pub(crate) fn first_of_thread(&self, id: &str) -> Option<&Note> {
        self.threads.iter().map(|it| &it.note).find(|it| it.id.to_string() == id)
    }

    /// Those who may write may edit anyone's comment, so nothing but the client's care stops that.
    pub(crate) fn edit(&mut self, id: &str, is_on_line: bool, body: &str) -> Option<Note> {
        let body = self.publish(body);
        let mut notes: Vec<&mut Note> = match is_on_line {
            true => self.threads.iter_mut().map(|it| &mut it.note).collect(),
            false => self.notes.iter_mut().collect(),
        };
        let note = notes.iter_mut().find(|it| it.id.to_string() == id)?;
        (note.body, note.editor) = (body, Some(BOT));
        Some(note.clone())
    }

    pub(crate) fn publish(&mut self, body: &str) -> String {
        self.effects.extend(markdown::effects(body));
        body.trim_end().to_owned()
    }

    fn note(&mut self, author: &'static str, body: &str) -> Note {
        self.last_id += 1;
        let body = if author == BOT { self.publish(body) } else { body.to_owned() };
        // Real ids have outgrown 32 bits.
        Note { id: (1 << 33) + self.last_id, author, body, ..Note::default() }
    }
}

impl Note {
    /// A second after the one before it.
    pub(crate) fn time(&self) -> String {
        format!("2030-01-31T12:{:02}:{:02}Z", self.id % (1 << 33) / 60, self.id % (1 << 33) % 60)
    }
}

impl Thread {
    /// Such as `app.py:9`, or `app.py:-9` for a deleted line.
    pub(crate) fn at(&self) -> String {
        let sign = if self.place.is_old_side { "-" } else { "" };
        format!("{}:{sign}{}", self.place.path, self.place.line.unwrap_or_default())
    }
}
