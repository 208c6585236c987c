//! Facts about changed functions, types and constants.

mod declarations;
mod effects;
pub(crate) mod fields;
pub(crate) mod functions;
mod logic;
mod signatures;
pub(crate) mod strangers;

use ocr_uast::sentence::{code, names, say};
use ocr_uast::{Kind, Role};

use self::effects::Effects;
use self::functions::{Edit, Function, Functions};
use crate::change::{Change, NEW, OLD};
use crate::notes::{FactKind, Notes, Weight};

pub(crate) fn survey<'c>(change: &Change<'c>, functions: &Functions<'_, 'c>, notes: &mut Notes) {
    let effects = Effects::new(change, functions);
    for edits in functions.edits.chunk_by(|a, b| std::ptr::eq(a.file, b.file)) {
        let mut plain = Vec::new();
        for edit in edits {
            let stated = notes.facts.len();
            signatures::state(change, edit, notes);
            effects.state(edit, notes);
            if notes.facts.len() == stated {
                plain.push(edit);
            }
        }
        let moved = logic::moved_conditions(edits);
        for edit in plain.iter().filter(|it| it.sides.iter().all(Option::is_some)) {
            logic::state(change, edit, &moved, notes);
        }
        arrivals_and_departures(&plain, notes);
    }
    change.product().for_each(|file| declarations::state(change, file, notes));
}

/// One line for a file's functions of which there is no more to say than that they came or went.
fn arrivals_and_departures(edits: &[&Edit<'_, '_>], notes: &mut Notes) {
    for side in [OLD, NEW] {
        let is_declared = |it: &Function<'_>| {
            it.has_name
                && it.node.parent().is_some_and(|it| {
                    it.kind() != Kind::Pair
                        || it.ancestors().take(2).all(|it| it.role() != Role::Argument)
                })
        };
        let own =
            || edits.iter().filter(|it| it.sides[1 - side].is_none() && is_declared(it.function()));
        let Some((first, named)) = own().next().zip(names(own().map(|it| &it.function().label)))
        else {
            continue;
        };
        let file = code(ocr_uast::paths::file_name(first.file.paths[side].unwrap_or_default()));
        let text = match side {
            OLD => say!("{file} no longer defines {named}", "{file} 不再定义 {named:#}"),
            _ => say!("{file} now defines {named}", "{file} 新定义了 {named:#}"),
        };
        notes.state(FactKind::Logic, Weight::Low, first.place(), text);
    }
}
