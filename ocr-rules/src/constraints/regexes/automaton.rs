//! A pattern as the states that a backtracking engine goes through: one for each character in it.

use fancy_regex::{Assertion, Expr};
use regex_syntax::hir::{Class, HirKind};

/// The search for two ways through a loop costs the square of this, and more.
const MAX_STATES: usize = 160;
/// A loop with a bound this high backtracks as one without.
const MIN_ROUNDS_OF_A_LOOP: usize = 20;

/// Bit `n` is the ASCII character `n`. Nearly every slow input can be spelt with those.
pub(super) type Characters = u128;

/// Whether a match must start where the text does, and end where it does.
#[derive(Clone, Copy)]
pub(super) struct Anchors {
    pub(super) start: bool,
    pub(super) end: bool,
}

impl Anchors {
    pub(super) const NONE: Anchors = Anchors { start: false, end: false };
}

#[derive(Default)]
pub(super) struct Automaton {
    pub(super) characters: Vec<Characters>,
    /// A state stands here twice if the pattern has two ways to it, as in `(a*)*`.
    pub(super) next: Vec<Vec<usize>>,
    /// Where an attempt at any place in the text begins. Empty if it is anchored.
    pub(super) searched: Vec<usize>,
    /// The states after which the match succeeds, whatever follows.
    pub(super) accepting: Vec<usize>,
    /// Those after which it succeeds if the text ends.
    pub(super) last: Vec<usize>,
}

/// A part of a pattern. A state is *free* if no assertion stands between it and the part's edge.
#[derive(Clone, Default)]
struct Part {
    first: Vec<(usize, bool)>,
    last: Vec<(usize, bool)>,
    /// `Some` if it can match nothing, and `Some(true)` if it always can.
    empty: Option<bool>,
}

impl Part {
    fn nothing(is_free: bool) -> Self {
        Part { empty: Some(is_free), ..Part::default() }
    }
}

impl Automaton {
    /// `None` for a pattern that is too large, cannot be read, or keeps the engine from backtracking.
    pub(super) fn new(pattern: &str, anchors: Anchors) -> Option<Self> {
        let mut automaton = Automaton::default();
        let whole = automaton.add(&Expr::parse_tree(pattern).ok()?.expr)?;
        let free = |ends: &[(usize, bool)], is_anchored: bool| {
            ends.iter().filter(|it| it.1 && !is_anchored).map(|it| it.0).collect()
        };
        automaton.searched = free(&whole.first, anchors.start);
        automaton.accepting = free(&whole.last, anchors.end);
        automaton.last = whole.last.iter().map(|it| it.0).collect();
        Some(automaton)
    }

    fn add(&mut self, expression: &Expr) -> Option<Part> {
        match expression {
            Expr::Empty | Expr::KeepOut => Some(Part::nothing(true)),
            Expr::Assertion(Assertion::WordBoundary) => Some(Part::nothing(true)),
            Expr::Assertion(_) => Some(Part::nothing(false)),
            Expr::Any { newline, .. } => self.state(if *newline { !0 } else { !(1 << b'\n') }),
            Expr::Literal { val, .. } => val.chars().try_fold(Part::nothing(true), |before, it| {
                let next = self.state(1_u128.checked_shl(it.into()).unwrap_or(0))?;
                Some(self.join(before, next))
            }),
            Expr::Delegate { inner, .. } => self.state(class(inner)?),
            Expr::Concat(parts) => parts.iter().try_fold(Part::nothing(true), |before, it| {
                let next = self.add(it)?;
                Some(self.join(before, next))
            }),
            Expr::Alt(choices) => choices.iter().try_fold(Part::default(), |mut all, it| {
                let choice = self.add(it)?;
                all.first.extend(choice.first);
                all.last.extend(choice.last);
                Some(Part { empty: all.empty.max(choice.empty), ..all })
            }),
            Expr::Group(inner) => self.add(inner),
            Expr::Repeat { child, lo, hi, .. } => self.repeat(child, *lo, *hi),
            // What these let through is not known, so no way leads through them.
            Expr::LookAround(..) | Expr::Backref { .. } => self.state(0),
            _ => None,
        }
    }

    fn state(&mut self, characters: Characters) -> Option<Part> {
        let ends = vec![(self.characters.len(), true)];
        self.characters.push(characters);
        self.next.push(Vec::new());
        (self.next.len() <= MAX_STATES).then(|| Part {
            first: ends.clone(),
            last: ends,
            empty: None,
        })
    }

    /// An assertion between two characters mostly fails, so no step leads over one.
    fn link(&mut self, from: &Part, to: &Part) {
        for (state, _) in from.last.iter().filter(|it| it.1) {
            self.next[*state].extend(to.first.iter().filter(|it| it.1).map(|it| it.0));
        }
    }

    fn join(&mut self, before: Part, after: Part) -> Part {
        self.link(&before, &after);
        let through = |ends: &[(usize, bool)], empty: Option<bool>| {
            Vec::from_iter(ends.iter().filter_map(|it| Some((it.0, empty? && it.1))))
        };
        Part {
            first: [before.first.clone(), through(&after.first, before.empty)].concat(),
            last: [after.last.clone(), through(&before.last, after.empty)].concat(),
            empty: before.empty.zip(after.empty).map(|(a, b)| a && b),
        }
    }

    fn repeat(&mut self, inner: &Expr, least: usize, most: usize) -> Option<Part> {
        let is_loop = most >= MIN_ROUNDS_OF_A_LOOP && most > least;
        let mut whole = Part::nothing(true);
        for round in 0..if is_loop { least.max(1) } else { most }.min(MAX_STATES) {
            let mut part = self.add(inner)?;
            if is_loop && round + 1 >= least {
                self.link(&part, &part);
            }
            if round >= least {
                part.empty = Some(true);
            }
            whole = self.join(whole, part);
            // Further optional rounds would count as ways that the engine does not try.
            if round >= least {
                break;
            }
        }
        Some(whole)
    }
}

fn class(written: &str) -> Option<Characters> {
    let bits = |start: u32, end: u32| (start..=end.min(127)).fold(0, |all, it| all | 1 << it);
    Some(match regex_syntax::parse(written).ok()?.into_kind() {
        HirKind::Class(Class::Unicode(class)) => {
            class.iter().fold(0, |all, it| all | bits(it.start().into(), it.end().into()))
        }
        HirKind::Literal(literal) => {
            literal.0.first().map_or(0, |it| bits((*it).into(), (*it).into()))
        }
        _ => 0,
    })
}
