//! Which files only moved or were reformatted, and an order in which to read the rest.

use std::cmp::Reverse;

use ocr_index::digest;
use ocr_uast::sentence::{Sentence, code, count, names, say};
use ocr_uast::{Kind, Node, paths};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::change::{Change, File, NEW, OLD};
use crate::code::functions::fingerprint;
use crate::formats::sql;
use crate::notes::{FactKind, Notes, Weight};
use crate::wording;

const PROSE: [&str; 6] = ["adoc", "markdown", "md", "mdx", "rst", "txt"];

/// A changed file that is worth reading.
#[derive(Debug, Clone)]
pub struct Reading {
    pub path: String,
    /// That of its weightiest fact.
    pub weight: Weight,
    pub is_prose: bool,
}

pub(crate) fn survey(change: &Change<'_>, notes: &mut Notes) -> Vec<Reading> {
    let (same, rest): (Vec<_>, Vec<_>) = change.files.iter().partition(|it| says_the_same(it));
    let (moved, reformatted): (Vec<_>, Vec<_>) =
        same.into_iter().partition(|it| it.paths[OLD] != it.paths[NEW]);
    let mut state = |files: &[&File<'_>], text: &dyn Fn(Sentence, Sentence) -> Sentence| {
        if let Some((first, named)) =
            files.first().zip(names(files.iter().map(|it| paths::file_name(it.path()))))
        {
            let text = text(count(files.len(), "file", "个文件"), named);
            notes.state(
                FactKind::Layout,
                Weight::Aside,
                first.at_line(NEW, first.edits.first()),
                text,
            );
        }
    };
    state(&moved, &|files, named| match moved[..] {
        [file] => {
            let from = code(file.paths[OLD].unwrap_or_default());
            say!("{named} only moved, from {from}", "{named:#} 仅被移动，原为 {from}")
        }
        _ => say!("{files} only moved: {named}", "{files:#}仅被移动：{named:#}"),
    });
    state(&reformatted, &|files, named| {
        say!(
            "Only layout or comments changed in {files}: {named}",
            "{files:#}仅有格式或注释改动：{named:#}"
        )
    });
    let is_about_code =
        |kind| !matches!(kind, FactKind::Test | FactKind::Coverage | FactKind::Unread);
    let told = notes.facts.iter().filter(|it| is_about_code(it.kind));
    let told = FxHashSet::from_iter(told.map(|it| it.place.path.clone()));
    for file in rest.iter().filter(|it| !is_prose(it.path()) && !told.contains(it.path())) {
        wording::state(file, notes);
    }
    order(&rest, notes)
}

fn is_prose(path: &str) -> bool {
    let is_like_a_licence = || !paths::file_name(path).contains(char::is_lowercase);
    paths::extension(path).map_or_else(is_like_a_licence, |it| PROSE.contains(&it))
}

pub(crate) fn says_the_same(file: &File<'_>) -> bool {
    let [old, new] = &file.texts;
    match file.trees {
        _ if file.paths.contains(&None) => false,
        _ if old.lines().eq(new.lines()) => old != new || file.paths[OLD] != file.paths[NEW],
        // A component's markup is no part of its tree.
        [Some(before), Some(after)] if !crate::change::is_template(file.path()) => {
            fingerprint(before) == fingerprint(after) && letters(before) == letters(after)
        }
        _ if file.path().ends_with(".sql") => {
            sql::digest(old).is_some_and(|it| Some(it) == sql::digest(new))
        }
        _ => false,
    }
}

/// A tree leaves some words out, so the code's own are compared too. So are comments that tools obey.
fn letters(root: Node<'_>) -> u64 {
    let (tree, mut done, mut code) = (root.tree(), 0, String::new());
    for comment in tree.comments() {
        let text = &tree.source()[comment.range()];
        let is_directive = ["//go:", "// +build", "#!"].iter().any(|it| text.starts_with(it));
        code.extend([
            tree.source().get(done..comment.start as usize).unwrap_or_default(),
            if is_directive { text } else { "" },
        ]);
        done = done.max(comment.end as usize);
    }
    code.push_str(&tree.source()[done..]);
    let has_error = root.subtree().any(|it| it.kind() == Kind::Error);
    code.retain(|it| it.is_alphanumeric() || has_error && !it.is_whitespace());
    digest(code)
}

/// The weightiest first, and among equals what the others build on: schema, manifests, code, tests.
fn order(files: &[&File<'_>], notes: &Notes) -> Vec<Reading> {
    let mut weights: FxHashMap<&str, (Weight, Reverse<FactKind>)> = FxHashMap::default();
    for fact in &notes.facts {
        let own = (fact.weight, Reverse(fact.kind));
        weights.entry(&fact.place.path).and_modify(|it| *it = own.max(*it)).or_insert(own);
    }
    let rank = |file: &File<'_>| {
        let weight = file.paths.iter().flatten().filter_map(|it| weights.get(it)).max().copied();
        let is_prose = weight.is_none() && is_prose(file.path());
        let (weight, Reverse(kind)) = weight.unwrap_or((Weight::Aside, Reverse(FactKind::Unread)));
        let size = file.edits.lines(OLD).count() + file.edits.lines(NEW).count();
        let key = (
            is_prose,
            file.is_test && weight < Weight::High,
            Reverse(weight),
            kind != FactKind::Schema,
            Reverse(size),
        );
        (key, Reading { path: file.path().to_owned(), weight, is_prose })
    };
    let mut ranked = Vec::from_iter(files.iter().map(|it| rank(it)));
    ranked.sort_by_key(|it| it.0);
    ranked.into_iter().map(|it| it.1).collect()
}
