//! What an expression may be: a small set of possibilities.

use std::sync::Arc;

use ocr_index::CodeId;
use ocr_ir::{Key, Literal};
use smallvec::{SmallVec, smallvec};

use super::facts::{Check, Facts};
use super::origin::Origin;
use super::trace::Trace;
use crate::marks::Rules;

/// Past this, data that holds no taint counts as nothing of interest.
const MAX_ATOMS: usize = 16;
/// Further parts of one source, or of one input without taint, are not told apart.
const MAX_PARTS: usize = 6;
/// The same for an input with taint, where merging parts taints their neighbours.
const MAX_TAINTED_PARTS: usize = 10;
/// A further source is kept only for the rules that these do not stand for.
const MAX_SOURCES: usize = 24;
const MAX_TEXTS: usize = 4;

#[derive(Debug, Clone)]
pub(super) struct Data {
    pub(super) origin: Origin,
    /// The rules that it is still a danger for.
    pub(super) live: Rules,
    pub(super) trace: Trace,
    /// It is a source, or an input that the caller may have tainted.
    pub(super) is_of_interest: bool,
    /// How many calls a source has come out of.
    pub(super) exits: u8,
    /// It was in one field of an object, and now stands for something made from all of that.
    pub(super) is_flattened: bool,
}

impl Data {
    pub(super) fn new(origin: Origin, live: Rules, trace: Trace) -> Self {
        Data { origin, live, trace, is_of_interest: true, exits: 0, is_flattened: false }
    }

    pub(super) fn at(&self, origin: Origin) -> Self {
        Data { origin, trace: self.trace.clone(), ..*self }
    }

    pub(super) fn child(&self, key: Key) -> Self {
        self.at(self.origin.child(key))
    }

    pub(super) fn is_tainted(&self) -> bool {
        self.is_of_interest && self.live != 0
    }

    /// Adds a doubtful step to its path, unless that has one.
    pub(super) fn doubt(&mut self, step: &Trace) {
        if !self.trace.is_doubtful() {
            self.trace = self.trace.then(step);
        }
    }

    pub(super) fn learn(&mut self, facts: &Facts) {
        self.live &= !facts.harmless_for(&self.origin);
    }
}

#[derive(Debug, Clone)]
pub(super) enum Atom {
    /// Nothing of interest.
    Plain,
    /// In a field: what it held before the function ran.
    Untouched,
    Constant(Literal),
    Data(Data),
    /// An object, by where it was made, and its type in the project.
    Object(u64, Option<CodeId>),
    /// A function or a type.
    Declaration(CodeId),
}

impl Atom {
    fn includes(&self, other: &Atom) -> bool {
        match (self, other) {
            (Atom::Plain, Atom::Plain) | (Atom::Untouched, Atom::Untouched) => true,
            (Atom::Constant(a), Atom::Constant(b)) => a == b,
            (Atom::Data(a), Atom::Data(b)) => {
                b.live & !a.live == 0
                    && (a.origin == b.origin || a.is_tainted() && a.origin.stands_for(&b.origin))
            }
            (Atom::Object(a, _), Atom::Object(b, _)) => a == b,
            (Atom::Declaration(a), Atom::Declaration(b)) => a == b,
            _ => false,
        }
    }

    fn is_source(&self) -> bool {
        matches!(self, Atom::Data(data) if data.origin.is_source())
    }
}

/// Empty where no value arrives.
#[derive(Debug, Clone, Default)]
pub(super) struct Value {
    pub(super) atoms: SmallVec<[Atom; 1]>,
    /// What its being false or true shows.
    pub(super) check: Option<Arc<Check>>,
}

impl From<Atom> for Value {
    fn from(atom: Atom) -> Self {
        Value { atoms: smallvec![atom], check: None }
    }
}

impl From<Literal> for Value {
    fn from(constant: Literal) -> Self {
        Atom::Constant(constant).into()
    }
}

impl FromIterator<Atom> for Value {
    fn from_iter<I: IntoIterator<Item = Atom>>(atoms: I) -> Self {
        let mut value = Value::default();
        for atom in atoms {
            value.add(atom);
        }
        value
    }
}

impl Value {
    pub(super) fn plain() -> Self {
        Atom::Plain.into()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.atoms.is_empty()
    }

    /// Whether that added anything.
    pub(super) fn add(&mut self, atom: Atom) -> bool {
        !self.holds(&atom) && self.insert(atom)
    }

    fn holds(&self, atom: &Atom) -> bool {
        self.atoms.iter().any(|it| it.includes(atom))
    }

    /// Like [`holds`](Self::holds), but looks from `next` on first, and moves that behind what it finds.
    /// Values that come from one another keep their order, so comparing them takes one pass.
    fn holds_from(&self, next: &mut usize, atom: &Atom) -> bool {
        let start = self.atoms.len().min(*next);
        let found =
            (start..self.atoms.len()).chain(0..start).find(|&at| self.atoms[at].includes(atom));
        found.inspect(|at| *next = at + 1).is_some()
    }

    fn insert(&mut self, atom: Atom) -> bool {
        let atom = match self.stand_in_for(&atom) {
            Some(wider) if self.holds(&wider) => return false,
            wider => wider.unwrap_or(atom),
        };
        self.atoms.retain(|it| !atom.includes(it));
        self.atoms.push(atom);
        true
    }

