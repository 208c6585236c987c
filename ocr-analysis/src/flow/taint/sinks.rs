//! What happens when a value arrives at a sink.

use super::heap::Holder;
use super::run::Run;
use super::summary::Arrival;
use super::trace::Trace;
use super::value::{Data, Value};
use crate::flow::{Key, Mask, Site};
use crate::shell;

const MAX_ARRIVALS: usize = 256;

impl Run<'_, '_, '_> {
    pub(super) fn sink(&mut self, value: &Value, rules: Mask, sink: Site, onward: &Trace) {
        let options = self.engine.options;
        let mut arrived = Vec::new();
        let mut collect = |value: &Value, rules: Mask, enters: &dyn Fn(Key) -> bool| {
            if rules != 0 {
                self.walk(value, enters, &mut |it| {
                    arrived.push(Data {
                        origin: it.origin.clone(),
                        live: it.live & rules,
                        trace: it.trace.then(onward),
                    })
                });
            }
        };
        collect(value, rules & options.whole_objects, &|_| true);
        let is_item = |key| matches!(key, Key::Content | Key::Index(_) | Key::Any);
        collect(value, rules & !options.whole_objects & !options.command_lines, &is_item);
        collect(value, rules & options.command_lines, &|key| key == Key::Content);
        if rules & options.command_lines != 0 {
            collect(&self.executed_items(value), rules & options.command_lines, &|key| {
                key == Key::Content
            });
        }
        arrived.into_iter().for_each(|data| self.arrive(Arrival { data, sink }));
    }

    /// The program of a command line, and whatever a shell is told to run.
    fn executed_items(&self, list: &Value) -> Value {
        let holders: Vec<_> = list.atoms.iter().filter_map(Holder::of).collect();
        let items = || holders.iter().flat_map(|it| self.fields(it));
        let is_flag = |value: &Value| {
            value.constants().any(|it| it.as_text().is_some_and(shell::is_script_flag))
        };
        let is_other_program = |key: Key| {
            let before = items().find(|(it, _)| matches!((*it, key), (Key::Index(at), Key::Index(flag)) if at + 1 == flag));
            before.and_then(|(_, it)| it.text()).is_some_and(|it| !shell::may_run_scripts(it))
        };
        let flag = items()
            .filter(|(_, value)| is_flag(value))
            .map(|(key, _)| key)
            .min()
            .filter(|it| !is_other_program(*it));
        let is_executed = |key: Key| match (key, flag) {
            (Key::Index(0), _) | (Key::Any, Some(_)) | (Key::Index(_), Some(Key::Any)) => true,
            (Key::Index(at), Some(Key::Index(flag))) => at == flag + 1,
            _ => false,
        };
        items()
            .filter(|(key, _)| is_executed(*key))
            .fold(Value::default(), |all, (_, it)| all.joined(it))
    }

    pub(super) fn arrive(&mut self, mut arrival: Arrival) {
        let origin = &arrival.data.origin;
        if origin.is_source() && !origin.path.contains(&Key::Joined) {
            arrival.data.live &= !self.engine.options.assembled_only;
        }
        let known =
            if origin.is_source() { &mut self.summary.flows } else { &mut self.summary.sinks };
        for other in known.iter().filter(|it| it.sink == arrival.sink) {
            let other = &other.data;
            if other.origin == *origin || origin.is_source() && other.origin.root == origin.root {
                arrival.data.live &= !other.live;
            }
        }
        if arrival.data.live != 0 && (origin.is_source() || known.len() < MAX_ARRIVALS) {
            known.push(arrival);
        }
    }
}
