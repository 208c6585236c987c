//! Takes drafts of tests for the changed branches that no test ran, and keeps those that pass the guards.

mod guards;
mod nearest;
mod placing;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ocr_analysis::{Program, Project, display_name};
use ocr_survey::{TestCase, tests_in};
use ocr_uast::{Kind, Lines, Span, paths};

use self::placing::Placed;
use crate::report::finding::STARS;
use crate::review::Mask;
use crate::review::mask::secrets_in;
use crate::source::store::Overlay;
use crate::{Change, Error, Fact, FactKind, Reviewer};

/// How much is shown of a long file: its start, and the lines before the place that matters.
const HEAD_LINES: u32 = 40;
const NEAR_LINES: u32 = 80;
const MAX_LINE_CHARS: usize = 240;
const MAX_DRAFT_BYTES: usize = 20_000;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What the writer of one test is shown. Secrets are masked.
#[derive(Debug, Clone)]
pub struct TestMaterial {
    /// The function that holds the branch, with line numbers.
    pub code: String,
    /// The nearest existing tests, likewise.
    pub examples: String,
    /// Their file.
    pub path: String,
    /// The line after which the new test goes.
    pub line: u32,
    neighbour: TestCase,
}

/// A test that is offered.
#[derive(Debug, Clone, Default)]
pub struct TestDraft {
    /// A path, if `test` is the whole of a new file.
    pub new_file: String,
    /// The imports that it needs.
    pub imports: String,
    /// Its code.
    pub test: String,
}

/// The untested branches of a change, and the drafts that were taken so far.
pub struct TestDrafts {
    /// The brief's lines on the changed code that no test ran.
    pub untested: Vec<Fact>,
    /// Its lines on what the coverage reports do not tell.
    pub notes: Vec<String>,
    reviewer: Reviewer,
    change: Change,
    mask: Mask,
    written: BTreeMap<String, Option<String>>,
}

impl Reviewer {
    /// Reviews `change` with this reviewer's coverage reports.
    #[doc(hidden)]
    pub fn test_drafts(&self, change: &Change) -> Result<TestDrafts, Error> {
        let reviewer = self.options.clone().keep_warm().build();
        let (report, mask) = reviewer.review_once(change)?;
        let brief = report.brief.unwrap_or_default();
        let (untested, others): (Vec<_>, Vec<_>) =
            brief.facts.into_iter().partition(|fact| fact.kind == FactKind::Coverage);
        let is_gap = |fact: &Fact| fact.kind == FactKind::Unread && fact.text.contains("coverage");
        let notes = others.into_iter().filter(is_gap).map(|fact| fact.text).collect();
        Ok(TestDrafts {
            untested,
            notes,
            reviewer,
            change: change.clone(),
            mask,
            written: BTreeMap::new(),
        })
    }
}

