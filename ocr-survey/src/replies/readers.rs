//! Finds the clients and templates that read a field of one reply, and not its namesake in another.
//!
//! No type ties the two sides of a request together. A reader counts if it also names the reply's other
//! fields, and if no other reply with such a field fits it better.

use ocr_analysis::syntax::{has_word, plain};
use ocr_uast::{NodeId, Span, paths};
use rustc_hash::FxHashSet;

use super::shapes::{self, Entry, Shape, Visibility, camel_case};
use crate::change::{Change, File, NEW, is_template};

const CLIENT_FOLDERS: [&str; 13] = [
    "app",
    "assets",
    "client",
    "components",
    "dashboard",
    "front",
    "frontend",
    "public",
    "static",
    "ui",
    "web",
    "webapp",
    "www",
];
const SERVER_FOLDERS: [&str; 3] = ["server", "backend", "api"];
/// Fields that nearly every reply has, and that so tie a reader to none.
const COMMON_FIELDS: [&str; 13] = [
    "id",
    "name",
    "type",
    "data",
    "value",
    "key",
    "status",
    "error",
    "message",
    "title",
    "user",
    "createdat",
    "updatedat",
];
/// With more files that hold the name, it is too common to follow.
const MAX_READERS: usize = 80;
const MAX_WRITERS: usize = 24;
/// Nobody writes a longer line by hand.
const MAX_LINE_BYTES: usize = 2000;

pub(super) struct Loss<'l, 'c> {
    pub(super) file: &'l File<'c>,
    pub(super) before: &'l Shape<'c>,
    pub(super) after: &'l Shape<'c>,
    pub(super) entry: &'l Entry,
}

pub(super) fn is_page(path: &str) -> bool {
    is_template(path) || matches!(paths::extension(path), Some("jsx" | "tsx"))
}

fn is_script(path: &str) -> bool {
    matches!(paths::extension(path), Some("js" | "mjs" | "ts"))
}

/// Whether a file gets the writer's data by a request or a rendering, so that no compiler checks it.
fn is_across(reader: &str, writer: &str) -> bool {
    let own = |path: &str| {
        Vec::from_iter(
            paths::folder(path).split('/').skip(paths::shared_depth(reader, writer)).take(2),
        )
        .join("/")
    };
    let is_served = has_word(&own(writer), &SERVER_FOLDERS) || has_word(writer, &["server"]);
    match () {
        () if !is_script(writer) => is_page(reader) || is_script(reader),
        () if is_page(reader) => is_served || !is_script_page(reader),
        () => is_script(reader) && is_served && has_word(&own(reader), &CLIENT_FOLDERS),
    }
}

fn is_script_page(path: &str) -> bool {
    matches!(paths::extension(path), Some("jsx" | "tsx" | "vue" | "svelte"))
}

