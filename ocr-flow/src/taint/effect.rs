//! What of a summary can make its callers worse, with no position in it.

use std::collections::BTreeMap;

use ocr_index::{CodeId, digest};
use ocr_ir::{Key, Literal};

use super::cells::Holder;
use super::origin::{Origin, Root};
use super::summary::Summary;
use super::value::{Atom, Data, Value};
use crate::marks::Rules;

/// What a function does with its callers' data. It can be compared between two sides of a change.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Effect {
    /// For each thing that it does with data, how often it does so for each rule.
    harms: BTreeMap<(u64, u32), u32>,
    /// What it does with each input as a whole, and for which rules.
    wholes: BTreeMap<u64, Rules>,
    /// As `harms`, for what it checks.
    checks: BTreeMap<(u64, u32), u32>,
    /// It leaves out what happens below some depth.
    pub is_shallow: bool,
}

impl Effect {
    pub(crate) fn of(summary: &Summary) -> Self {
        let mut effect = Effect { is_shallow: summary.is_shallow, ..Effect::default() };
        for arrival in &summary.sinks {
            effect.note(digest(("sink", arrival.sink.code)), &arrival.data);
        }
        effect.note_value(digest("result"), &summary.returned);
        effect.note_value(digest("error"), &summary.thrown);
        for (holder, key, value) in &summary.writes {
            let input = match holder {
                Holder::Input(origin) => Some(origin),
                Holder::Object(_) => None,
            };
            effect.note_value(digest((input.map(place), without_position(key))), value);
            // To overwrite an input's field takes the taint out that it held.
            if let Some(origin) =
                input.filter(|_| !value.atoms.iter().any(|it| matches!(it, Atom::Untouched)))
            {
                count(&mut effect.checks, digest((place(origin), without_position(key))), 1);
            }
        }
        let shown = summary.returned.check.iter().flat_map(|it| it.0.iter().enumerate());
        let facts = shown.filter_map(|(side, it)| Some((side, it.as_ref()?)));
        for (side, facts) in facts.chain([(2, &summary.checked)]) {
            for (origin, rules) in facts.0.iter().filter(|(it, _)| !it.is_source()) {
                count(&mut effect.checks, digest((side, place(origin))), *rules);
            }
        }
        // A caller's branch on the result may be one that it never took.
        if let Some(always) = summary.returned.constant() {
            let truth = (*always == Literal::Null, always.is_truthy());
            count(&mut effect.checks, digest(("always", truth)), 1);
        }
        effect
    }

    fn note(&mut self, target: u64, data: &Data) {
        count(&mut self.harms, digest((target, place(&data.origin))), data.live);
        *self.wholes.entry(digest((target, place(&data.origin.widened())))).or_default() |=
            data.live;
    }

    fn note_value(&mut self, holder: u64, value: &Value) {
        for atom in &value.atoms {
            match atom {
                Atom::Data(data)
                    if data.is_tainted()
                        && !matches!(data.origin.root, Root::SourceParameter(_)) =>
                {
                    self.note(holder, data);
                }
                Atom::Declaration(code) | Atom::Object(_, Some(code)) => {
                    self.harms.insert((digest((holder, code)), 0), 1);
                }
                _ => {}
            }
        }
    }

    /// Whether a caller's data may do harm that it did not do with the `former` effect.
    pub fn is_worse_than(&self, former: &Effect) -> bool {
        exceeds(&self.harms, &former.harms) || exceeds(&former.checks, &self.checks)
    }

    /// Whether it is worse by more than that other parts of an input go where some already went.
    pub fn is_worse_in_kind(&self, former: &Effect) -> bool {
        let is_new =
            |(what, rules): (&u64, &Rules)| rules & !former.wholes.get(what).unwrap_or(&0) != 0;
        self.wholes.iter().any(is_new) || exceeds(&former.checks, &self.checks)
    }
}

fn exceeds(more: &BTreeMap<(u64, u32), u32>, less: &BTreeMap<(u64, u32), u32>) -> bool {
    more.iter().any(|(what, count)| less.get(what).is_none_or(|it| it < count))
}

fn count(counts: &mut BTreeMap<(u64, u32), u32>, what: u64, rules: Rules) {
    for rule in (0..Rules::BITS).filter(|it| rules >> it & 1 == 1) {
        *counts.entry((what, rule)).or_default() += 1;
    }
}

/// An edit above a source or a variable moves it, and changes nothing.
fn place(origin: &Origin) -> (Result<CodeId, Root>, Vec<Key>) {
    let root = origin.source().map(|it| it.code).ok_or(origin.root);
    (root, origin.path.iter().map(without_position).collect())
}

fn without_position(key: &Key) -> Key {
    match *key {
        Key::Captured { function, .. } => Key::Captured { function, offset: 0 },
        Key::Piece(_) => Key::Piece(0),
        key => key,
    }
}
