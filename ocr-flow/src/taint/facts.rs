//! What tests have shown to be harmless.

use super::origin::Origin;
use crate::marks::Rules;

/// A fact that is left out leaves its data tainted.
const MAX_FACTS: usize = 32;

/// Data that is harmless, each for some rules.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Facts(pub(super) Vec<(Origin, Rules)>);

impl Facts {
    pub(super) fn harmless_for(&self, origin: &Origin) -> Rules {
        self.0.iter().filter(|(it, _)| it.covers(origin)).fold(0, |all, (_, rules)| all | rules)
    }

    pub(super) fn extend(&mut self, more: &Facts) {
        for (origin, rules) in &more.0 {
            if rules & !self.harmless_for(origin) != 0 && self.0.len() < MAX_FACTS {
                self.0.push((origin.clone(), *rules));
            }
        }
    }

    /// What holds on both of two paths.
    pub(super) fn meet(&self, other: &Facts) -> Facts {
        let shared = self
            .0
            .iter()
            .map(|(origin, rules)| (origin.clone(), rules & other.harmless_for(origin)));
        Facts(shared.filter(|(_, rules)| *rules != 0).collect())
    }
}

/// What holds if a value is false, and if it is true. `None` where it cannot be.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Check(pub(super) [Option<Facts>; 2]);

impl Check {
    pub(super) fn meet(&self, other: &Check) -> Check {
        Check([0, 1].map(|side| match (&self.0[side], &other.0[side]) {
            (Some(own), Some(others)) => Some(own.meet(others)),
            (own, others) => own.clone().or_else(|| others.clone()),
        }))
    }
}
