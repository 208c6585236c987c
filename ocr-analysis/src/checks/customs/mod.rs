//! A new call that treats its result unlike the project's other calls of the same function.
//!
//! No type is needed. If the others await it, return it, check its error or test it for null, the
//! project has said what the result is.

mod handling;
mod peers;

use ocr_uast::fault::Fault;
use ocr_uast::{Kind, Node, Role, Semantics};

use rustc_hash::FxHashSet;

use self::handling::Verdict;
use super::file::File;
use super::syntax::{called, is_commented};

/// So many calls that keep a custom make it one. One is enough if the function's own code agrees.
const MIN_KEEPING: usize = 3;

struct Custom {
    /// Whether a call keeps the custom, breaks it, or shows nothing.
    judge: for<'a> fn(&File<'_, 'a>, Node<'a>) -> Option<Verdict<'a>>,
    /// What else has to hold for the new call.
    matters: for<'a> fn(&File<'_, 'a>, Node<'a>) -> bool,
    /// Whether the function's declaration shows the same.
    is_declared: for<'a> fn(&File<'_, 'a>, Node<'a>) -> bool,
    /// How many calls keep it for each other one that breaks it.
    majority: usize,
    lapse: &'static str,
    kept: &'static str,
}

pub(super) fn unawaited<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let custom = Custom {
        judge: handling::awaiting,
        matters: handling::can_await,
        is_declared: peers::are_declared_async,
        majority: 8,
        lapse: "is not awaited",
        kept: "await it",
    };
    custom.broken_in(file)
}

pub(super) fn unreturned<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let lapse = "reports a failure, and the code goes on";
    Custom {
        judge: handling::leaving,
        matters: handling::refuses,
        is_declared: |_, _| false,
        majority: 8,
        lapse,
        kept: "leave the function with it",
    }
    .broken_in(file)
}

pub(super) fn unchecked_errors<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let lapse = "can fail, and its error is thrown away";
    Custom {
        judge: handling::checking,
        matters: handling::can_report,
        is_declared: |_, call| call.role() == Role::Item,
        majority: 8,
        lapse,
        kept: "check it",
    }
    .broken_in(file)
}

pub(super) fn untested<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let lapse = "may find nothing, and its result is used with no test";
    Custom {
        judge: handling::testing,
        matters: handling::may_find_nothing,
        is_declared: |file, call| file.resolver.target(call).is_some(),
        majority: 2,
        lapse,
        kept: "test it first",
    }
    .broken_in(file)
}

impl Custom {
    fn broken_in<'a>(&self, file: &File<'_, 'a>) -> Vec<Fault<'a>> {
        let (path, lines) = (file.resolver.path(file.root), file.root.tree().lines());
        let Some(own) = file.analyzer.changed_files().iter().find(|it| it.path == path) else {
            return Vec::new();
        };
        let is_added = |call: Node<'a>| {
            let name = call.callee().map_or(call.span(), Node::text_span);
            file.root.contains(call)
                && own.added_lines.binary_search(&lines.line(name.start)).is_ok()
                && !own
                    .deleted_text
                    .contains(&format!("{}(", call.callee().unwrap_or(call).source()))
        };
        let fault = |call: Node<'a>| {
            let Verdict::Breaks(place) = (self.judge)(file, call)? else { return None };
            let is_meant = call.role() == Role::Item && is_commented(call);
            let peers = (!is_meant && (self.matters)(file, call)).then(|| peers::of(file, call))?;
            let judged = peers
                .into_iter()
                .filter(|it| !is_added(*it))
                .filter_map(|it| Some((it, (self.judge)(file, it)?)));
            let (keeping, breaking): (Vec<_>, Vec<_>) =
                judged.partition(|it| it.1 == Verdict::Keeps);
            let explanation = format!(
                "`{}` {}; other calls {} ({} of {})",
                called(call),
                self.lapse,
                self.kept,
                keeping.len(),
                keeping.len() + breaking.len()
            );
            let fault = Fault::new(place, explanation)
                .citing(keeping.iter().map(|it| it.0), "one of those calls");
            let fault = if place == call {
                fault
            } else {
                fault.step(call, "the result comes from here").step(place, "it is used")
            };
            let least = if (self.is_declared)(file, call) { 1 } else { MIN_KEEPING };
            (keeping.len() >= least.max(self.majority * breaking.len()))
                .then(|| fault.guessed(true))
        };
        // One comment in a file is enough for one function.
        let mut reported = FxHashSet::default();
        let calls =
            file.all(Kind::FunctionCall).chain(file.all(Kind::New)).filter(|it| is_added(*it));
        calls
            .filter_map(|call| {
                (!reported.contains(called(call)))
                    .then(|| fault(call))?
                    .inspect(|_| _ = reported.insert(called(call)))
            })
            .collect()
    }
}
