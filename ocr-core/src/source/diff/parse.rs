//! Reads a unified diff, however a tool or a terminal has saved it.

use std::borrow::Cow;
use std::sync::LazyLock;

use diffy::patch_set::{FileMode, FileOperation, FilePatch, ParseOptions, PatchSet};
use regex::Regex;

use crate::Error;
use crate::source::store::decode;

const GIT_HEADER: &str = "diff --git ";

static COLOUR: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new("\x1b\\[[0-9;]*[mK]").ok());

/// What a diff does to one file.
#[derive(Debug, Default)]
pub(super) struct FileDiff {
    pub(super) old: Option<String>,
    pub(super) new: Option<String>,
    /// Only git says for sure whether its paths have a folder such as `a/` in front.
    pub(super) has_exact_paths: bool,
    /// The start of each side's blob id.
    pub(super) ids: Option<(String, String)>,
    pub(super) without_text: Option<&'static str>,
    pub(super) is_copy: bool,
    pub(super) hunks: Vec<Hunk>,
}

#[derive(Debug)]
pub(super) struct Hunk {
    pub(super) old: Block,
    pub(super) new: Block,
}

/// One side of a hunk.
#[derive(Debug)]
pub(super) struct Block {
    /// How many lines stand before it.
    pub(super) offset: usize,
    pub(super) lines: Vec<String>,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Vec<FileDiff>, Error> {
    let mut text = decode(bytes);
    if let Some(colour) =
        COLOUR.as_ref().filter(|_| text.starts_with('\x1b') || text.contains("\n\x1b["))
    {
        text = Cow::Owned(colour.replace_all(&text, "").into_owned());
    }
    let text: String = text.lines().flat_map(|line| [tidy(line), "\n"]).collect();
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    if let Some(line) = text
        .lines()
        .find(|line| line.starts_with("diff --cc ") || line.starts_with("diff --combined "))
    {
        return Err(Error::Diff(format!(
            "`{line}` is the diff of a merge; give the diff against one parent"
        )));
    }
    if text.lines().nth(1).is_none() && text.contains('\r') {
        return Err(Error::Diff(
            "the diff's lines end in CR alone; save it with LF or CRLF".to_owned(),
        ));
    }
    let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let mut starts: Vec<usize> =
        line_starts.filter(|&at| text[at..].starts_with(GIT_HEADER)).collect();
    if starts.is_empty() {
        return parse_plain(&text);
    }
    starts.push(text.len());
    starts.array_windows().map(|&[start, end]| parse_git(&text[start..end])).collect()
}

/// White space at the end of a line counts for nothing, but the one that starts a context line does.
fn tidy(line: &str) -> &str {
    if line.starts_with([' ', '+', '-']) && !line.starts_with("+++ ") && !line.starts_with("--- ") {
        line.trim_end_matches('\r')
    } else {
        line.trim_end()
    }
}

fn parse_plain(text: &str) -> Result<Vec<FileDiff>, Error> {
    let mut names = text
        .lines()
        .filter_map(|line| line.strip_prefix("+++ "))
        .map(|it| it.split('\t').next().unwrap_or(it));
    if names.clone().next().is_none() {
        return Err(Error::Diff(
            "the input is not a unified diff: it has no `---` and `+++` lines".to_owned(),
        ));
    }
    let patches = PatchSet::parse(text, ParseOptions::unidiff());
    patches
        .map(|patch| (patch, names.next()))
        .map(|(patch, name)| {
            Ok(convert(&patch.map_err(|it| damaged(name.unwrap_or("a file"), it))?))
        })
        .collect()
}

fn parse_git(section: &str) -> Result<FileDiff, Error> {
    let names = section.lines().next().unwrap_or_default().trim_start_matches(GIT_HEADER);
    let (first, second) = names.split_at_checked(names.len() / 2).unwrap_or((names, ""));
    let has_prefix = first != second.trim_start();
    let name = names.rsplit_once(" b/").map_or(names, |(_, name)| name);
    let patch = PatchSet::parse(section, ParseOptions::gitdiff()).next();
    let patch =
        patch.ok_or_else(|| damaged(name, "it is empty"))?.map_err(|error| damaged(name, error))?;

    let mut file = FileDiff { has_exact_paths: true, ..convert(&patch) };
    if has_prefix && !patch.operation().is_rename() && !file.is_copy {
        for path in file.old.iter_mut().chain(&mut file.new) {
            *path = path.split_once('/').map_or(path.as_str(), |(_, rest)| rest).to_owned();
        }
    }
    let mut header = section.lines().take_while(|line| !line.starts_with("@@"));
    let index = header.find_map(|line| line.strip_prefix("index ")).unwrap_or_default();
    let (ids, mode) = index.split_once(' ').unwrap_or((index, ""));
    file.ids = ids.split_once("..").map(|(old, new)| (old.to_owned(), new.to_owned()));
    file.without_text = match (patch.new_mode().or(patch.old_mode()), mode) {
        (Some(FileMode::Symlink), _) | (_, "120000") => Some("a symbolic link"),
        (Some(FileMode::Gitlink), _) | (_, "160000") => Some("a submodule"),
        _ => file.without_text,
    };
    Ok(file)
}

fn damaged(name: &str, cause: impl std::fmt::Display) -> Error {
    let cause = cause.to_string();
    // The offsets that the parser gives are of no use to a reader.
    let cause = cause.rsplit(": ").next().unwrap_or_default();
    Error::Diff(format!(
        "the diff of {name} is damaged or cut short, or is not a unified diff of lines: {cause}"
    ))
}

fn convert(patch: &FilePatch<'_, str>) -> FileDiff {
    let owned = |path: &Cow<'_, str>| Some(path.to_string());
    let (old, new) = match patch.operation() {
        FileOperation::Create(path) => (None, owned(path)),
        FileOperation::Delete(path) => (owned(path), None),
        FileOperation::Modify { original: from, modified: to }
        | FileOperation::Rename { from, to }
        | FileOperation::Copy { from, to } => (owned(from), owned(to)),
    };
    let hunks = patch.patch().as_text().map(|text| text.hunks().iter().map(convert_hunk).collect());
    FileDiff {
        old,
        new,
        without_text: hunks.is_none().then_some("a binary file"),
        is_copy: patch.operation().is_copy(),
        hunks: hunks.unwrap_or_default(),
        ..FileDiff::default()
    }
}

fn convert_hunk(hunk: &diffy::Hunk<'_, str>) -> Hunk {
    // An empty range names the line before it, and any other its own first line.
    let block = |range: diffy::HunkRange| Block {
        offset: range.start().saturating_sub(usize::from(!range.is_empty())),
        lines: Vec::new(),
    };
    let (mut old, mut new) = (block(hunk.old_range()), block(hunk.new_range()));
    for line in hunk.lines() {
        let (text, is_old, is_new) = match *line {
            diffy::Line::Context(text) => (text, true, true),
            diffy::Line::Delete(text) => (text, true, false),
            diffy::Line::Insert(text) => (text, false, true),
        };
        let text = text.trim_end_matches('\n').trim_start_matches('\u{feff}');
        old.lines.extend(is_old.then(|| text.to_owned()));
        new.lines.extend(is_new.then(|| text.to_owned()));
    }
    Hunk { old, new }
}
