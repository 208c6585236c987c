//! Lists, maps and builders: what is put in, taken out and moved.

use ocr_ir::{Key, Literal, Op, Temp};
use ocr_uast::Behaviour;

use super::cells::Holder;
use super::run::Run;
use super::value::{Atom, Value};
use crate::marks::Rules;

impl Run<'_> {
    /// Changes the subject, and gives it back, as a builder does.
    pub(super) fn change(
        &mut self,
        behaviour: Behaviour,
        subject: &Value,
        arguments: &[Value],
    ) -> Value {
        let is_object = subject.atoms.iter().any(|it| Holder::of(it).is_some());
        let subject = &if is_object {
            subject.clone()
        } else {
            subject.clone().joined(&Atom::Object(self.object_id(0), None).into())
        };
        match (behaviour, arguments) {
            (Behaviour::Put, [_]) if self.body.has_dynamic_members => {}
            (Behaviour::Append | Behaviour::Put, [item]) => self.append(subject, item),
            (Behaviour::Append, items) => items.iter().for_each(|it| self.append(subject, it)),
            (Behaviour::Prepend, [item]) if self.length(subject).is_some() => {
                self.shift(subject, 0, Some(item))
            }
            (Behaviour::Prepend, items) => {
                items.iter().for_each(|it| self.store(subject, Key::Any, it, false))
            }
            (Behaviour::Put, [keys @ .., value]) => match keys {
                [key] => self.set(subject, key, value),
                _ => {
                    let key = self.concatenate(keys);
                    self.set(subject, &key, value);
                }
            },
            (Behaviour::Clear, _) => self.empty(subject),
            (Behaviour::Merge, others) => others.iter().for_each(|it| self.merge(subject, it)),
            (Behaviour::Absorb, parts) => self.absorb(subject, parts),
            (Behaviour::Fill, targets) => {
                let data = self.derive(subject);
                targets.iter().for_each(|it| self.store(it, Key::Content, &data, false));
                return Value::plain();
            }
            _ => {}
        }
        subject.clone()
    }

    /// An entry that is found under a key shows the key to be one of those that are there.
    pub(super) fn get(&mut self, object: &Value, key: &Value) -> Value {
        let selected = self.key(object, key);
        let mut entry = self.load(object, selected);
        entry.atoms.extend(self.influence(key).data().cloned().map(Atom::Data));
        entry.showing(true, &self.allowed_by(key, object, Rules::MAX))
    }

    /// Tells apart the entries of a source whose keys are not known, so that a check of one says
    /// nothing of another.
    pub(super) fn entry_under(&self, entry: Value, key: Temp) -> Value {
        let name = match self.body.instructions[key.0].op {
            Op::Read(variable) => variable.0,
            _ if self.temps[key.0].data().next().is_some() => return entry,
            _ => self.body.variables + key.0,
        };
        entry.map_data(|it| {
            if it.origin.is_source() && it.origin.path.last() == Some(&Key::Any) {
                it.origin = it.origin.child(Key::Name(name as u64));
                it.learn(&self.state.facts);
            }
        })
    }

    /// The entry that was put under several keys, as a section and a name.
    pub(super) fn get_path(&mut self, object: &Value, keys: &[Value]) -> Value {
        let key = self.concatenate(keys);
        if key.constant().is_some() { self.get(object, &key) } else { Value::default() }
    }

    pub(super) fn set(&mut self, object: &Value, key: &Value, value: &Value) {
        let selected = self.key(object, key);
        self.store(object, selected, value, true);
        if selected == Key::Any {
            self.store(object, Key::Keys, &self.derive(key), false);
        }
    }

    fn set_length(&mut self, list: &Value, length: Option<i64>) {
        let lists =
            list.atoms.iter().filter(|it| matches!(it, Atom::Object(..))).cloned().collect();
        self.store(
            &lists,
            Key::Length,
            &length.map_or_else(Value::plain, |it| Literal::Number(it as f64).into()),
            true,
        );
    }

    pub(super) fn append(&mut self, list: &Value, item: &Value) {
        let length = self.length(list);
        self.store(list, length.map_or(Key::Any, Key::Index), item, true);
        self.set_length(list, length.map(|it| it + 1));
    }

    pub(super) fn merge(&mut self, target: &Value, other: &Value) {
        let [Atom::Object(id, _)] = *other.atoms else {
            self.store(target, Key::Content, other, false);
            return self.set_length(target, None);
        };
        let mut entries: Vec<_> =
            self.fields(&Holder::Object(id)).map(|(key, it)| (key, it.clone())).collect();
        entries.sort_by_key(|(key, _)| *key);
        let is_counted = self.length(other).is_some();
        for (key, value) in entries {
            match key {
                Key::Length if !is_counted => self.set_length(target, None),
                Key::Length => {}
                Key::Index(_) if is_counted => self.append(target, &value),
                Key::Index(_) => self.store(target, Key::Any, &value, false),
                _ => self.store(target, key, &value, key != Key::Content),
            }
        }
    }

    pub(super) fn copy(&mut self, original: &Value) -> Value {
        let [Atom::Object(_, class)] = *original.atoms else {
            // What is made from an input does not see later writes to that.
            return if original.data().next().is_some() {
                self.derive(original)
            } else {
                original.clone()
            };
        };
        let copy = self.new_object(class);
        self.merge(&copy, original);
        copy
    }

    pub(super) fn remove(&mut self, object: &Value, key: &Value) -> Value {
        let selected = self.key(object, key);
        let taken = self.load(object, selected);
        match (selected, self.length(object)) {
            (Key::Index(at), Some(length)) if (0..length).contains(&at) => {
                self.shift(object, at, None)
            }
            (Key::Any, _) if self.remove_item(object, key) => {}
            (Key::Name(_), _) => self.store(object, selected, &Value::plain(), true),
            _ => {
                // The others may have moved up.
                self.store(object, Key::Any, &self.load(object, Key::Any), false);
                self.set_length(object, None);
            }
        }
        taken
    }

    /// Takes out the item that is the very data given, and says whether there was one.
    fn remove_item(&mut self, list: &Value, item: &Value) -> bool {
        let origins = |value: &Value| value.data().map(|it| it.origin.clone()).collect::<Vec<_>>();
        let is_it = |at: &i64| {
            item.data().next().is_some()
                && origins(&self.load(list, Key::Index(*at))) == origins(item)
        };
        let found = (0..self.length(list).unwrap_or_default()).find(is_it);
        found.map(|at| self.shift(list, at, None)).is_some()
    }

    /// Puts an item into a list of known length, or else takes one out.
    fn shift(&mut self, list: &Value, at: i64, inserted: Option<&Value>) {
        let length = self.length(list).unwrap_or_default();
        let later =
            (at + i64::from(inserted.is_none())..length).map(|it| self.load(list, Key::Index(it)));
        let items: Vec<Value> = inserted.cloned().into_iter().chain(later).collect();
        self.store(list, Key::Index((length - 1).max(0)), &Value::plain(), true);
        self.set_length(list, Some(at));
        items.iter().for_each(|it| self.append(list, it));
    }

    fn empty(&mut self, object: &Value) {
        let [Atom::Object(id, _)] = *object.atoms else { return };
        let holder = Holder::Object(id);
        for key in self.fields(&holder).map(|(key, _)| key).collect::<Vec<_>>() {
            self.put(&holder, key, Value::plain(), true);
        }
        self.set_length(object, Some(0));
    }
}
