//! Runs one function's blocks until their states stop changing.

use std::collections::BTreeSet;

use ocr_index::CodeId;
use ocr_ir::{BlockId, Exit, Op, THROWN};

use super::context::Context;
use super::run::Run;
use super::state::State;
use super::summary::Summary;
use super::value::Value;
use super::world::World;
use crate::marks::TaintOptions;

pub(crate) fn summarize(
    world: &dyn World,
    options: &TaintOptions,
    id: CodeId,
    context: &Context,
    was_widened: bool,
) -> Summary {
    let code = world.code(id);
    let mut ranks = vec![0; code.body.blocks.len()];
    code.body.order.iter().enumerate().for_each(|(rank, block)| ranks[*block] = rank);
    let mut sweep = Sweep {
        run: Run::new(world, options, id, &code, context),
        entries: vec![None; ranks.len()],
        ranks,
        stale: BTreeSet::new(),
    };
    let (mut exit, mut next) = (None, 0);
    if !code.body.order.is_empty() {
        sweep.enter(0, &State::default());
    }
    while sweep.run.spend(1)
        && let Some(&rank) = sweep.stale.range(next..).next().or(sweep.stale.first())
    {
        sweep.stale.remove(&rank);
        exit = sweep.block(code.body.order[rank]).or(exit);
        next = rank + 1;
    }
    let is_cut = code.body.is_cut || !sweep.run.spend(0);
    let mut summary = sweep.run.finish(exit, was_widened);
    // Code that is left out matters only where there is taint to follow.
    if is_cut && (context.interest.has_taint() || code.marks.values().any(|it| it.sources != 0)) {
        summary.cut = Some(id);
    }
    summary
}

struct Sweep<'r> {
    run: Run<'r>,
    entries: Vec<Option<State>>,
    /// Each block's place in the order of the source.
    ranks: Vec<usize>,
    /// The ranks of the blocks whose entry has changed since they last ran.
    stale: BTreeSet<usize>,
}

impl Sweep<'_> {
    fn enter(&mut self, block: BlockId, state: &State) {
        let is_news = match &mut self.entries[block] {
            Some(entry) => entry.join(state, self.run.body.variables),
            entry => entry.replace(state.clone()).is_none(),
        };
        if is_news {
            self.stale.insert(self.ranks[block]);
        }
    }

    fn raise(&mut self, handler: Option<BlockId>, error: &Value) {
        match handler {
            Some(handler) => {
                let mut state = self.run.state.clone();
                state.set(THROWN.0, error.clone());
                self.enter(handler, &state);
            }
            None => _ = self.run.summary.thrown.join(error),
        }
    }

    /// Gives the state and the result, if the block returns.
    fn block(&mut self, id: BlockId) -> Option<(State, Value)> {
        self.run.state = self.entries[id].clone()?;
        let body = self.run.body;
        let block = &body.blocks[id];
        let mut raised_from: Option<State> = None;
        for position in block.instructions.clone() {
            let op = &body.instructions[position].op;
            self.run.position = position;
            if block.handler.is_some()
                && matches!(op, Op::Call(_) | Op::Load(..) | Op::Binary(..))
                && !raised_from.as_ref().is_some_and(|state| state.is_copy_of(&self.run.state))
            {
                raised_from = Some(self.run.state.clone());
                self.raise(block.handler, &Value::plain());
            }
            self.run.temps[position] = self.run.execute(op);
            let thrown = std::mem::take(&mut self.run.thrown);
            if !thrown.is_empty() {
                self.raise(block.handler, &thrown);
            }
            self.run.spend(1).then_some(())?;
        }
        match block.exit {
            Exit::Jump(target) => self.enter(target, &self.run.state.clone()),
            Exit::Branch { test, targets, .. } => self.branch(&self.run.temp(test), targets),
            Exit::Throw { error, .. } => {
                let error = self.run.temp(error);
                let error = if block.handler.is_some() { error } else { self.run.derive(&error) };
                self.raise(block.handler, &error);
            }
            Exit::Return(value) => return Some((self.run.state.clone(), self.run.temp(value))),
            Exit::Stop => {}
        }
        None
    }

    fn branch(&mut self, test: &Value, targets: [BlockId; 2]) {
        self.run.demand(test);
        for (side, target) in targets.into_iter().enumerate() {
            if test.truth() != Some(side == 0) {
                let mut state = self.run.state.clone();
                test.check.iter().flat_map(|it| &it.0[side]).for_each(|facts| state.assume(facts));
                self.enter(target, &state);
            }
        }
    }
}
