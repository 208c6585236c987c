//! Calls of code that is not at hand: callbacks, modelled behaviours, and the default for all else.

use ocr_ir::{Call, Key, Literal, Op, Passing, Temp};
use ocr_uast::Behaviour;

use super::cells::Holder;
use super::run::{Arguments, Run};
use super::value::{Atom, Value};
use crate::marks::Rules;

impl Run<'_> {
    pub(super) fn library_call(
        &mut self,
        call: &Call,
        receiver: Option<Value>,
        function: &Value,
        arguments: Arguments,
    ) -> Value {
        let mut operands: Vec<Value> =
            receiver.iter().cloned().chain(arguments.iter().map(|it| it.1.clone())).collect();
        let made: Value =
            match operands.iter().all(|it| it.constant().is_some_and(|it| it.as_text().is_none()))
                && receiver.is_none()
            {
                true => self.new_object(None),
                false => Atom::Object(self.object_id(0), None).into(),
            };
        // A promise's `resolve` is the promise here.
        if receiver.is_none() && function.atoms.iter().any(|it| Holder::of(it).is_some()) {
            for operand in &operands {
                let kept = operand.clone().map_data(|it| it.live &= !self.options.verbatim_only);
                self.store(function, Key::Content, &kept, false);
            }
        }
        let called_back = self.call_back(call, receiver.as_ref(), &arguments, &made);
        if let Some(found) = self.search(call, receiver.as_ref(), called_back.as_ref()) {
            return found;
        }
        match (call.behaviour, called_back) {
            (Some(Behaviour::Transform | Behaviour::Get), _)
                if matches!(call.callback, Some(Behaviour::Parse))
                    || call.callback == Some(Behaviour::Clean)
                        && call.behaviour == Some(Behaviour::Transform) =>
            {
                return Value::plain();
            }
            (Some(behaviour @ (Behaviour::Filter | Behaviour::Every)), verdict) => {
                let subject = operands
                    .iter()
                    .find(|it| self.declarations(it).is_empty())
                    .cloned()
                    .unwrap_or_default();
                let shown = verdict.and_then(|it| it.check?.0[1].clone()).unwrap_or_default();
                let rules = match call.callback {
                    Some(Behaviour::Contains | Behaviour::Validates | Behaviour::Matches) => {
                        !self.options.any_value
                    }
                    _ => self.cleared_by(&shown, &subject, Key::Each),
                };
                return match behaviour {
                    Behaviour::Filter => subject.map_data(|it| it.live &= !rules),
                    _ => {
                        let whole = subject.map_data(|it| it.origin = it.origin.uncut());
                        Value::plain().showing(true, &self.harmless(&whole, rules))
                    }
                };
            }
            (Some(Behaviour::Any), Some(verdict)) if receiver.is_some() => {
                let shown = verdict.check.and_then(|it| it.0[0].clone()).unwrap_or_default();
                let rules = self.cleared_by(&shown, &operands[0], Key::Each);
                let whole = operands[0].clone().map_data(|it| it.origin = it.origin.uncut());
                return Value::plain().showing(false, &self.harmless(&whole, rules));
            }
            (Some(Behaviour::StripStart), _) if operands.len() > 1 => {
                return self.strip_start(&operands[0], &operands[1], call.success);
            }
            (Some(Behaviour::Transform), Some(result)) => return result,
            (Some(Behaviour::Collect), _) => return made,
            (Some(Behaviour::Parse), _) if !operands.is_empty() => {
                return self.parse(&operands[0], call.success);
            }
            (Some(Behaviour::Character), _)
                if operands.len() == 2 && operands[0].constant().is_some() =>
            {
                return self.get(&operands[0], &operands[1]);
            }
            (Some(Behaviour::Part | Behaviour::Character), _) if !operands.is_empty() => {
                return self.part(&operands[0], &operands[1..], call.digest);
            }
            (Some(Behaviour::Same | Behaviour::Copy), _) if operands.is_empty() => return made,
            (Some(Behaviour::List), _)
                if arguments.iter().any(|it| it.0 != Passing::Positional) =>
            {
                return self.literal(&arguments);
            }
            (Some(Behaviour::Append), _) if arguments.iter().any(|it| it.0 == Passing::Spread) => {
                return self.behave(Behaviour::Merge, &operands);
            }
            // `get(id=key)` is a query, and a record is not what led to it.
            (Some(Behaviour::Get), _) if matches!(arguments[..], [(Passing::Named(_), _), ..]) => {
                return receiver.map_or(made, |it| self.load(&it, Key::Any));
            }
            (Some(Behaviour::Get), _) if !call.arguments.is_empty() => {
                // A store's `get(context, key)` has no default among its arguments.
                if !self.body.has_dynamic_members && !call.name.contains("Default") {
                    operands.truncate(2);
                }
                let entry = self.behave(Behaviour::Get, &operands);
                return self.entry_under(entry, call.arguments[0].1);
            }
            (Some(behaviour), _) if !is_open(behaviour) => {
                return self.behave(behaviour, &operands);
            }
            (_, result) => {
                let passes_arguments =
                    call.passes_arguments && !call.operands().any(|it| self.is_sink(it));
                for argument in operands
                    .iter_mut()
                    .skip(usize::from(receiver.is_some()))
                    .filter(|_| !passes_arguments)
                {
                    *argument = match receiver {
                        Some(_) => self.influence_of_items(argument),
                        None => self.influence(argument),
                    };
                }
                operands.extend(result);
            }
        }
        // A check of what one getter gives says nothing about the rest of its object.
        let is_getter = receiver.is_some()
            && call.behaviour.is_none()
            && call.name.to_ascii_lowercase().starts_with("get");
        let derived = operands.iter().map(|it| self.derive(it));
        let derived = derived.flat_map(|it| {
            if is_getter { self.load(&it, Key::name(&call.name)).atoms } else { it.atoms }
        });
        made.atoms.into_iter().chain(derived.filter(|it| !matches!(it, Atom::Plain))).collect()
    }

    fn is_sink(&self, value: Temp) -> bool {
        matches!(self.body.instructions[value.0].op, Op::Watch { .. })
            && self.marks_of(value).sinks != 0
    }

    /// A search of a trusted collection that succeeds shows what its callback checked besides the item.
    fn search(&self, call: &Call, items: Option<&Value>, verdict: Option<&Value>) -> Option<Value> {
        let items =
            items.filter(|_| matches!(call.behaviour, Some(Behaviour::Find | Behaviour::Any)))?;
        let mut shown = verdict?.check.as_ref()?.0[1].clone()?;
        shown.0.retain(|(origin, _)| items.data().all(|it| !it.origin.checked().covers(origin)));
        if shown.0.is_empty() || self.derive(items).has_source() {
            return None;
        }
        let found = if call.behaviour == Some(Behaviour::Find) {
            self.load(items, Key::Each)
        } else {
            Value::plain()
        };
        Some(Value { check: None, ..found.joined(&Value::plain()) }.showing(true, &shown))
    }

    fn literal(&mut self, arguments: &Arguments) -> Value {
        let built = self.new_object(None);
        for (passing, value) in arguments {
            match passing {
                Passing::Positional => self.append(&built, value),
                Passing::Named(name) => self.store(&built, *name, value, true),
                _ => self.merge(&built, value),
            }
        }
        built
    }

    /// Runs the functions among the arguments. Each gets the arguments after it, or else the receiver.
    fn call_back(
        &mut self,
        call: &Call,
        receiver: Option<&Value>,
        arguments: &Arguments,
        made: &Value,
    ) -> Option<Value> {
        let only_stores = matches!(
            call.behaviour,
            Some(Behaviour::Append | Behaviour::Put | Behaviour::List | Behaviour::Equals)
        ) || call.behaviour == Some(Behaviour::Same) && receiver.is_none();
        // A second parameter is mostly an index. In a fold, and in a loop over a map, it is data.
        let takes_two = !self.body.has_dynamic_members || call.behaviour == Some(Behaviour::Fold);
        let mut results: Option<Value> = None;
        let started = receiver
            .filter(|_| call.behaviour == Some(Behaviour::Start))
            .map(|it| (Passing::Positional, it.clone()));
        for (at, (_, argument)) in
            arguments.iter().chain(&started).enumerate().filter(|_| !only_stores)
        {
            let mut targets = self.functions(argument);
            targets.extend(self.classes(argument).into_iter().flat_map(|it| self.world.tasks(it)));
            // A router's `get` and `delete` go by their names for a map's.
            if matches!(call.behaviour, None | Some(Behaviour::Get | Behaviour::Remove))
                && !targets.is_empty()
            {
                self.drop_registered(&mut targets, receiver, arguments);
            }
            if targets.is_empty() {
                continue;
            }
            let later = arguments
                .iter()
                .skip(at + 1)
                .map(|it| &it.1)
                .filter(|it| it.constant().is_none() && self.declarations(it).is_empty());
            let given: Vec<Value> = match (call.behaviour, receiver) {
                (Some(Behaviour::Collect), _) => vec![made.clone()],
                (_, Some(receiver)) if later.clone().next().is_none() => {
                    vec![self.load(receiver, Key::Each); 1 + usize::from(takes_two)]
                }
                _ => later.map(|it| self.load(it, Key::Each)).collect(),
            };
            let before = self.state.clone();
            let result = self.call_each(
                &targets,
                argument,
                &given.into_iter().map(|it| (Passing::Positional, it)).collect(),
            );
            self.state.join(&before, self.body.variables);
            results.get_or_insert_default().join(&result);
        }
        results
    }

    pub(super) fn behave(&mut self, behaviour: Behaviour, operands: &[Value]) -> Value {
        use Behaviour as B;
        let plain = Value::plain();
        let (subject, arguments) = operands.split_first().unwrap_or((&plain, &[]));
        match (behaviour, arguments) {
            (B::Same, _) => subject.clone(),
            (B::Copy, _) => self.copy(subject),
            (B::Clean | B::Position, _) => self.influence(subject),
            (B::Exit | B::Setting, _) => plain,
            (B::Absent, _) => Literal::Null.into(),

            // In `req.query.host`, it is one key among others, and no part of a URL.
            (B::Host, _) if self.body.has_dynamic_members && is_raw_source(subject) => {
                self.load(subject, Key::name("host"))
            }
            // A URL with no host stays on this site.
            (B::Host, _) => self
                .derive(subject)
                .showing(false, &self.harmless(subject, self.options.fixed_host)),
            (B::Concat, _) => self.concatenate(operands),
            (B::Normalize, _) => self.load(subject, Key::Normalized),
            (B::JoinPath, _) => {
                let joined = self.concatenate(operands);
                self.load(&joined, Key::Normalized)
            }
            (B::Format, _) => self.format(operands),
            (B::Replace, [_, _, ..]) => self.replace(operands),
            (B::Contains | B::Equals | B::StartsWith, [operand, ..]) => {
                self.test(behaviour, subject, operand)
            }
            (B::Matches | B::Searches, _) => self.regex_test(behaviour == B::Matches, operands),
            (B::Validates, _) => operands.iter().fold(plain.clone(), |result, it| {
                result.showing(true, &self.harmless(it, Rules::MAX))
            }),
            (B::IsPresent, _) => subject.is_present(),
            (B::IsAbsent, _) => subject.is_present().negated(),
            (B::List, _) => {
                self.literal(&operands.iter().map(|it| (Passing::Positional, it.clone())).collect())
            }
            (B::Get, []) => subject.clone().joined(&self.load(subject, Key::Any)),
            (B::Get, [path @ .., default]) if !path.is_empty() => self
                .get(subject, &path[0])
                .joined(&self.get_path(subject, arguments))
                .joined(default),
            (B::Get, [key]) => {
                self.get(subject, key).showing(true, &self.allowed_by(key, subject, Rules::MAX))
            }
            (B::Item | B::Find, _) => {
                self.load(subject, Key::Any).joined(&self.load(subject, Key::Keys))
            }
            (B::Keys | B::Values, _) => {
                let items =
                    self.load(subject, if behaviour == B::Keys { Key::Keys } else { Key::Any });
                let list = Atom::Object(self.object_id(0), None).into();
                self.store(&list, Key::Any, &items, false);
                list
            }
            (B::Entries, _) => {
                let [list, pair] =
                    [0, 1].map(|it| Value::from(Atom::Object(self.object_id(it), None)));
                self.store(&pair, Key::Index(0), &self.load(subject, Key::Keys), false);
                self.store(&pair, Key::Index(1), &self.load(subject, Key::Any), false);
                self.store(&list, Key::Any, &pair, false);
                list
            }
            (B::EntryKey, _) => self.load(subject, Key::Index(0)),
            (B::EntryValue, _) => self.load(subject, Key::Index(1)),
            (B::Remove, []) => self.remove(subject, &Literal::Number(-1.0).into()),
            (B::Remove, [key, ..]) => self.remove(subject, key),
            (B::RemoveFirst, _) => self.remove(subject, &Literal::Number(0.0).into()),
            (B::Append | B::Prepend | B::Put | B::Clear | B::Merge | B::Absorb | B::Fill, _) => {
                self.change(behaviour, subject, arguments)
            }
            _ => operands.iter().fold(plain.clone(), |all, it| all.joined(&self.derive(it))),
        }
    }

    /// What is left of a value that only decides a result: taint that any value carries.
    pub(super) fn influence(&self, value: &Value) -> Value {
        match self.options.any_value {
            0 => Value::plain(),
            rules => self.derive(value).map_data(|it| it.live &= rules),
        }
    }

    /// The same for a method's argument. One field of a record does not shape all of the result.
    fn influence_of_items(&self, value: &Value) -> Value {
        let (rules, mut left) = (self.options.any_value, Value::plain());
        if rules != 0 {
            self.walk(value, &|key| !matches!(key, Key::Name(_)), &mut |it| {
                left.add(Atom::Data(it.child(Key::Derived)));
            });
        }
        left.map_data(|it| it.live &= rules & !self.options.verbatim_only)
    }
}

fn is_raw_source(value: &Value) -> bool {
    value.has_source() && value.data().all(|it| it.origin.is_alias())
}

/// Whether a behaviour says how callbacks are run, and leaves the result to the default.
fn is_open(behaviour: Behaviour) -> bool {
    use Behaviour as B;
    matches!(behaviour, B::Transform | B::Invoke | B::InvokeWithList | B::Any | B::Fold | B::Start)
}
