//! Reads which lines the tests ran: LCOV, Cobertura, JaCoCo and Go's profiles.

use std::collections::BTreeMap;

use lcov::Record;
use ocr_uast::paths;

/// Go gives blocks of lines. A longer one is no real code's.
const MAX_BLOCK_LINES: u32 = 10_000;
const FORMATS: &str = "it is not a coverage report in LCOV, Cobertura, JaCoCo or Go format";

/// What the tests ran of one line.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Line {
    pub(crate) has_run: bool,
    /// A branch that starts on it was never taken.
    pub(crate) misses_branch: bool,
}

/// The lines that hold code, by their number.
pub(crate) type FileCoverage = BTreeMap<u32, Line>;

/// The coverage reports of one run of the tests.
#[derive(Debug, Clone, Default)]
pub struct Coverage {
    files: BTreeMap<String, FileCoverage>,
}

impl Coverage {
    /// Reads a report, whose format is told by its text. Nothing is added if it has a mistake.
    pub fn read(text: &str) -> Result<Self, String> {
        let (mut coverage, text) = (Coverage::default(), text.trim_start());
        match text {
            _ if text.starts_with('<') => coverage.xml(text)?,
            _ if text.starts_with("mode:") => coverage.go(text)?,
            _ if text.starts_with("TN:") || text.starts_with("SF:") => coverage.lcov(text)?,
            _ => return Err(FORMATS.to_owned()),
        }
        Ok(coverage)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// A line has run if it has in either.
    pub fn merge(&mut self, other: &Coverage) {
        for (path, lines) in &other.files {
            lines.iter().for_each(|(number, line)| self.note(path, *number, *line));
        }
    }

    /// A report names a file from another root, so the longest common ending decides, if one file has it.
    pub(crate) fn of(&self, path: &str, project: &[String]) -> Option<&FileCoverage> {
        let shared = |one: &str, other: &str| {
            one.rsplit('/').zip(other.rsplit('/')).take_while(|it| it.0 == it.1).count()
        };
        let is_ending = |other: &str| {
            shared(path, other) == path.split('/').count().min(other.split('/').count())
        };
        let fitting = self
            .files
            .iter()
            .filter(|it| shared(path, it.0) > 0 && (is_ending(it.0) || shared(path, it.0) > 1));
        let (named, lines) =
            fitting.max_by_key(|it| (shared(path, it.0), std::cmp::Reverse(it.0.len())))?;
        let rivals = project
            .iter()
            .filter(|it| *it != path && paths::file_name(it) == paths::file_name(path));
        let is_better = |rival: &String| {
            (shared(rival, named), path.len()) >= (shared(path, named), rival.len())
        };
        (!rivals.into_iter().any(is_better)).then_some(lines)
    }

    fn note(&mut self, path: &str, number: u32, line: Line) {
        let path = path.replace('\\', "/");
        let known = self
            .files
            .entry(path.trim_start_matches("./").to_owned())
            .or_default()
            .entry(number)
            .or_insert(line);
        *known = match (known.has_run, line.has_run) {
            (true, true) => {
                Line { has_run: true, misses_branch: known.misses_branch && line.misses_branch }
            }
            (true, false) => *known,
            (false, _) => line,
        };
    }

    fn lcov(&mut self, text: &str) -> Result<(), String> {
        let (mut path, mut lines) = (String::new(), FileCoverage::new());
        // Each version of the format adds kinds of record, and only these matter.
        let is_needed = |it: &str| {
            ["SF:", "DA:", "BRDA:", "end_of_record"].iter().any(|start| it.starts_with(start))
        };
        for (number, record) in (1..).zip(text.lines().map(str::trim)).filter(|it| is_needed(it.1))
        {
            match record.parse() {
                Ok(Record::SourceFile { path: named }) => {
                    path = named.to_string_lossy().into_owned()
                }
                Ok(Record::LineData { line, count, .. }) => {
                    lines.entry(line).or_default().has_run |= count > 0
                }
                Ok(Record::BranchData { line, taken, .. }) => {
                    let known = lines.entry(line).or_default();
                    known.has_run |= taken.unwrap_or(0) > 0;
                    known.misses_branch |= taken.unwrap_or(0) == 0;
                }
                Ok(_) => std::mem::take(&mut lines)
                    .into_iter()
                    .for_each(|(at, it)| self.note(&path, at, it)),
                // Newer tools describe a branch in words. The lines that it leads to still tell.
                Err(_) if record.starts_with("BRDA:") => {}
                Err(error) => return Err(format!("line {number}: {error}")),
            }
        }
        if lines.is_empty() { Ok(()) } else { Err("it ends before `end_of_record`".to_owned()) }
    }

    /// Each line is `file:line.column,line.column statements count`.
    fn go(&mut self, text: &str) -> Result<(), String> {
        let block = |line| {
            let (path, rest) = str::rsplit_once(line, ':')?;
            let numbers = rest
                .split(['.', ',', ' '])
                .map(|it| it.parse().ok())
                .collect::<Option<Vec<u64>>>()?;
            let [first, _, last, _, _, count] = numbers[..] else { return None };
            let (first, last) = (u32::try_from(first).ok()?, u32::try_from(last).ok()?);
            (last.checked_sub(first)? <= MAX_BLOCK_LINES).then_some((path, first..=last, count > 0))
        };
        let lines = (1..).zip(text.lines().map(str::trim));
        for (number, line) in lines.filter(|it| !it.1.is_empty() && !it.1.starts_with("mode:")) {
            let (path, lines, has_run) = block(line)
                .ok_or_else(|| format!("line {number} is not a block of a Go coverage profile"))?;
            lines.for_each(|it| self.note(path, it, Line { has_run, misses_branch: false }));
        }
        Ok(())
    }

    fn xml(&mut self, text: &str) -> Result<(), String> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document =
            roxmltree::Document::parse_with_options(text, options).map_err(|it| it.to_string())?;
        let root = document.root_element();
        if !root.has_tag_name("report") && !root.children().any(|it| it.has_tag_name("packages")) {
            return Err(FORMATS.to_owned());
        }
        for line in document.descendants().filter(|it| it.has_tag_name("line")) {
            let count =
                |name| line.attribute(name).and_then(|it| it.parse::<f64>().ok()).unwrap_or(0.0);
            let above =
                |tag, name| line.ancestors().find(|it| it.has_tag_name(tag))?.attribute(name);
            if let Some(path) = above("class", "filename") {
                let misses_branch =
                    line.attribute("condition-coverage").is_some_and(|it| !it.starts_with("100"));
                self.note(
                    path,
                    count("number") as u32,
                    Line { has_run: count("hits") > 0.0, misses_branch },
                );
            } else if let Some((package, name)) =
                above("package", "name").zip(above("sourcefile", "name"))
            {
                let line = Line { has_run: count("ci") > 0.0, misses_branch: count("mb") > 0.0 };
                self.note(
                    format!("{package}/{name}").trim_start_matches('/'),
                    count("nr") as u32,
                    line,
                );
            }
        }
        Ok(())
    }
}