/// The reads, the best fitting file's first.
pub(super) fn find<'c>(change: &Change<'c>, loss: &Loss<'_, 'c>) -> Vec<(&'c str, Span)> {
    let (name, writer) = (&loss.entry.name, loss.file.path());
    // A client's type describes what it is sent, and sends nothing itself.
    if loss.before.is_type
        && is_script(writer)
        && has_word(writer, &["assets", "frontend", "static"])
    {
        return Vec::new();
    }
    let is_for_templates = loss.before.visibility == Visibility::TemplateFields;
    let spellings = [name.clone(), camel_case(name)];
    let is_built = |path: &str| path.split('/').any(|it| it == "dist");
    let may_read = |path: &str| {
        path != writer
            && !is_built(path)
            && is_across(path, writer)
            && (!is_for_templates || is_template(path))
    };
    let holders = change
        .own_paths(may_read)
        .filter(|path| spellings.iter().any(|it| change.project.may_mention(path, it)));
    let candidates =
        Vec::from_iter(holders.filter(|path| !change.is_test(path) && (change.is_reviewed)(path)));
    if candidates.len() > MAX_READERS
        || loss.after.entries.iter().any(|it| camel_case(&it.name) == *name)
    {
        return Vec::new();
    }
    let addresses = addresses(change, loss);
    let rivals = std::cell::LazyCell::new(|| rivals(change, loss));
    let mut found = Vec::new();
    for (path, text) in candidates.into_iter().filter_map(|it| Some((it, change.project.text(it)?)))
    {
        let mut reads = Vec::from_iter(reads(&text, &spellings));
        reads.retain(|read| !is_in_a_bundle(&text, *read));
        let words = FxHashSet::from_iter(members(&text).map(plain));
        let fit = |shape: &Shape<'c>| {
            let others =
                shape.entries.iter().map(|it| plain(&it.name)).filter(|it| *it != plain(name));
            let (named, all) = others.fold((0, 0), |(named, all), it| {
                (
                    named
                        + usize::from(words.contains(&it))
                            * if COMMON_FIELDS.contains(&it.as_str()) { 1 } else { 2 },
                    all + 2,
                )
            });
            (named, all)
        };
        let (named, all) = fit(loss.before);
        let is_distinctive = ocr_analysis::syntax::words(name).count() > 1
            && !COMMON_FIELDS.contains(&plain(name).as_str());
        let is_tied = named >= all.min(if is_distinctive { 2 } else { 5 }).max(1)
            && (is_distinctive || named * 3 >= all);
        let is_tied = is_tied || addresses.iter().any(|it| text.contains(it));
        let reads_both = loss.after.entries.iter().any(|it| {
            !loss.before.has(&it.name)
                && words.contains(&plain(&it.name))
                && change.is_changed(path)
        });
        if reads.is_empty() || !is_tied || reads_both || sets(&text, &spellings) {
            continue;
        }
        // Of two types that fit alike, the reader may mean either.
        let is_better = |rival: &Shape<'c>| {
            fit(rival).0 + usize::from(rival.is_type && rival.owner != loss.before.owner) > named
        };
        if rivals.as_ref().is_some_and(|it| !it.iter().any(is_better)) {
            found.push((named * 100 / all.max(1), path, reads));
        }
    }
    found.sort_by_key(|it| std::cmp::Reverse(it.0));
    found
        .into_iter()
        .flat_map(|(_, path, reads)| reads.into_iter().map(move |it| (path, it)))
        .collect()
}

/// A page can carry a library's minified script.
fn is_in_a_bundle(text: &str, read: Span) -> bool {
    let (before, after) = text.split_at(read.start as usize);
    let line = [before.rsplit('\n').next(), after.split('\n').next()];
    line.into_iter().flatten().map(str::len).sum::<usize>() > MAX_LINE_BYTES
}

/// The fixed endings of the routes whose handler builds the reply, as a client would write them.
fn addresses<'c>(change: &Change<'c>, loss: &Loss<'_, 'c>) -> Vec<String> {
    let own = loss.after.node;
    let builds = |(path, id): &(String, NodeId)| {
        let handler = (path == loss.file.path()).then(|| own.tree().node(*id));
        handler.is_some_and(|it| it.contains(own))
    };
    let routes = change
        .routes
        .iter()
        .filter_map(|it| it[NEW].as_ref())
        .filter(|it| it.handler.as_ref().is_some_and(builds));
    let ending = |path: &str| {
        let fixed = path
            .rsplit([':', '{', '<', '['])
            .next()
            .filter(|it| *it == path || it.contains('/'))?;
        Some(fixed[fixed.find('/')?..].to_owned()).filter(|it| it.matches('/').count() > 1)
    };
    routes.filter_map(|it| ending(&it.path)).collect()
}

