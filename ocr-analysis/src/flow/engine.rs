//! Finds the flows that start in one file. Callees are summed up first, as they are needed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ocr_index::Resolver;
use ocr_uast::{Node, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::IDLE_DEPTH;
use super::ir::{self, Body};
use super::taint::{self, Context, Interest, Summary};
use super::{Marker, Site, TaintOptions};
use crate::flow::Sites;

const MAX_CALL_DEPTH: usize = 64;
/// A step costs one more with every so many nested calls. A search that is both deep and wide has
/// left the application for a framework's insides.
const CALLS_PER_PRICE_RISE: usize = 4;
/// How often a cycle of calls is gone round.
const MAX_ROUNDS: usize = 4;
/// How often a function may wait on itself with other callbacks or constants.
const MAX_REENTRIES: usize = 3;

type Task = (Site, Context);

/// One thread's flow analysis. Use a new one for each file, as with a [`Resolver`].
pub struct FlowEngine<'e, 'a> {
    pub(super) resolver: &'e Resolver<'a>,
    marker: &'e dyn Marker<'a>,
    pub(super) options: &'e TaintOptions,
    sourced: RefCell<FxHashMap<Node<'a>, bool>>,
    bodies: RefCell<FxHashMap<Node<'a>, Rc<Body<'a>>>>,
    implementations: RefCell<FxHashMap<Node<'a>, Vec<Node<'a>>>>,
    summaries: RefCell<Summaries>,
    yielding: RefCell<FxHashSet<Node<'a>>>,
    pub(super) may_guess: Cell<bool>,
    steps_left: Cell<u64>,
    /// What one step costs in the running function.
    step_price: Cell<u64>,
    /// The first function that a limit cut short.
    cut: Cell<Option<Node<'a>>>,
}

#[derive(Default)]
struct Summaries {
    /// With each, the lowest task on the stack that it rests on, if any.
    known: FxHashMap<Task, (Rc<Summary>, usize)>,
    /// What the last round of a cycle gave.
    estimates: FxHashMap<Task, Rc<Summary>>,
    /// The known ones that rest on an estimate.
    provisional: Vec<Task>,
    /// The running tasks, each with the lowest one that it has come back to.
    stack: Vec<(Task, usize)>,
}

impl Summaries {
    fn rest_on(&mut self, depth: usize) {
        if let Some((_, lowest)) = self.stack.last_mut() {
            *lowest = depth.min(*lowest);
        }
    }
}

impl<'e, 'a> FlowEngine<'e, 'a> {
    /// An engine for up to 64 taint rules.
    pub fn new(
        analyzer: &'e crate::Analyzer<'a>,
        marker: &'e dyn Marker<'a>,
        options: &'e TaintOptions,
    ) -> Self {
        FlowEngine {
            resolver: &analyzer.resolver,
            marker,
            options,
            sourced: RefCell::default(),
            bodies: RefCell::default(),
            implementations: RefCell::default(),
            summaries: RefCell::default(),
            yielding: RefCell::default(),
            may_guess: Cell::new(true),
            steps_left: Cell::new(0),
            step_price: Cell::new(1),
            cut: Cell::new(None),
        }
    }

    /// The first function that was too large or too deep to be followed in full.
    pub fn cut_short(&self) -> Option<Node<'a>> {
        self.cut.get()
    }

    pub(super) fn is_test(&self, function: Node<'a>) -> bool {
        self.resolver.is_test(function.child(Role::Body).unwrap_or(function))
    }

    pub(super) fn note_limit(&self, function: Node<'a>) {
        self.cut.set(self.cut.get().or(Some(function)));
    }

    pub(super) fn allow(&self, steps: u64) {
        self.steps_left.set(steps);
    }

    /// Notes that a function hands out a source, and says whether that is news.
    pub(super) fn note_yield(&self, function: Node<'a>) -> bool {
        self.yielding.borrow_mut().insert(function)
    }

    pub(super) fn has_yielding(&self) -> bool {
        !self.yielding.borrow().is_empty()
    }

    pub(super) fn yields_source(&self, function: Node<'a>) -> bool {
        self.yielding.borrow().contains(&function)
    }

    /// Drops a function's summaries, which may have passed over a call that now matters.
    pub(super) fn forget(&self, function: Node<'a>) {
        let site = self.resolver.site(function);
        let known = &mut self.summaries.borrow_mut().known;
        for depth in 0..=IDLE_DEPTH {
            known.remove(&(site, Context::new(Interest::idle(depth))));
        }
    }

    pub(super) fn may_go_on(&self, node: Node<'a>) -> bool {
        if !self.spend(1) {
            self.note_limit(node);
        }
        self.spend(0)
    }

    /// `false` once the allowed steps are used up.
    pub(super) fn spend(&self, steps: u64) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps * self.step_price.get()));
        self.steps_left.get() > 0
    }

    pub(super) fn has_sources(&self, function: Node<'a>) -> bool {
        *self
            .sourced
            .borrow_mut()
            .entry(function)
            .or_insert_with(|| self.marker.has_sources(function, self.resolver))
    }

    pub(super) fn body(&self, function: Node<'a>) -> Rc<Body<'a>> {
        let lower = || {
            let marks = self.marker.marks(function, self.resolver).into_iter().collect();
            Rc::new(ir::lower(self.resolver, function, &marks, !self.options.any_value))
        };
        Rc::clone(self.bodies.borrow_mut().entry(function).or_insert_with(lower))
    }

    pub(super) fn implementations(&self, method: Node<'a>) -> Vec<Node<'a>> {
        let mut known = self.implementations.borrow_mut();
        let search = || {
            let (found, is_complete) = self.resolver.implementations(method);
            if !is_complete {
                self.note_limit(method);
            }
            found
        };
        known.entry(method).or_insert_with(search).clone()
    }

    pub(super) fn namesakes(&self, callee: Node<'a>) -> Vec<Node<'a>> {
        let mut known = self.implementations.borrow_mut();
        known.entry(callee).or_insert_with(|| self.resolver.namesakes(callee)).clone()
    }

    pub(super) fn summary(&self, function: Node<'a>, context: Context) -> Rc<Summary> {
        let mut task = (self.resolver.site(function), context);
        let mut all = self.summaries.borrow_mut();
        if all.stack.iter().filter(|(it, _)| it.0 == task.0).count() >= MAX_REENTRIES {
            task.1.known.clear();
        }
        if let Some((summary, lowest)) = all.known.get(&task).cloned() {
            all.rest_on(lowest);
            return summary;
        }
        if let Some(depth) = all.stack.iter().position(|(it, _)| *it == task) {
            all.rest_on(depth);
            return all.estimates.get(&task).cloned().unwrap_or_default();
        }
        if all.stack.len() >= MAX_CALL_DEPTH || !self.spend(1) {
            self.note_limit(function);
            return Rc::default();
        }
        drop(all);
        self.settle(function, task)
    }

    /// Sums a function up. If it heads a cycle of calls, goes round until nothing changes.
    fn settle(&self, function: Node<'a>, task: Task) -> Rc<Summary> {
        let (depth, earlier) = {
            let all = self.summaries.borrow();
            (all.stack.len(), all.provisional.len())
        };
        for round in 1.. {
            self.summaries.borrow_mut().stack.push((task.clone(), usize::MAX));
            let price = self.step_price.replace(1 + (depth / CALLS_PER_PRICE_RISE) as u64);
            let summary = Rc::new(taint::summarize(self, function, &task.1));
            self.step_price.set(price);
            let all = &mut *self.summaries.borrow_mut();
            let lowest = all.stack.pop().map_or(usize::MAX, |(_, lowest)| lowest);
            all.known.insert(task.clone(), (Rc::clone(&summary), lowest));
            if lowest == usize::MAX {
                return summary;
            }
            all.provisional.push(task.clone());
            if lowest < depth {
                all.rest_on(lowest);
                return summary;
            }
            let cycle = all.provisional.split_off(earlier);
            let is_same = |it: &Task| {
                all.estimates.get(it).is_some_and(|old| old.size() == all.known[it].0.size())
            };
            let is_settled = round == MAX_ROUNDS || cycle.iter().all(is_same);
            for member in cycle {
                let Some((latest, _)) = all.known.remove(&member) else { continue };
                match is_settled {
                    true => drop(all.known.insert(member, (latest, usize::MAX))),
                    false => drop(all.estimates.insert(member, latest)),
                }
            }
            if is_settled {
                return summary;
            }
        }
        Rc::default()
    }
}
