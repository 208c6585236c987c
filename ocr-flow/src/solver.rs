//! Brings each cycle of calls to a fixed point, with the same result wherever it was entered.
//!
//! A summary that is asked for while it is being worked out gets an estimate, at first "it does
//! nothing". Those who read an estimate run again when it grows. A cycle is always worked out from
//! its smallest member, and no member is shared before all have settled.
//!
//! A cycle that takes too much work is given up, and so is every task that leads into it. That too
//! is the same wherever it was entered.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use ocr_index::CodeId;
use rustc_hash::FxHashMap;

use crate::taint::{Context, Summary};

/// After this many runs of a function, only more taint is news to its readers.
const EXACT_RUNS: u32 = 3;
const MAX_RUNS: u32 = 24;
/// How many entries the summaries of the open tasks may list, over all their runs.
const MAX_WORK: usize = 200_000;
/// A run counts by its steps too, since a small summary may be costly to work out.
const STEPS_PER_ENTRY: u64 = 1000;
/// A chain of calls may be as long as it likes: the stack grows when this little is left.
const STACK_RESERVE: usize = 1 << 20;
const STACK_GROWTH: usize = 16 << 20;

pub(crate) type Task = (CodeId, Context);

/// Where summaries come from, and where the settled ones go.
pub(crate) trait Work {
    fn settled(&self, task: &Task) -> Option<Arc<Summary>>;
    fn run(&self, task: &Task, was_widened: bool) -> Summary;
    fn publish(&self, summaries: Vec<(Task, Arc<Summary>)>);
}

/// One thread's tasks that have not settled, in the order in which they began.
#[derive(Default)]
pub(crate) struct Solver(RefCell<Open>);

#[derive(Default)]
struct Open {
    members: Vec<Member>,
    places: FxHashMap<Task, usize>,
    /// Each running member, and the earliest one whose estimate it rests on.
    running: Vec<(usize, usize)>,
    /// The members that have read an estimate which has grown since.
    outdated: BTreeSet<usize>,
    /// That of all members.
    work: usize,
    /// They lead into a cycle that is too large.
    is_overgrown: bool,
}

struct Member {
    task: Task,
    estimate: Arc<Summary>,
    readers: BTreeSet<usize>,
    runs: u32,
    most_taint: usize,
    work: usize,
    /// It had news for its readers when its runs were used up.
    is_cut: bool,
}

impl Solver {
    pub(crate) fn summary(&self, task: &Task, work: &dyn Work) -> Arc<Summary> {
        loop {
            let open = self.0.borrow().places.get(task).copied();
            if let Some(place) = open {
                return self.0.borrow_mut().read(place);
            }
            if let Some(summary) = work.settled(task) {
                let open = &mut *self.0.borrow_mut();
                open.is_overgrown |= summary.is_overgrown && !open.members.is_empty();
                return summary;
            }
            if self.0.borrow().is_overgrown {
                return Arc::default();
            }
            stacker::maybe_grow(STACK_RESERVE, STACK_GROWTH, || self.solve(task, work));
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.0.borrow().members.is_empty()
    }

    /// Afterwards `task` is settled, or waits on an earlier member, or a smaller task has settled.
    fn solve(&self, task: &Task, work: &dyn Work) {
        let root = self.0.borrow_mut().begin(task);
        let (mut next, mut compared, mut smaller) = (Some(root), root, None);
        while let Some(place) = next {
            let earliest = self.run(place, work);
            let open = &mut *self.0.borrow_mut();
            if open.is_overgrown {
                return work.publish(open.give_up(root));
            }
            if earliest < root {
                return open.rest_on(earliest);
            }
            let newcomers = open.members[compared..].iter().map(|it| &it.task);
            smaller = newcomers.min().filter(|it| *it < task).cloned();
            if smaller.is_some() {
                break;
            }
            compared = open.members.len();
            // In sweeps from callees to callers, so that one with many callees runs once for all their news.
            let in_this_sweep = open.outdated.range(root..place).next_back();
            next = in_this_sweep.or_else(|| open.outdated.range(root..).next_back()).copied();
        }
        let cycle = self.0.borrow_mut().end(root);
        match smaller {
            Some(it) => stacker::maybe_grow(STACK_RESERVE, STACK_GROWTH, || self.solve(&it, work)),
            None => work.publish(cycle),
        }
    }

    /// Gives the earliest member that the run rested on.
    fn run(&self, place: usize, work: &dyn Work) -> usize {
        let (task, was_widened) = self.0.borrow_mut().start_run(place);
        let summary = work.run(&task, was_widened);
        let open = &mut *self.0.borrow_mut();
        open.revise(place, summary);
        open.running.pop().map_or(place, |(_, earliest)| earliest)
    }
}

impl Open {
    fn begin(&mut self, task: &Task) -> usize {
        self.places.insert(task.clone(), self.members.len());
        self.members.push(Member {
            task: task.clone(),
            estimate: Arc::new(Summary::estimate()),
            readers: BTreeSet::new(),
            runs: 0,
            most_taint: 0,
            work: 0,
            is_cut: false,
        });
        self.members.len() - 1
    }

