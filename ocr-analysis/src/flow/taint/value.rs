//! What an expression may be: a small set of possibilities.

use std::rc::Rc;

use ocr_uast::Constant;
use smallvec::{SmallVec, smallvec};

use super::checks::Check;
use super::origin::Origin;
use super::trace::Trace;
use crate::flow::{Key, Mask, Site};

const MAX_ATOMS: usize = 16;
/// Further parts of one input or source are let go. Merging them would taint their neighbours.
const MAX_PARTS: usize = 6;
const MAX_OBJECTS: usize = 4;
const MAX_TEXTS: usize = 4;

#[derive(Debug, Clone)]
pub(super) struct Data {
    pub(super) origin: Origin,
    /// The rules that it is still a danger for.
    pub(super) live: Mask,
    pub(super) trace: Trace,
}

impl Data {
    pub(super) fn child(&self, key: Key) -> Self {
        Data { origin: self.origin.child(key), live: self.live, trace: self.trace.clone() }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Atom {
    /// Nothing of interest.
    Plain,
    /// In a field: what it held before the function ran.
    Untouched,
    Constant(Constant),
    Data(Data),
    /// An object, by where it was made, and its type in the project.
    Object(u64, Option<Site>),
    /// A function or a type.
    Declaration(Site),
}

impl Atom {
    fn includes(&self, other: &Atom) -> bool {
        match (self, other) {
            (Atom::Plain, Atom::Plain) | (Atom::Untouched, Atom::Untouched) => true,
            (Atom::Constant(a), Atom::Constant(b)) => a == b,
            (Atom::Data(a), Atom::Data(b)) => b.live & !a.live == 0 && a.origin == b.origin,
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
    pub(super) check: Option<Rc<Check>>,
}

impl From<Atom> for Value {
    fn from(atom: Atom) -> Self {
        Value { atoms: smallvec![atom], check: None }
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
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
        self.has_room_for(&atom) && self.insert(atom)
    }

    fn has_room_for(&self, atom: &Atom) -> bool {
        let (mut objects, mut parts) = (0, 0);
        for held in &self.atoms {
            match (held, atom) {
                _ if held.includes(atom) => return false,
                (Atom::Object(..), Atom::Object(..)) => objects += 1,
                (Atom::Data(a), Atom::Data(b)) if a.origin != b.origin => {
                    parts += usize::from(a.origin.root == b.origin.root)
                }
                _ => {}
            }
        }
        objects < MAX_OBJECTS && parts < MAX_PARTS
    }

    fn insert(&mut self, atom: Atom) -> bool {
        if let Atom::Constant(constant) = &atom {
            let alike = self
                .constants()
                .filter(|it| std::mem::discriminant(*it) == std::mem::discriminant(constant));
            // A counter would otherwise grow for as long as its loop is gone round.
            if alike.count() >= if constant.as_number().is_some() { 1 } else { MAX_TEXTS } {
                return self.add(Atom::Plain);
            }
        }
        self.atoms.retain(|it| !atom.includes(it));
        if self.atoms.len() >= MAX_ATOMS {
            let spare =
                self.atoms.iter().rposition(|it| !it.is_source()).filter(|_| atom.is_source());
            let Some(spare) = spare else { return false };
            self.atoms.remove(spare);
        }
        self.atoms.push(atom);
        true
    }

    /// Whether that changed anything.
    pub(super) fn join(&mut self, other: &Value) -> bool {
        if self.is_empty() {
            self.clone_from(other);
            return !other.is_empty();
        }
        let mut changed = false;
        if !other.is_empty() && (self.check.is_some() || other.check.is_some()) {
            let (own, shared) = (Check::of(self), Check::of(self).meet(&Check::of(other)));
            changed = shared != own;
            self.check = Some(Rc::new(shared));
        }
        for atom in &other.atoms {
            changed |= self.has_room_for(atom) && self.insert(atom.clone());
        }
        changed
    }

    pub(super) fn includes(&self, other: &Value) -> bool {
        self.check == other.check
            && other.atoms.iter().all(|atom| self.atoms.iter().any(|it| it.includes(atom)))
    }

    pub(super) fn joined(mut self, other: &Value) -> Self {
        self.join(other);
        self
    }

    pub(super) fn constant(&self) -> Option<&Constant> {
        match &*self.atoms {
            [Atom::Constant(constant)] => Some(constant),
            _ => None,
        }
    }

    pub(super) fn text(&self) -> Option<&str> {
        self.constant()?.as_text()
    }

    pub(super) fn constants(&self) -> impl Iterator<Item = &Constant> {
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
            Atom::Constant(constant) => Some(is_truthy(constant)),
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

pub(super) fn is_truthy(constant: &Constant) -> bool {
    match constant {
        Constant::Boolean(truth) => *truth,
        Constant::Number(number) => *number != 0.0,
        Constant::Text(text) => !text.is_empty(),
        _ => false,
    }
}