    /// What is kept in place of `atom`, if there are too many of its kind. Taint is never lost.
    fn stand_in_for(&self, atom: &Atom) -> Option<Atom> {
        match atom {
            Atom::Constant(constant) => {
                let kind = std::mem::discriminant(constant);
                let alike = self.constants().filter(|it| std::mem::discriminant(*it) == kind);
                // A counter would otherwise grow for as long as its loop is gone round.
                let limit = if constant.as_number().is_some() { 1 } else { MAX_TEXTS };
                (alike.count() >= limit).then_some(Atom::Plain)
            }
            Atom::Data(data) if self.atoms.len() >= MAX_PARTS => self.stand_in_for_data(data),
            _ => None,
        }
    }

    fn stand_in_for_data(&self, data: &Data) -> Option<Atom> {
        let origin = &data.origin;
        let is_sibling = |it: &&Data| it.origin != *origin && it.origin.whole() == origin.whole();
        let parts = self.data().filter(is_sibling).count();
        if !data.is_tainted() {
            return (parts >= MAX_PARTS || self.atoms.len() >= MAX_ATOMS).then_some(Atom::Plain);
        }
        let sources = || self.data().filter(|it| it.origin.is_source());
        if origin.is_source() && sources().count() >= MAX_SOURCES {
            let is_joined = |it: &Data| it.origin.path.contains(&Key::Joined);
            let mut alike = sources().filter(|it| is_joined(it) == is_joined(data));
            if let Some(other) = alike.find(|it| data.live & !it.live == 0) {
                return Some(Atom::Data(other.clone()));
            }
        }
        let limit = if origin.is_source() { MAX_PARTS } else { MAX_TAINTED_PARTS };
        (parts >= limit).then(|| Atom::Data(data.at(origin.widened())))
    }

    /// What its being false or true shows. An object counts as true here, since a check that
    /// fails often returns an error object.
    pub(super) fn outcomes(&self) -> Check {
        let can_be = |truth: bool| {
            let fits = |atom: &Atom| match atom {
                Atom::Constant(constant) => constant.is_truthy() == truth,
                Atom::Plain | Atom::Untouched => true,
                _ => truth,
            };
            self.atoms.iter().any(fits).then(Facts::default)
        };
        self.check.as_deref().cloned().unwrap_or_else(|| Check([can_be(false), can_be(true)]))
    }

    /// Whether that changed anything.
    pub(super) fn join(&mut self, other: &Value) -> bool {
        if self.is_empty() {
            self.clone_from(other);
            return !other.is_empty();
        }
        let mut changed = false;
        if !other.is_empty() && (self.check.is_some() || other.check.is_some()) {
            let own = self.outcomes();
            let shared = own.meet(&other.outcomes());
            changed = shared != own;
            self.check = Some(Arc::new(shared));
        }
        let mut next = 0;
        for atom in &other.atoms {
            changed |= !self.holds_from(&mut next, atom) && self.insert(atom.clone());
        }
        changed
    }

    pub(super) fn includes(&self, other: &Value) -> bool {
        let mut next = 0;
        self.check == other.check && other.atoms.iter().all(|atom| self.holds_from(&mut next, atom))
    }

    pub(super) fn joined(mut self, other: &Value) -> Self {
        self.join(other);
        self
    }

    pub(super) fn constant(&self) -> Option<&Literal> {
        match &*self.atoms {
            [Atom::Constant(constant)] => Some(constant),
            _ => None,
        }
    }

    pub(super) fn text(&self) -> Option<&str> {
        self.constant()?.as_text()
    }

    pub(super) fn constants(&self) -> impl Iterator<Item = &Literal> {
        self.atoms.iter().filter_map(|atom| match atom {
            Atom::Constant(constant) => Some(constant),
            _ => None,
        })
    }

    pub(super) fn data(&self) -> impl Iterator<Item = &Data> {
        self.atoms.iter().filter_map(|atom| match atom {
            Atom::Data(data) => Some(data),
            _ => None,
        })
    }

    pub(super) fn has_source(&self) -> bool {
        self.atoms.iter().any(Atom::is_source)
    }

    /// Whether it is always true, or always false.
    pub(super) fn truth(&self) -> Option<bool> {
        let mut truths = self.atoms.iter().map(|atom| match atom {
            Atom::Constant(constant) => Some(constant.is_truthy()),
            Atom::Declaration(_) => Some(true),
            _ => None,
        });
        let first = truths.next()??;
        truths.all(|it| it == Some(first)).then_some(first)
    }

    /// Data that is harmless to every rule is dropped, unless a caller may still see it.
    pub(super) fn map_data(mut self, mut change: impl FnMut(&mut Data)) -> Self {
        for atom in &mut self.atoms {
            if let Atom::Data(data) = atom {
                change(data);
                if data.live == 0 && (data.origin.is_source() || !data.origin.is_alias()) {
                    *atom = Atom::Plain;
                }
            }
        }
        self
    }

    pub(super) fn followed_by(self, trace: &Trace) -> Self {
        self.map_data(|data| data.trace = data.trace.then(trace))
    }
}