    fn start_run(&mut self, place: usize) -> (Task, bool) {
        self.outdated.remove(&place);
        self.running.push((place, place));
        let member = &self.members[place];
        (member.task.clone(), member.estimate.is_widened)
    }

    fn end(&mut self, root: usize) -> Vec<(Task, Arc<Summary>)> {
        let cycle = self.members.split_off(root);
        self.outdated.split_off(&root);
        self.work -= cycle.iter().map(|it| it.work).sum::<usize>();
        // What one member could not tell, any other may lack.
        let cut = cycle.iter().find(|it| it.is_cut).map(|it| it.task.0);
        let finish = |mut member: Member| {
            self.places.remove(&member.task);
            let summary = Arc::make_mut(&mut member.estimate);
            (summary.is_estimate, summary.cut) = (false, cut.or(summary.cut));
            (member.task, member.estimate)
        };
        cycle.into_iter().map(finish).collect()
    }

    fn give_up(&mut self, root: usize) -> Vec<(Task, Arc<Summary>)> {
        let overgrown = Arc::new(Summary::overgrown());
        let tasks =
            self.end(root).into_iter().map(|(task, _)| (task, Arc::clone(&overgrown))).collect();
        self.is_overgrown = root > 0;
        tasks
    }

    fn rest_on(&mut self, place: usize) {
        if let Some((_, earliest)) = self.running.last_mut() {
            *earliest = place.min(*earliest);
        }
    }

    fn read(&mut self, place: usize) -> Arc<Summary> {
        self.rest_on(place);
        let member = &mut self.members[place];
        member.readers.extend(self.running.last().map(|(reader, _)| *reader));
        Arc::clone(&member.estimate)
    }

    fn revise(&mut self, place: usize, mut summary: Summary) {
        let member = &mut self.members[place];
        summary.is_estimate = true;
        let work = summary.entries() + (summary.steps / STEPS_PER_ENTRY) as usize;
        member.work += work;
        self.work += work;
        self.is_overgrown |= self.work > MAX_WORK && self.running.len() < self.places.len();
        if summary.is_widened && !member.estimate.is_widened {
            member.most_taint = 0;
        }
        let taint = summary.taint();
        let is_news = taint > member.most_taint
            || member.runs < EXACT_RUNS && summary.size() != member.estimate.size();
        (member.runs, member.most_taint) = (member.runs + 1, taint.max(member.most_taint));
        match is_news {
            true if member.runs >= MAX_RUNS => member.is_cut = true,
            true => self.outdated.extend(std::mem::take(&mut member.readers)),
            false => {}
        }
        member.estimate = Arc::new(summary);
    }
}
