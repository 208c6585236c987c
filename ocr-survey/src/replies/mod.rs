//! The fields of replies that a change adds, renames or drops, and the clients and templates that still read them.

mod readers;
mod shapes;

use ocr_uast::Span;
use ocr_uast::sentence::{clauses, code, count, list, names, say};
use rustc_hash::FxHashSet;

use self::readers::Loss;
use self::shapes::{Entry, Shape, Visibility};
use crate::change::{Change, File, NEW, OLD};
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Weight};
use crate::schema::sources::is_migration;

/// A change that takes more fields away has replaced its replies, and only these are looked up.
const MAX_LOSSES: usize = 12;
const MAX_CITED: usize = 4;

pub(crate) fn survey<'c>(change: &Change<'c>, notes: &mut Notes) {
    let files =
        change.product().filter(|it| !readers::is_page(it.path()) && !is_migration(it.path()));
    let files = Vec::from_iter(
        files.map(|file| (file, file.trees.map(|it| it.map(shapes::read).unwrap_or_default()))),
    );
    // A field that the change gives to another type or function may have moved to a base or a helper.
    let mut arrivals = FxHashSet::default();
    for (_, [old, new]) in &files {
        let known = FxHashSet::from_iter(
            old.iter().flat_map(|it| it.entries.iter().map(|entry| (&it.owner, &entry.name))),
        );
        let entries =
            new.iter().flat_map(|it| it.entries.iter().map(|entry| (&it.owner, &entry.name)));
        arrivals.extend(entries.filter(|it| !known.contains(it)).map(|it| it.1));
    }
    let mut searches = 0;
    for (file, [old, new]) in &files {
        for (before, after) in pairs(old, new) {
            let only = |one: &'_ Shape<'c>, other: &Shape<'c>| {
                Vec::from_iter(one.entries.iter().filter(|it| !other.has(&it.name)).cloned())
            };
            // A field that another object of the function has now is still sent.
            let has_moved = |entry: &Entry| {
                let holders = |all: &[Shape<'c>]| {
                    all.iter().filter(|it| it.owner == before.owner && it.has(&entry.name)).count()
                };
                holders(new) >= holders(old)
            };
            let (mut gone, added) = (only(before, after), only(after, before));
            gone.retain(|it| !has_moved(it) && after.parts <= before.parts);
            let losses = gone.iter().map(|entry| {
                searches += 1;
                // Several fields of one type or value could each be the successor of any other.
                let is_alone = |entries: &[Entry]| {
                    entries.iter().filter(|other| other.value == entry.value).count() == 1
                };
                let same_value = added
                    .iter()
                    .find(|it| it.value == entry.value)
                    .filter(|_| is_alone(&gone) && is_alone(&added));
                let successor = same_value.or(added.first().filter(|_| {
                    gone.len() == 1
                        && added.len() == 1
                        && file.edits.in_place_of(file.line(OLD, entry.span))
                            == file.line(NEW, added[0].span)
                }));
                let readers = if searches <= MAX_LOSSES && !arrivals.contains(&entry.name) {
                    readers::find(change, &Loss { file, before, after, entry })
                } else {
                    Vec::new()
                };
                Lost { entry, successor, readers }
            });
            let losses = Vec::from_iter(losses);
            losses.iter().for_each(|it| it.report(change, file, after, notes));
            state(change, file, after, (&losses, &added), notes);
        }
    }
}

/// Each old shape that differs, with the new one of its owner that is most like it.
fn pairs<'s, 'c>(
    old: &'s [Shape<'c>],
    new: &'s [Shape<'c>],
) -> Vec<(&'s Shape<'c>, &'s Shape<'c>)> {
    let mut same: rustc_hash::FxHashMap<u64, isize> = Default::default();
    old.iter().for_each(|it| *same.entry(it.digest()).or_default() += 1);
    new.iter().for_each(|it| *same.entry(it.digest()).or_default() -= 1);
    let mut waiting = Vec::from_iter(new.iter().filter(|it| same[&it.digest()] < 0));
    let pair = |before: &'s Shape<'c>| {
        let shared =
            |other: &Shape<'c>| other.entries.iter().filter(|it| before.has(&it.name)).count();
        let likes = waiting
            .iter()
            .enumerate()
            .filter(|(_, it)| (&it.owner, it.visibility) == (&before.owner, before.visibility));
        let (at, after) = likes.max_by_key(|(_, it)| shared(it))?;
        let is_same = before.is_type
            || before.entries.len().max(after.entries.len()) == 1
                && before.entries[0].value == after.entries[0].value
            || shared(after) * 2 >= before.entries.len().max(after.entries.len());
        is_same.then(|| (before, waiting.remove(at)))
    };
    old.iter().filter(|it| same[&it.digest()] > 0).filter_map(pair).collect()
}

