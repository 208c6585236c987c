//! What a function does, as its callers see it.

use ocr_index::{CodeId, Site};
use ocr_ir::Key;

use super::cells::Holder;
use super::facts::Facts;
use super::origin::{Origin, Root};
use super::value::{Data, Value};
use crate::marks::Rules;
use crate::path::StepKind;

#[derive(Debug, Clone)]
pub(crate) struct Arrival {
    pub(super) data: Data,
    pub(super) sink: Site,
}

impl Arrival {
    pub(crate) fn rules(&self) -> Rules {
        self.data.live
    }

    pub(crate) fn sink(&self) -> Site {
        self.sink
    }

    pub(crate) fn source(&self) -> Option<Site> {
        self.data.origin.source()
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = (Site, StepKind)> {
        self.data.trace.steps().into_iter().chain([(self.sink, StepKind::Sink)])
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Summary {
    /// The sources that reach a sink in it.
    pub(crate) flows: Vec<Arrival>,
    /// The inputs that do.
    pub(crate) sinks: Vec<Arrival>,
    pub(super) returned: Value,
    pub(super) thrown: Value,
    /// The fields of its inputs, and of the objects that leave it.
    pub(super) writes: Vec<(Holder, Key, Value)>,
    /// What has been checked whenever it returns.
    pub(super) checked: Facts,
    pub(super) demands: Vec<Origin>,
    /// A function, perhaps itself, in which its taint could not be followed in full.
    pub(crate) cut: Option<CodeId>,
    /// Its cycle of calls has not settled yet.
    pub(crate) is_estimate: bool,
    /// It leads into a cycle of calls that is too large, and says nothing.
    pub(crate) is_overgrown: bool,
    /// The fields of its inputs are not told apart.
    pub(crate) is_widened: bool,
    /// Taint went into a call that its context left no depth for.
    pub(crate) is_shallow: bool,
    /// The instructions of the function and of all calls that it follows, as a measure of its cost.
    pub(crate) weight: u64,
    /// The steps of the run that gave it.
    pub(crate) steps: u64,
}

/// How a function gives its callers taint that they did not give it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Handover {
    Returned,
    /// In a field of its receiver or of an argument.
    Written,
}

impl Summary {
    /// Where the work on a cycle starts: the function does nothing.
    pub(crate) fn estimate() -> Self {
        Summary { is_estimate: true, ..Summary::default() }
    }

    pub(crate) fn overgrown() -> Self {
        Summary { is_overgrown: true, ..Summary::default() }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Value> {
        self.writes.iter().map(|(_, _, it)| it).chain([&self.returned, &self.thrown])
    }

    /// How many arrivals and possible values it lists.
    pub(crate) fn entries(&self) -> usize {
        self.sinks.len() + self.values().map(|it| it.atoms.len()).sum::<usize>()
    }

    /// How much it says, of anything.
    pub(crate) fn size(&self) -> usize {
        let atoms: usize = self.values().map(|it| it.atoms.len()).sum();
        self.taint() + atoms + self.checked.0.len() + self.demands.len()
    }

    /// How much it says of taint. That grows for as long as a cycle of calls has not settled.
    pub(crate) fn taint(&self) -> usize {
        let arrived = self.flows.iter().chain(&self.sinks).map(|it| &it.data);
        let data = arrived.chain(self.values().flat_map(Value::data)).filter(|it| it.is_tainted());
        data.map(|it| it.live.count_ones() as usize).sum()
    }

    /// How it hands out a source whose site `is_wanted` says yes to, if it does.
    pub(crate) fn handover(&self, is_wanted: &dyn Fn(Site) -> bool) -> Option<Handover> {
        let has_source = |value: &Value| {
            value.data().any(|it| {
                it.live != 0 && matches!(it.origin.root, Root::Source(site) if is_wanted(site))
            })
        };
        let mut handover =
            (has_source(&self.returned) || has_source(&self.thrown)).then_some(Handover::Returned);
        for (holder, _, _) in self.writes.iter().filter(|it| has_source(&it.2)) {
            match holder {
                Holder::Input(origin) if origin.is_global() => {}
                Holder::Input(_) => return Some(Handover::Written),
                Holder::Object(_) => handover = Some(Handover::Returned),
            }
        }
        handover
    }
}
