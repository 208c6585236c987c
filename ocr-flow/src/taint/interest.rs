//! Decides which calls are worth following: those that tainted data goes into, and a few more.

use ocr_index::CodeId;
use ocr_ir::{Declaration, Key};

use super::cells::Holder;
use super::context::Interest;
use super::origin::Root;
use super::run::{Arguments, Run};
use super::trace::Trace;
use super::value::{Atom, Value};

/// How many calls the taint of a `nearby-only` rule is followed into, or out of.
pub(super) const NEARBY_CALLS: u8 = 3;

/// A tainted global variable leads into a function that reads it, itself or this many calls down.
/// Without a bound, one write to a cache would have the whole program run again.
const GLOBAL_CALLS: u8 = 1;

/// With more tainted parameters all count as tainted, so that calls share their summaries.
const MAX_TAINTED_PARAMETERS: u32 = 3;

impl Run<'_> {
    pub(super) fn may_be_tainted(&self, value: &Value) -> bool {
        let mut is_tainted = false;
        self.walk(value, &|_| true, &mut |_| is_tainted = true);
        is_tainted
    }

    fn goes_far(&self, value: &Value) -> bool {
        let mut goes_far = false;
        self.walk(value, &|_| true, &mut |it| {
            goes_far |= it.live & !self.options.nearby_only != 0
                && (it.origin.is_source() || self.context.interest.distance == 0);
        });
        goes_far
    }

    /// Whether some captured variable may hold taint, and which global ones may.
    fn outer_taint(&self) -> (bool, Vec<Key>) {
        let own = &self.context.interest;
        let (mut captured, mut globals) = (own.captured, own.globals.clone());
        for (holder, key, value) in self.written_fields() {
            let variable = match holder {
                Holder::Input(origin) if origin.root == Root::Outer => {
                    origin.path.first().unwrap_or(&key)
                }
                _ => continue,
            };
            let is_tainted = || self.may_be_tainted(value);
            if matches!(variable, Key::Captured { .. }) {
                captured = captured || is_tainted();
            } else if !globals.contains(variable) && is_tainted() {
                globals.push(*variable);
            }
        }
        globals.sort();
        (captured, globals)
    }

    /// Whether `function` reads a global variable, itself or within so many `calls`.
    fn reads(&self, function: CodeId, variable: Key, calls: u8) -> bool {
        let code = self.world.code(function);
        let mentions = code.mentions();
        let further = calls.checked_sub(1);
        mentions.variables.contains(&variable)
            || further.is_some_and(|calls| {
                mentions.functions.iter().any(|it| self.reads(*it, variable, calls))
            })
    }

    /// Whether a function reads a source, itself or in a function that it calls.
    fn takes_input(&self, function: CodeId) -> bool {
        let code = self.world.code(function);
        [&function]
            .into_iter()
            .chain(&code.mentions().functions)
            .any(|it| self.world.has_sources(*it))
    }

    /// Leaves out the functions that a library is only handed, as in a table of routes. No taint
    /// goes into them here, and their own is followed from where they stand.
    pub(super) fn drop_registered(
        &self,
        callbacks: &mut Vec<CodeId>,
        receiver: Option<&Value>,
        arguments: &Arguments,
    ) {
        let is_named = |it: &CodeId| !self.world.declaration(*it).is_closure;
        if !callbacks.iter().any(is_named) || arguments.iter().any(|it| self.may_be_tainted(&it.1))
        {
            return;
        }
        // A handler serves another request, whatever earlier ones left in the router or in globals.
        let has_path = arguments.first().is_some_and(|it| self.declarations(&it.1).is_empty());
        callbacks.retain(|it| !(has_path && is_named(it) && self.takes_input(*it)));
        if !receiver.is_some_and(|it| self.may_be_tainted(it)) {
            let globals = self.outer_taint().1;
            callbacks.retain(|&it| {
                it.file() == self.id.file()
                    || !is_named(&it)
                    || globals.iter().any(|key| self.reads(it, *key, GLOBAL_CALLS))
            });
        }
    }

    /// `None` if the call is not worth following.
    pub(super) fn interest_in(
        &self,
        id: CodeId,
        function: &Declaration,
        receiver: &Value,
        parameters: &[Value],
    ) -> Option<Interest> {
        let (captured, mut globals) = self.outer_taint();
        globals.retain(|variable| {
            let given = parameters.iter().flat_map(|it| self.functions(it));
            [id].into_iter().chain(given).any(|it| self.reads(it, *variable, GLOBAL_CALLS))
        });
        let is_closure =
            |value: &Value| value.atoms.iter().any(|it| matches!(it, Atom::Declaration(_)));
        let sees_captured = || function.is_closure || parameters.iter().any(is_closure);
        let tainted = parameters.iter().enumerate().filter(|(_, it)| self.may_be_tainted(it));
        let tainted = tainted.fold(0, |all, (position, _)| all | Interest::bit(position));
        let interest = Interest {
            parameters: if tainted.count_ones() > MAX_TAINTED_PARAMETERS {
                u32::MAX
            } else {
                tainted
            },
            receiver: self.may_be_tainted(receiver),
            captured: captured && sees_captured(),
            globals,
            ..Interest::default()
        };
        let own = &self.context.interest;
        if !interest.has_taint() {
            if let Some((next, rest)) = own.towards.split_first() {
                let towards = match *next == id {
                    true => Some(rest),
                    false => (function.is_abstract || function.is_closure).then_some(&*own.towards),
                };
                if let Some(towards) = towards.map(<[_]>::to_vec) {
                    return Some(Interest { idle_depth: own.idle_depth, towards, ..interest });
                }
            }
            // A closure is part of the function that holds it.
            let idle_depth = if function.is_closure || self.body.is_dispatch {
                own.idle_depth
            } else if self.running_call().is_some_and(|it| it.is_returned) {
                // However deep a source lies, the functions that return it hand it up.
                own.idle_depth.saturating_sub(1)
            } else {
                own.idle_depth.checked_sub(1)?
            };
            return Some(Interest { idle_depth, ..interest });
        }
        let outer = (!interest.globals.is_empty() || interest.captured)
            .then(|| self.root(Root::Outer, Trace::default()));
        if parameters.iter().chain([receiver]).chain(&outer).any(|it| self.goes_far(it)) {
            return Some(Interest { idle_depth: 1, ..interest });
        }
        let distance = own.distance + u8::from(!self.body.is_dispatch);
        (distance <= NEARBY_CALLS).then_some(Interest { distance, ..interest })
    }
}