struct Lost<'l, 'c> {
    entry: &'l Entry,
    successor: Option<&'l Entry>,
    readers: Vec<(&'c str, Span)>,
}

impl<'c> Lost<'_, 'c> {
    fn report(&self, change: &Change<'c>, file: &File<'c>, shape: &Shape<'c>, notes: &mut Notes) {
        let Some(((path, span), others)) = self.readers.split_first() else { return };
        let (name, owner) = (code(&self.entry.name), code(&shape.owner));
        let (explanation, cause) = match self.successor {
            Some(it) => (
                say!(
                    "{name} of {owner} is now {new}, and this still reads the old name",
                    "{owner} 的 {name} 已改名为 {new}，但此处仍在读取旧名称",
                    new = code(&it.name)
                ),
                file.place(NEW, it.span),
            ),
            None => (
                say!(
                    "{owner} no longer sends {name}, which this still reads",
                    "{owner} 不再发送 {name}，但此处仍在读取它"
                ),
                file.place(OLD, self.entry.span),
            ),
        };
        let edit =
            file.place(NEW, self.successor.map_or(file.in_place_of(self.entry.span), |it| it.span));
        let flaw = Flaw::new(FlawKind::StaleReplyField, path, *span, explanation)
            .citing(edit, say!("the reply", "该响应"));
        let flaw = others.iter().take(MAX_CITED).fold(flaw, |flaw, (path, span)| {
            flaw.citing(change.place(path, span.start), say!("another read", "另一处读取"))
        });
        if notes.flaws.iter().all(|it| (it.path.as_str(), it.span) != (*path, *span)) {
            notes.flaws.push(flaw.caused_by(cause).guessed(true));
        }
    }
}

fn state<'c>(
    change: &Change<'c>,
    file: &File<'c>,
    shape: &Shape<'c>,
    (losses, added): (&[Lost<'_, 'c>], &[Entry]),
    notes: &mut Notes,
) {
    let is_of_handler = || {
        let handlers = change.routes.iter().filter_map(|it| it[NEW].as_ref()?.handler.as_ref());
        handlers
            .filter(|it| it.0 == file.path())
            .any(|it| shape.node.tree().node(it.1).contains(shape.node))
    };
    let is_read = losses.iter().any(|it| !it.readers.is_empty());
    let owner = code(&shape.owner);
    let subject = match shape.visibility {
        Visibility::Serialised => say!("The serialised form of {owner}", "{owner} 的序列化形式"),
        Visibility::Returned if is_read || !shape.owner.is_empty() => {
            say!("An object that {owner} returns", "{owner} 返回的对象")
        }
        Visibility::Built | Visibility::Returned
            if is_read || is_of_handler() && !shape.owner.is_empty() =>
        {
            say!("An object that {owner} builds", "{owner} 构造的对象")
        }
        _ => return,
    };
    let successors =
        FxHashSet::from_iter(losses.iter().filter_map(|it| it.successor).map(|it| &it.name));
    let renamed = losses.iter().filter_map(|lost| {
        let (old, new) = (code(&lost.entry.name), code(&lost.successor?.name));
        Some(say!("{new} in place of {old}", "{new} 取代 {old}"))
    });
    let Some(changes) = clauses([
        list(renamed).map(|it| say!("has {it}", "以 {it:#}")),
        names(losses.iter().filter(|it| it.successor.is_none()).map(|it| &it.entry.name))
            .map(|it| say!("loses {it}", "去掉了 {it:#}")),
        names(added.iter().map(|it| &it.name).filter(|it| !successors.contains(it)))
            .map(|it| say!("gains {it}", "新增 {it:#}")),
    ]) else {
        return;
    };
    let reads = count(losses.iter().map(|it| it.readers.len()).sum(), "read", "处读取");
    let reads = if is_read {
        say!(
            " ({reads} of an old name found in clients or templates)",
            "（在客户端或模板中找到旧名称的 {reads:#}）"
        )
    } else {
        Default::default()
    };
    let weight = match (is_read, losses.is_empty()) {
        (true, _) => Weight::High,
        (false, false) if shape.visibility == Visibility::Serialised || is_of_handler() => {
            Weight::Medium
        }
        _ => Weight::Low,
    };
    let span = added
        .first()
        .map(|it| it.span)
        .or(losses.first().map(|it| file.in_place_of(it.entry.span)))
        .unwrap_or_default();
    notes.state(
        FactKind::Reply,
        weight,
        file.place(NEW, span),
        say!("{subject} {changes}{reads}", "{subject:#}{changes:#}{reads:#}"),
    );
}
