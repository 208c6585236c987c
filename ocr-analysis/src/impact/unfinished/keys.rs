//! A key that is still read, after the change has taken its last writer away.

use ocr_index::is_stored_into;
use ocr_uast::sentence::say;
use ocr_uast::{Behaviour, BreakageKind, Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

use super::{Edited, Found};

/// A change that drops more keys from a file has replaced its data.
const MAX_KEYS: usize = 16;

/// A key of one word is as likely another object's, or the outside world's.
fn has_words(key: &str) -> bool {
    key.chars().all(|it| it.is_alphanumeric() || it == '_')
        && key.trim_matches('_').chars().skip(1).any(|it| it == '_' || it.is_uppercase())
        && key.contains(char::is_lowercase)
}

fn is_written(key: Node<'_>) -> bool {
    let puts = |call: Node<'_>| {
        call.callee().is_some_and(|it| {
            matches!(it.text(), "put" | "set" | "insert" | "setAttribute" | "setItem")
        })
    };
    key.kind() == Kind::StringLiteral
        && key.parent().is_some_and(|user| match user.kind() {
            Kind::Pair => {
                key.role() == Role::Key
                    && user.parent().is_some_and(|it| it.kind() == Kind::Collection)
            }
            Kind::Index => is_stored_into(user),
            _ => user.child(Role::Argument) == Some(key) && puts(user),
        })
}

fn is_read<'a>(file: &Edited<'_, 'a>, key: Node<'a>) -> bool {
    let Some(user) = key.parent() else { return false };
    match key.kind() {
        Kind::Member => {
            file.resolver.profile(key).map_literals_are_objects
                && !is_stored_into(key)
                && key.role() != Role::Callee
        }
        Kind::StringLiteral if user.kind() == Kind::Index => !is_stored_into(user),
        Kind::StringLiteral => {
            user.child(Role::Argument) == Some(key)
                && user
                    .callee()
                    .is_some_and(|it| file.resolver.behaviour(it) == Some(Behaviour::Get))
        }
        _ => false,
    }
}

pub(super) fn unwritten<'a>(file: &Edited<'_, 'a>) -> Found<'a> {
    let written =
        |root: Node<'a>| root.subtree().filter(|it| is_written(*it) && has_words(it.text()));
    let mut known: FxHashSet<_> = written(file.new).map(Node::text).collect();
    let gone: Vec<_> = written(file.old).filter(|it| known.insert(it.text())).collect();
    let is_edit = gone.len() <= MAX_KEYS && !file.resolver.is_test(file.new);
    gone.into_iter().filter(|_| is_edit).filter_map(|it| readers(file, it)).flatten().collect()
}

/// `None` if the key stands anywhere else than in code that reads it.
fn readers<'a>(file: &Edited<'_, 'a>, writer: Node<'a>) -> Option<Found<'a>> {
    let (resolver, key) = (file.resolver, writer.text());
    let (program, language) = (resolver.program(), resolver.file_of(file.new).language());
    let roots = program
        .files_with(language, &[key])
        .into_iter()
        .map(|it| resolver.open(it))
        .collect::<Option<Vec<_>>>()?;
    let mut mentions: Vec<_> = roots
        .iter()
        .flat_map(|it| it.subtree())
        .filter(|it| it.text() == key && !resolver.is_test(*it))
        .collect();
    // A reader that comes with the change is there for old data.
    let own =
        |root: Node<'a>| root.subtree().filter(|it| it.text() == key && !is_written(*it)).count();
    if mentions.is_empty()
        || !mentions.iter().all(|it| is_read(file, *it))
        || own(file.new) > own(file.old)
    {
        return None;
    }
    let is_other_source = |path: &&String| {
        !path.ends_with(".md")
            && program.may_mention(path, key)
            && !roots.iter().any(|it| resolver.path(*it) == *path)
    };
    if program.paths().iter().any(|it| is_other_source(&it)) {
        return None;
    }
    let mut breakage = file.breakage(
        BreakageKind::Unwritten,
        say!(
            "this change removes the last code that writes `{key}`, which is still read here",
            "本次变更删除了最后一处写入 `{key}` 的代码，但此处仍在读取它"
        ),
        writer,
    );
    breakage.is_guess = true;
    // One comment in a file says all there is to say.
    mentions.dedup_by_key(|it| it.tree().root());
    Some(mentions.into_iter().map(|it| (it, breakage.clone())).collect())
}
