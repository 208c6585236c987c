//! All that is known while one function is run, in one context.

use std::cell::Cell;

use ocr_index::{CodeId, Site};
use ocr_ir::{Body, Call, Key, Op, Passing, Temp};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::cells::Cells;
use super::context::Context;
use super::origin::Root;
use super::state::State;
use super::summary::Summary;
use super::trace::Trace;
use super::value::Value;
use super::world::{Code, World};
use crate::marks::{Marks, Refinements, TaintOptions};
use crate::path::StepKind;

/// A run's own work is limited, by the size of its function. That of its callees does not count.
const STEPS: u64 = 2_000_000;
const STEPS_PER_INSTRUCTION: u64 = 500;
pub(super) const COMPARISONS_PER_STEP: u64 = 32;
const MAX_DEMANDS: usize = 6;

pub(super) type Arguments = Vec<(Passing, Value)>;

/// A sink, and the root or the variable whose parts reach it.
type Meeting = (Site, (Root, Option<Key>));

pub(super) struct Run<'r> {
    pub(super) world: &'r dyn World,
    pub(super) options: &'r TaintOptions,
    pub(super) refinements: Refinements,
    pub(super) id: CodeId,
    pub(super) body: &'r Body,
    pub(super) marks: &'r FxHashMap<u32, Marks>,
    pub(super) context: &'r Context,
    /// The instruction that is running.
    pub(super) position: usize,
    pub(super) state: State,
    pub(super) cells: Cells,
    pub(super) temps: Vec<Value>,
    /// What the running call may throw.
    pub(super) thrown: Value,
    pub(super) summary: Summary,
    /// Where the arrivals stand in the summary.
    pub(super) arrivals: FxHashMap<Meeting, SmallVec<[usize; 2]>>,
    /// The callees that count in the summary's weight.
    pub(super) followed: FxHashSet<CodeId>,
    /// It calls into its own cycle, or a function whose summary is widened.
    pub(super) may_widen: bool,
    pub(super) steps: Cell<u64>,
}

impl<'r> Run<'r> {
    pub(super) fn new(
        world: &'r dyn World,
        options: &'r TaintOptions,
        id: CodeId,
        code: &'r Code,
        context: &'r Context,
    ) -> Self {
        let length = code.body.instructions.len();
        Run {
            world,
            options,
            refinements: world.refinements(),
            id,
            body: &code.body,
            marks: &code.marks,
            context,
            position: 0,
            state: State::default(),
            cells: Cells::default(),
            temps: vec![Value::default(); length],
            thrown: Value::default(),
            summary: Summary { weight: length as u64, ..Summary::default() },
            arrivals: FxHashMap::default(),
            followed: FxHashSet::default(),
            may_widen: false,
            steps: Cell::new(0),
        }
    }

    /// `false` once the allowed steps are used up.
    pub(super) fn spend(&self, steps: u64) -> bool {
        self.steps.set(self.steps.get() + steps);
        self.steps.get() < STEPS + STEPS_PER_INSTRUCTION * self.temps.len() as u64
    }

    /// Adding to a value compares with all that it holds, so a large one costs its square.
    pub(super) fn spend_on(&self, value: &Value) {
        self.spend(value.atoms.len().pow(2) as u64 / COMPARISONS_PER_STEP);
    }

    pub(super) fn temp(&self, temp: Temp) -> Value {
        self.temps[temp.0].clone()
    }

    /// The node of the running instruction.
    pub(super) fn site(&self) -> Site {
        Site { code: self.id, offset: self.body.instructions[self.position].offset }
    }

    pub(super) fn running_call(&self) -> Option<&'r Call> {
        match &self.body.instructions[self.position].op {
            Op::Call(call) => Some(call),
            _ => None,
        }
    }

    pub(super) fn step(&self, kind: StepKind) -> Trace {
        if self.body.is_dispatch { Trace::default() } else { Trace::step(self.site(), kind) }
    }

    /// Notes that the function would be understood better if these inputs were known.
    pub(super) fn demand(&mut self, value: &Value) {
        for data in value.data().filter(|it| it.origin.is_alias() && !it.origin.is_source()) {
            let demands = &mut self.summary.demands;
            if demands.len() < MAX_DEMANDS && !demands.contains(&data.origin) {
                demands.push(data.origin.clone());
            }
        }
    }
}
