//! The functions that a `where` clause can call.

mod access;
mod addresses;
mod asynchrony;
mod calls;
mod checks;
mod commands;
mod companions;
mod comparisons;
mod complexity;
mod configuration;
mod control;
mod deprecation;
mod durations;
mod graph;
mod locks;
mod loops;
mod packages;
mod pasting;
mod prototypes;
mod regexes;
mod releases;
mod routes;
mod syntax;
mod text;
mod transactions;
mod values;
mod xml;

use std::collections::BTreeMap;
use std::sync::Arc;

use ocr_analysis::{CHECKS, Languages};
use ocr_uast::{Constraint, ConstraintFn};

pub(crate) use self::checks::fault_at;
use crate::pattern::Callable;

const BUILT_IN: &[&[ConstraintFn]] = &[
    access::ALL,
    addresses::ALL,
    asynchrony::ALL,
    calls::ALL,
    commands::ALL,
    companions::ALL,
    comparisons::ALL,
    complexity::ALL,
    configuration::ALL,
    control::ALL,
    deprecation::ALL,
    durations::ALL,
    graph::ALL,
    locks::ALL,
    loops::ALL,
    packages::ALL,
    pasting::ALL,
    prototypes::ALL,
    regexes::ALL,
    releases::ALL,
    routes::ALL,
    syntax::ALL,
    text::ALL,
    transactions::ALL,
    values::ALL,
    xml::ALL,
];

pub(crate) struct Registry {
    functions: BTreeMap<String, Callable>,
}

impl Registry {
    pub(crate) fn new(languages: &Languages, hosts: &[Arc<dyn Constraint>]) -> Self {
        let mut functions: BTreeMap<String, Callable> = BTreeMap::new();
        let built_in =
            BUILT_IN.iter().copied().flatten().map(|&it| Arc::new(it) as Arc<dyn Constraint>);
        for (at, check) in CHECKS.iter().enumerate() {
            let callable = functions.entry(check.name.to_owned()).or_default();
            callable.shared = Some(Arc::new(checks::Verdict(at)));
            callable.check = Some(at);
        }
        for function in built_in.chain(hosts.iter().cloned()) {
            let callable = functions.entry(function.name().to_owned()).or_default();
            (callable.shared, callable.check) = (Some(function), None);
        }
        for language in languages.iter() {
            for function in language.adapter().constraints() {
                let callable = functions.entry(function.name().to_owned()).or_default();
                callable.check = None;
                callable.by_language.push((language.name(), function));
            }
        }
        Registry { functions }
    }

    /// The function, and one version of it whose parameters stand for all.
    pub(crate) fn get(&self, name: &str) -> Option<(&Callable, &dyn Constraint)> {
        let callable = self.functions.get(name)?;
        let any = callable.shared.as_ref().or(callable.by_language.first().map(|(_, it)| it))?;
        Some((callable, &**any))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.functions.keys().map(String::as_str)
    }
}
