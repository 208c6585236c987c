//! A pull request's diff, as git prints it.

use crate::repo::Repo;

#[derive(Debug, Clone)]
pub(crate) struct FileDiff {
    /// Git's letter: `A`, `D`, `M` or `R`.
    pub(crate) status: char,
    pub(crate) old_path: String,
    pub(crate) new_path: String,
    /// From the first `@@`.
    pub(crate) patch: String,
    pub(crate) rows: Vec<Row>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Row {
    pub(crate) hunk: usize,
    pub(crate) old: Option<u64>,
    pub(crate) new: Option<u64>,
}

pub(crate) fn between(repo: &Repo, old: &str, new: &str, context: u32) -> Vec<FileDiff> {
    let names = repo.git(&["diff", "-M", "--name-status", "-z", old, new]);
    let mut names = names.split_terminator('\0');
    let text = format!("\n{}", repo.git(&["diff", "-M", &format!("-U{context}"), old, new]));
    let file = |section: &str| {
        let status = names.next().unwrap().chars().next().unwrap();
        let old_path = names.next().unwrap();
        let new_path = if status == 'R' { names.next().unwrap() } else { old_path };
        let patch = section.find("\n@@").map_or("", |at| &section[at + 1..]);
        let patch = patch.trim_end_matches('\n').to_owned();
        let rows = rows(&patch);
        FileDiff { status, old_path: old_path.into(), new_path: new_path.into(), patch, rows }
    };
    text.split("\ndiff --git ").skip(1).map(file).collect()
}

fn rows(patch: &str) -> Vec<Row> {
    let (mut rows, mut hunk, mut old, mut new) = (Vec::new(), 0, 0.., 0..);
    for line in patch.lines().filter(|it| !it.starts_with('\\')) {
        if line.starts_with("@@") {
            let start = |sign| line.split([' ', ',']).find_map(|it| it.strip_prefix(sign));
            [old, new] = ['-', '+'].map(|sign| start(sign).unwrap().parse::<u64>().unwrap()..);
            hunk += 1;
        } else {
            let old = if line.starts_with('+') { None } else { old.next() };
            let new = if line.starts_with('-') { None } else { new.next() };
            rows.push(Row { hunk, old, new });
        }
    }
    rows
}
