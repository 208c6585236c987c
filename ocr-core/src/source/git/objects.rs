//! The files of a commit or of the index.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::{Mutex, PoisonError};

use ocr_analysis::ReadError;

use super::command::Git;
use crate::Error;
use crate::source::store::Store;

pub(super) struct Objects {
    git: Git,
    paths: Vec<String>,
    /// In the order of `paths`.
    ids: Vec<String>,
    reader: Mutex<Option<Reader>>,
}

impl Objects {
    pub(super) fn of_tree(git: &Git, tree: &str, below: &[&str]) -> Result<Self, Error> {
        let listing = git.run(
            &[&["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", tree], below].concat(),
        )?;
        Ok(Objects::from_listing(git, &listing, 2))
    }

    pub(super) fn of_index(git: &Git) -> Result<Self, Error> {
        Ok(Objects::from_listing(git, &git.run(&["ls-files", "--stage", "-z"])?, 1))
    }

    /// With no files of its own.
    pub(super) fn by_id(git: &Git) -> Self {
        Objects::from_listing(git, "", 0)
    }

    pub(super) fn read(&self, id: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        let failed = |error: io::Error| ReadError::Failed(error.to_string());
        let mut slot = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let mut reader =
            slot.take().map_or_else(|| Reader::start(&self.git), Ok).map_err(failed)?;
        // A reader that has not read its whole answer is dropped, and the next read starts another.
        let bytes = reader.read(id, limit).map_err(failed)?.ok_or(ReadError::TooLarge(limit))?;
        *slot = Some(reader);
        Ok(bytes)
    }

    /// Each entry is `mode … \t path`, with the id in the given column.
    fn from_listing(git: &Git, listing: &str, id_column: usize) -> Self {
        let plain_files = listing.split('\0').filter(|entry| entry.starts_with("100"));
        let entries = plain_files.filter_map(|entry| {
            let (columns, path) = entry.split_once('\t')?;
            Some((path.to_owned(), columns.split(' ').nth(id_column)?.to_owned()))
        });
        let mut entries: Vec<(String, String)> = entries.collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.dedup_by(|a, b| a.0 == b.0);
        let (paths, ids) = entries.into_iter().unzip();
        Objects { git: git.clone(), paths, ids, reader: Mutex::new(None) }
    }
}

impl Store for Objects {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn bytes(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        self.read(&self.content_id(path).ok_or(ReadError::Missing)?, limit)
    }

    fn content_id(&self, path: &str) -> Option<String> {
        self.paths.binary_search_by(|it| it.as_str().cmp(path)).ok().map(|at| self.ids[at].clone())
    }
}

/// A running `git cat-file --batch`.
struct Reader {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Reader {
    fn start(git: &Git) -> io::Result<Self> {
        let mut command = git.command(&["cat-file", "--batch"]);
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let answers = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Reader { process, answers })
    }

    /// `None` if the object is past the limit.
    fn read(&mut self, id: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let questions = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        questions.write_all(format!("{id}\n").as_bytes())?;
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        let size: u64 = (header.split_whitespace().nth(2).and_then(|size| size.parse().ok()))
            .ok_or_else(|| {
                io::Error::other(
                    "git does not have its content; a partial clone has to fetch it first",
                )
            })?;
        if size > limit {
            return Ok(None);
        }
        let mut bytes = vec![0; size as usize + 1];
        self.answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Some(bytes))
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // It may have ended by itself, and then there is nothing to do.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
