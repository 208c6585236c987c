//! What happens when a value arrives at a sink.

use ocr_index::Site;
use ocr_ir::Key;

use super::cells::Holder;
use super::run::Run;
use super::summary::Arrival;
use super::trace::Trace;
use super::value::{Atom, Data, Value};
use crate::marks::Rules;
use crate::shell;

/// Further parts of one input that reach one sink are not told apart.
const MAX_PARTS: usize = 10;

impl Run<'_> {
    pub(super) fn sink(&mut self, value: &Value, rules: Rules, sink: Site, onward: &Trace) {
        let options = self.options;
        let mut arrived = Vec::new();
        let mut collect = |value: &Value, rules: Rules, enters: &dyn Fn(Key) -> bool| {
            if rules != 0 {
                self.walk(value, enters, &mut |it| {
                    arrived.push(Data {
                        origin: it.origin.clone(),
                        live: it.live & rules,
                        trace: it.trace.then(onward),
                        ..*it
                    })
                });
            }
        };
        collect(value, rules & options.whole_objects, &|_| true);
        let is_item = |key| matches!(key, Key::Content | Key::Index(_) | Key::Any);
        let others = rules & !options.whole_objects & !options.command_lines;
        let objects_only = self.refinements.objects_only;
        collect(value, others & !objects_only, &is_item);
        collect(value, others & objects_only, &|key| key == Key::Content);
        if rules & options.command_lines != 0 {
            if !self.has_fixed_program(value) {
                collect(value, rules & options.command_lines, &|key| key == Key::Content);
            }
            collect(&self.executed_items(value), rules & options.command_lines, &|key| {
                key == Key::Content
            });
        }
        arrived.into_iter().for_each(|data| self.arrive(Arrival { data, sink }));
    }

    /// Whether it is a list that starts with a program which runs no script, whatever is spread into it.
    fn has_fixed_program(&self, list: &Value) -> bool {
        let [Atom::Object(id, _)] = *list.atoms else { return false };
        let program = self.field(&Holder::Object(id), Key::Index(0)).and_then(Value::text);
        program.is_some_and(|it| !shell::may_run_scripts(it))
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

    pub(super) fn arrive(&mut self, Arrival { mut data, sink }: Arrival) {
        let is_source = data.origin.is_source();
        if is_source && !data.origin.path.contains(&Key::Joined) {
            data.live &= !self.options.assembled_only;
        }
        if !data.origin.is_alias() {
            data.live &= !self.refinements.objects_only;
        }
        let known = if is_source { &mut self.summary.flows } else { &mut self.summary.sinks };
        let alike = self.arrivals.entry((sink, data.origin.whole())).or_default();
        if !is_source
            && alike.len() >= MAX_PARTS
            && alike.iter().all(|&it| known[it].data.origin != data.origin)
        {
            data.origin = data.origin.widened();
        }
        for other in alike.iter().map(|&it| &known[it].data) {
            if is_source || other.origin == data.origin {
                data.live &= !other.live;
            }
        }
        if data.live != 0 {
            alike.push(known.len());
            known.push(Arrival { data, sink });
        }
    }
}