impl TestDrafts {
    /// Runs `read` on the project with these files laid over it. The second argument tells the team's own code.
    fn with_files<T: Send>(
        &self,
        files: &BTreeMap<String, Option<String>>,
        read: impl FnOnce(&Project<'_>, &dyn Fn(&str) -> bool) -> T + Send,
    ) -> Result<T, Error> {
        let new = Arc::new(Overlay::new(Arc::clone(&self.change.new), files.clone()));
        self.reviewer.with_project(&Change { new, ..self.change.clone() }, |project, focus| {
            read(project, &|path| focus.is_own_code(project, path))
        })
    }

    /// Hides the secrets of the change, and those that a text shows by itself.
    pub fn mask(&self, text: &str) -> String {
        self.mask.text(text)
    }

    fn masked(&self, project: &Project<'_>, path: &str) -> Option<String> {
        let text = project.read(path).ok()?;
        Some(self.mask.file(&text, &secrets_in(project, path, &text)).whole())
    }

    fn listing(
        &self,
        project: &Project<'_>,
        path: &str,
        wanted: RangeInclusive<u32>,
    ) -> Option<String> {
        let (text, mut listing) = (self.masked(project, path)?, format!("File {path}\n"));
        for (number, line) in (1..).zip(text.lines()) {
            if number <= HEAD_LINES || wanted.contains(&number) {
                listing += &format!(
                    "{number} |{}\n",
                    String::from_iter(line.chars().take(MAX_LINE_CHARS))
                );
            } else if !listing.ends_with("\n...\n") {
                listing += "...\n";
            }
        }
        Some(listing)
    }

    /// `None` if the project has no test in that language to go by.
    pub fn material(&self, untested: &Fact) -> Result<Option<TestMaterial>, Error> {
        let path = self.change.unshown(&untested.path);
        // Drafts may have moved the lines of a file that holds its own tests.
        let code = self.with_files(&BTreeMap::new(), |project, _| {
            let tree = project.unit(&path).ok()?.tree();
            let (lines, line) = (tree.lines(), untested.line);
            let lines_of = |span: Span| lines.line(span.start)..=lines.line(span.end);
            let function = tree.nodes().find(|node| {
                node.kind() == Kind::Function && lines_of(node.span()).contains(&line)
            })?;
            let own = lines_of(function.span());
            let shown = (*own.start()).max(line.saturating_sub(NEAR_LINES))
                ..=(*own.end()).min(line + NEAR_LINES);
            let name = display_name(function).rsplit('.').next()?.to_owned();
            Some((self.listing(project, &path, shown)?, name))
        })?;
        self.with_files(&self.written, |project, is_own| {
            let (code, name) = code?;
            let (path, neighbour) = nearest::test_for(
                project,
                project.unit(&path).ok()?.language(),
                (&path, &name),
                is_own,
            )?;
            let line =
                Lines::new(&project.read(&path).ok()?).line(neighbour.span.end.saturating_sub(1));
            let examples = self.listing(project, &path, line.saturating_sub(NEAR_LINES)..=line)?;
            Some(TestMaterial { code, examples, path, line, neighbour })
        })
    }

    /// Takes a draft, and gives its file and the names of its tests. The inner error says why it is refused.
    pub fn offer(
        &mut self,
        material: &TestMaterial,
        draft: &TestDraft,
    ) -> Result<Result<(String, Vec<String>), String>, Error> {
        let (path, Placed { text, added }, earlier) = match self
            .with_files(&self.written, |project, _| self.place(project, material, draft))?
        {
            Ok(placed) => placed,
            Err(reason) => return Ok(Err(self.mask(&reason))),
        };
        let mut written = self.written.clone();
        written.insert(path.clone(), Some(text));
        let verdict = self.with_files(&written, |project, _| {
            let is_test = |language| path == material.path || project.is_test_file(language, &path);
            match project
                .languages()
                .for_path(&path)
                .filter(|language| language.claims(&material.path) && is_test(language))
            {
                Some(_) => guards::check(project, &path, &added, &earlier),
                None => Err(format!("`{path}` is not a valid path for a test in this language")),
            }
        })?;
        if verdict.is_ok() {
            self.written = written;
        }
        Ok(verdict
            .map(|names| (path, names.iter().map(|name| self.mask(name)).collect()))
            .map_err(|reason| self.mask(&reason)))
    }

    /// Also gives the tests that the file had.
    fn place(
        &self,
        project: &Project<'_>,
        material: &TestMaterial,
        draft: &TestDraft,
    ) -> Result<(String, Placed, Vec<TestCase>), String> {
        let TestDraft { new_file, imports, test } = draft;
        let whole = format!("{imports}\n{test}");
        let is_hidden = |letter: char| {
            letter.is_control() && !"\n\r\t".contains(letter)
                || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        if whole.len() > MAX_DRAFT_BYTES || whole.contains(is_hidden) {
            return Err("it is too long, or contains invisible characters".to_owned());
        } else if self.mask(&whole).contains(STARS) {
            return Err("it contains a secret, or the asterisks that mask one".to_owned());
        }
        if new_file.is_empty() || *new_file == material.path {
            let tree = project.unit(&material.path).map_err(str::to_owned)?.tree();
            let placed = placing::beside(tree, material.neighbour.span, imports, test);
            return Ok((material.path.clone(), placed, tests_in(project, &material.path)));
        }
        let is_plain = |path: &String| {
            path.split('/').all(|part| {
                !part.starts_with('.')
                    && part.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter))
            })
        };
        let path = paths::join("", new_file)
            .filter(|path| path == new_file && is_plain(path))
            .ok_or("its new file has no plain path inside the project")?;
        let is_on_disk =
            self.change.root().is_some_and(|root| root.join(&path).symlink_metadata().is_ok());
        if project.snapshot().paths().contains(&path) || is_on_disk {
            return Err(format!("`{path}` exists already"));
        }
        let text = format!("{}\n", whole.trim());
        Ok((path, Placed { added: vec![Span::from(0..text.len()).range()], text }, Vec::new()))
    }

    /// A unified diff that adds the drafts, with secrets masked.
    pub fn patch(&self) -> Result<String, Error> {
        let texts = |files: &BTreeMap<_, _>| {
            self.with_files(files, |project, _| {
                Vec::from_iter(self.written.keys().map(|path| self.masked(project, path)))
            })
        };
        let (before, after) = (texts(&BTreeMap::new())?, texts(&self.written)?);
        let of_file = |(path, (before, after)): (&String, (Option<String>, Option<String>))| {
            // With its byte order mark, so that `git apply` finds the first line.
            let has_mark = self
                .change
                .new
                .bytes(path, u64::MAX)
                .is_ok_and(|bytes| bytes.starts_with(BYTE_ORDER_MARK.as_bytes()));
            let marked = |text: Option<String>| {
                if has_mark { BYTE_ORDER_MARK } else { "" }.to_owned() + &text.unwrap_or_default()
            };
            let mut options = diffy::DiffOptions::new();
            options
                .set_original_filename(
                    before.as_ref().map_or("/dev/null".to_owned(), |_| format!("a/{path}")),
                )
                .set_modified_filename(format!("b/{path}"));
            options.create_patch(&marked(before), &marked(after)).to_string()
        };
        Ok(self.written.keys().zip(before.into_iter().zip(after)).map(of_file).collect())
    }
}