/// The other objects of the server that still have the field. `None` if there are too many files to tell.
fn rivals<'c>(change: &Change<'c>, loss: &Loss<'_, 'c>) -> Option<Vec<Shape<'c>>> {
    let (name, writer) = (&loss.entry.name, loss.file.path());
    let mut holders = change.project.files_with(change.language(writer)?, &[name]);
    holders.retain(|it| {
        !is_across(it, writer) && !change.is_test(it) && !crate::schema::sources::is_migration(it)
    });
    let roots =
        holders.iter().filter_map(|it| change.tree(it)).filter(|_| holders.len() <= MAX_WRITERS);
    // A stored type has every field that its replies have, and more.
    let is_sent = |it: &Shape<'c>| {
        (it.visibility != Visibility::Fields || loss.before.visibility == Visibility::Fields)
            && !(it.is_type
                && it.visibility != loss.before.visibility
                && crate::schema::models::is_stored(it.node))
    };
    let rivals = roots
        .flat_map(shapes::read)
        .filter(|it| it.has(name) && is_sent(it) && !change.is_test_code(NEW, it.node));
    (holders.len() <= MAX_WRITERS).then(|| rivals.collect())
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn places<'t>(
    text: &'t str,
    spellings: &'t [String],
) -> impl Iterator<Item = (&'t str, Span, &'t str)> {
    let distinct = spellings.iter().enumerate().filter(|(at, it)| !spellings[..*at].contains(it));
    let found = distinct.flat_map(move |(_, name)| text.match_indices(name.as_str()));
    let found = found.map(move |(at, name)| {
        (&text[..at], Span::from(at..at + name.len()), &text[at + name.len()..])
    });
    found.filter(|(before, _, after)| {
        !before.ends_with(is_in_word) && !after.starts_with(is_in_word)
    })
}

/// `x.name`, `x["name"]`, and a template's `{{ name }}` or `${name}`.
fn reads<'t>(text: &'t str, spellings: &'t [String]) -> impl Iterator<Item = Span> {
    let is_read = |before: &str, after: &str| {
        let opens = before.trim_end_matches(' ');
        let line = before.rsplit('\n').next().unwrap_or_default().trim_start();
        let is_taken = before.ends_with('.') && !before.ends_with("..") && !line.starts_with('.')
            || before.ends_with("[\"")
            || before.ends_with("['")
            || opens.ends_with("{{");
        let is_in_text =
            before.rsplit(|it: char| !is_in_word(it) && it != '.').next().is_some_and(|path| {
                let opening = &before[..before.len() - path.len()];
                ["['", "[\""].iter().any(|start| opening.ends_with(start)) && !path.is_empty()
                    || ["('", "(\""].iter().any(|start| opening.ends_with(start))
            });
        is_taken
            && !is_in_text
            && !after.starts_with(['(', '-'])
            && !line.starts_with("//")
            && !line.starts_with('*')
    };
    places(text, spellings).filter(move |(before, _, after)| is_read(before, after)).map(|it| it.1)
}

/// Whether the file gives some object such a field itself.
fn sets(text: &str, spellings: &[String]) -> bool {
    places(text, spellings).any(|(before, _, after)| {
        let value = after.strip_prefix(" = ").filter(|_| before.ends_with('.'));
        value.is_some_and(|it| {
            !spellings
                .iter()
                .any(|name| it.lines().next().unwrap_or_default().contains(name.as_str()))
        })
    })
}

/// The words that a file uses as fields: after a dot, in quotes, or declared before a colon.
fn members(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text
        .split_inclusive(|it| !is_in_word(it))
        .scan(0, |at, it| Some((std::mem::replace(at, *at + it.len()), it)));
    pieces.filter_map(|(at, piece)| {
        let word = piece.trim_end_matches(|it| !is_in_word(it));
        let is_member = text[..at].ends_with(['.', '\''])
            || text[..at].trim_end_matches(' ').ends_with("{{")
            || piece.ends_with([':', '?'])
            || text[..at].ends_with("[\"");
        (is_member && !word.is_empty()).then_some(word)
    })
}
