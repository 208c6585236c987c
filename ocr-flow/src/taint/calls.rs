//! Works out what a call runs, and gives it its arguments.

use std::sync::Arc;

use ocr_index::CodeId;
use ocr_ir::{Call, Declaration, Key, Literal, Parameter, Passing, ReceiverType, Sort};
use ocr_uast::{Behaviour, Form};

use super::apply::Inputs;
use super::context::{Context, Known};
use super::origin::Root;
use super::run::{Arguments, Run};
use super::state::State;
use super::summary::{Arrival, Summary};
use super::trace::Trace;
use super::value::{Atom, Value};
use crate::path::StepKind;

/// Knowing one input can show that another matters too.
const MAX_REFINEMENTS: usize = 4;
/// A heavier callee is not worked out again for each constant and type that it is given.
const MAX_REFINED_WEIGHT: u64 = 5000;
/// A callee is not told of a larger table of functions, such as a bundle's modules, if it gets no taint.
const MAX_IDLE_FUNCTIONS: usize = 24;
/// Nor of one larger than this if it does, and the report says so.
const MAX_GIVEN_FUNCTIONS: usize = 200;
/// How many calls in a row may be told of constants.
const MAX_CONSTANT_CALLS: u8 = 3;
/// Of more implementations than this, a call most likely runs another than the one on a path.
const MAX_SURE_IMPLEMENTATIONS: usize = 12;

impl Run<'_> {
    pub(super) fn call(&mut self, call: &Call) -> Value {
        let receiver = call.receiver.map(|it| self.temp(it));
        let mut arguments = self
            .spread(call.arguments.iter().map(|&(passing, it)| (passing, self.temp(it))).collect());
        let mut function = call.function.map(|it| self.temp(it)).unwrap_or_default();
        let mut targets = Vec::new();
        if let Some(receiver) = receiver.as_ref().filter(|_| call.is_virtual) {
            targets = self.methods(receiver, call);
            if targets.is_empty() && call.targets.is_empty() {
                function = self.callable_member(receiver, call);
            }
        }
        let mut this = receiver.clone().unwrap_or_else(Value::plain);
        if matches!(call.behaviour, Some(Behaviour::Invoke | Behaviour::InvokeWithList))
            && !arguments.is_empty()
        {
            this = arguments.remove(0).1;
            if call.behaviour == Some(Behaviour::InvokeWithList) {
                arguments = self
                    .spread(arguments.into_iter().map(|(_, it)| (Passing::Spread, it)).collect());
            }
        }
        if targets.is_empty() {
            targets = self.declarations(&function);
            // A name finds the first overload, and the call knows the right one.
            let name = |it: &CodeId| self.world.declaration(*it).name.clone();
            if call.targets.first().is_some_and(|first| {
                targets.iter().all(|it| it == first || name(it) == name(first))
            }) {
                targets.clone_from(&call.targets);
            }
            self.demand(&function);
        }
        let mut is_guess = self.body.is_dispatch && targets.len() > MAX_SURE_IMPLEMENTATIONS;
        let interest = &self.context.interest;
        if is_guess && (!interest.has_taint() || interest.distance > 0) {
            // `get` and `run` would lead into most of a project, with nothing to carry there.
            targets.retain(|it| self.world.has_sources(*it));
        }
        if targets.is_empty()
            && call.behaviour.is_none()
            && call.is_unresolved
            && self.body.has_dynamic_members
            && arguments.iter().map(|it| &it.1).chain(&receiver).any(|it| self.may_be_tainted(it))
        {
            targets = self.world.namesakes(self.site()).to_vec();
            is_guess = !targets.is_empty();
        }
        if is_guess {
            let guessed = Trace::step(self.site(), StepKind::Guessed);
            for (_, value) in &mut arguments {
                *value = std::mem::take(value).followed_by(&guessed);
            }
        }
        if targets.is_empty() || call.behaviour.is_some() && call.receiver.is_none() {
            return self.library_call(call, receiver, &function, arguments);
        }
        if call.receiver.is_none() && self.is_unbound(&targets, call) && !arguments.is_empty() {
            this = arguments.remove(0).1;
        }
        self.call_each(&targets, &this, &arguments)
    }

    /// `Type.method(object)` passes the receiver as an argument.
    fn is_unbound(&self, targets: &[CodeId], call: &Call) -> bool {
        call.is_qualified
            && !call.targets.is_empty()
            && targets.iter().all(|it| self.world.declaration(*it).takes_receiver)
    }

    pub(super) fn declarations(&self, value: &Value) -> Vec<CodeId> {
        let ids = value.atoms.iter().filter_map(|atom| match atom {
            Atom::Declaration(id) => Some(*id),
            _ => None,
        });
        ids.filter(|it| !self.world.declaration(*it).is_abstract).collect()
    }

    pub(super) fn functions(&self, value: &Value) -> Vec<CodeId> {
        let mut found = self.declarations(value);
        found.retain(|it| self.world.declaration(*it).sort == Sort::Function);
        found
    }

    pub(super) fn classes(&self, value: &Value) -> Vec<CodeId> {
        let of = |atom: &Atom| match atom {
            Atom::Object(_, class) => class.iter().copied().collect(),
            Atom::Data(data) => {
                match self.context.known.iter().find(|(origin, _)| *origin == data.origin) {
                    Some((_, Known::Instance(classes))) => classes.clone(),
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        };
        let mut classes: Vec<_> = value.atoms.iter().flat_map(of).collect();
        classes.sort();
        classes.dedup();
        classes
    }

    /// The methods that the receiver's own types have for this call.
    fn methods(&mut self, receiver: &Value, call: &Call) -> Vec<CodeId> {
        if call.behaviour.is_none()
            || call.targets.is_empty() && call.receiver_type == ReceiverType::Unknown
        {
            self.demand(receiver);
        }
        let classes = self.classes(receiver).into_iter();
        classes.flat_map(|class| self.world.methods(class, &call.name, self.site())).collect()
    }

    /// A function that is kept in a field, or the receiver itself if it is one.
    fn callable_member(&mut self, receiver: &Value, call: &Call) -> Value {
        let runs_receiver = matches!(
            call.behaviour,
            None | Some(
                Behaviour::Invoke
                    | Behaviour::InvokeWithList
                    | Behaviour::Get
                    | Behaviour::Searches
            )
        );
        if runs_receiver && !self.functions(receiver).is_empty() {
            return receiver.clone();
        }
        if !call.is_declared && call.receiver_type == ReceiverType::Library {
            return Value::default();
        }
        let mut member = self.load(receiver, Key::name(&call.name));
        member.atoms.retain(|it| {
            matches!(it, Atom::Declaration(_))
                || call.behaviour.is_none() && matches!(it, Atom::Data(_))
        });
        member
    }

    /// Takes apart the lists of known length that are unpacked into a call.
    fn spread(&self, arguments: Arguments) -> Arguments {
        let unpack = |(passing, value): (Passing, Value)| match self
            .length(&value)
            .filter(|_| passing == Passing::Spread)
        {
            Some(length) => (0..length)
                .map(|at| (Passing::Positional, self.load(&value, Key::Index(at))))
                .collect(),
            None => vec![(passing, value)],
        };
        arguments.into_iter().flat_map(unpack).collect()
    }

    /// Any one of the targets runs.
    pub(super) fn call_each(
        &mut self,
        targets: &[CodeId],
        this: &Value,
        arguments: &Arguments,
    ) -> Value {
        let before = if targets.len() == 1 { State::default() } else { self.state.clone() };
        let (mut result, mut after) = (Value::default(), None);
        for &target in targets {
            if after.is_some() {
                self.state = before.clone();
            }
            let declaration = self.world.declaration(target);
            let is_constructed = |call: &Call| call.is_new && call.name == declaration.name;
            result.join(&match declaration.sort {
                Sort::Type => self.construct(target, arguments),
                // A plain function may be called with `new`.
                _ if declaration.may_construct
                    && self.running_call().is_some_and(is_constructed) =>
                {
                    let object = self.new_object(None);
                    self.invoke(target, &object, arguments).joined(&object)
                }
                _ => self.invoke(target, this, arguments),
            });
            let state = std::mem::take(&mut self.state);
            match &mut after {
                Some(earlier) => _ = State::join(earlier, &state, self.body.variables),
                None => after = Some(state),
            }
        }
        self.state = after.unwrap_or(before);
        result
    }

    fn construct(&mut self, class: CodeId, arguments: &Arguments) -> Value {
        let construction = self.world.construction(class, self.site());
        if let (true, [(_, converted)]) = (construction.is_conversion, &**arguments) {
            return converted.clone();
        }
        let object = self.new_object(Some(class));
        for &class in &construction.initializers {
            self.invoke(class, &object, &Vec::new());
        }
        let takes_them = |it: &CodeId| {
            arguments.is_empty() || !self.world.declaration(*it).parameters.is_empty()
        };
        if construction.constructors.iter().any(takes_them) {
            self.call_each(&construction.constructors, &object, arguments);
            return object;
        }
        let mut fields = construction.fields.into_iter();
        for (passing, value) in arguments {
            let key = match passing {
                Passing::Named(key) => *key,
                Passing::Positional => fields.next().unwrap_or(Key::Content),
                _ => Key::Content,
            };
            self.store(&object, key, value, key != Key::Content);
            // A library's form or serializer takes its content under this name too.
            if key == Key::name("data") && matches!(passing, Passing::Named(_)) {
                self.store(&object, Key::Content, value, false);
            }
        }
        object
    }

    fn invoke(&mut self, function: CodeId, this: &Value, arguments: &Arguments) -> Value {
        let declaration: &Declaration = &self.world.declaration(function);
        let parameters = declaration.parameters.iter().enumerate();
        let inputs = Inputs {
            receiver: this.clone(),
            parameters: parameters.map(|(at, it)| self.argument_for(it, at, arguments)).collect(),
            passed: self.step(StepKind::Passed),
            parts: Default::default(),
        };
        let Some(mut context) =
            self.interest_in(function, declaration, this, &inputs.parameters).map(Context::new)
        else {
            return Atom::Object(self.object_id(0), None).into();
        };
        if let Some(left) = self.context.interest.calls_left {
            let is_free = declaration.is_closure || self.body.is_dispatch;
            context.interest.calls_left = left.checked_sub(u8::from(!is_free));
            if context.interest.calls_left.is_none() {
                self.summary.is_shallow |= context.interest.has_taint();
                let given = inputs.parameters.iter().chain([this]);
                return given.fold(Value::plain(), |all, it| all.joined(&self.derive(it)));
            }
        }
        let general = self.world.summary(function, &context);
        let mut summary = Arc::clone(&general);
        for _ in 0..MAX_REFINEMENTS {
            if !self.refine(function, &mut context, &summary, &inputs) {
                break;
            }
            summary = self.world.summary(function, &context);
        }
        // The callee's own file cannot know of what happens only with these arguments.
        for flow in summary.flows.iter().filter(|_| !context.known.is_empty()) {
            let is_same = |it: &Arrival| it.sink == flow.sink && it.source() == flow.source();
            if !general.flows.iter().any(is_same) {
                self.arrive(flow.clone());
            }
        }
        if self.followed.insert(function) {
            self.summary.weight = self.summary.weight.saturating_add(summary.weight);
        }
        self.summary.is_shallow |= summary.is_shallow;
        self.apply(&summary, &inputs)
    }

    /// Adds what is known here of the inputs that the callee asks for, and says if there was any.
    fn refine(
        &mut self,
        function: CodeId,
        context: &mut Context,
        callee: &Summary,
        inputs: &Inputs,
    ) -> bool {
        let before = context.known.len();
        let constant_calls = self.context.constant_calls + 1;
        for origin in &callee.demands {
            let value = self.actual(origin, inputs);
            self.demand(&value);
            let sites = value
                .atoms
                .iter()
                .filter_map(|it| if let Atom::Declaration(site) = it { Some(*site) } else { None });
            let known = match (value.constant(), sites.collect::<Vec<_>>(), self.classes(&value)) {
                _ if context.known.iter().any(|(it, _)| it == origin) => continue,
                // A callback is its own receiver, which tells it nothing.
                (_, sites, _)
                    if origin.root == Root::Receiver
                        && origin.path.is_empty()
                        && sites == [function] =>
                {
                    continue;
                }
                // Only a function that is given adds calls. All else only rules some out.
                (_, sites, _) if sites.is_empty() && callee.weight > MAX_REFINED_WEIGHT => continue,
                (_, sites, _)
                    if sites.len() > MAX_IDLE_FUNCTIONS && !context.interest.has_taint() =>
                {
                    continue;
                }
                (_, sites, _) if sites.len() > MAX_GIVEN_FUNCTIONS => {
                    self.summary.cut.get_or_insert(self.id);
                    continue;
                }
                (Some(constant), ..) if self.is_known(constant) => {
                    context.constant_calls =
                        context.constant_calls.max(self.context.constant_calls);
                    Known::Constant(constant.clone())
                }
                (Some(constant), ..) if constant_calls <= MAX_CONSTANT_CALLS => {
                    context.constant_calls = constant_calls;
                    Known::Constant(constant.clone())
                }
                (_, sites, _) if !sites.is_empty() => Known::Declarations(sites),
                (.., classes) if !classes.is_empty() => Known::Instance(classes),
                _ => continue,
            };
            context.known.push((origin.clone(), known));
        }
        context.known.len() > before
    }

    /// Whether this function was itself given `constant`. To pass it on makes no new context.
    fn is_known(&self, constant: &Literal) -> bool {
        self.context
            .known
            .iter()
            .any(|(_, it)| matches!(it, Known::Constant(known) if known == constant))
    }

    fn argument_for(
        &mut self,
        parameter: &Parameter,
        position: usize,
        arguments: &Arguments,
    ) -> Value {
        let name = Key::name(&parameter.name);
        let given = |wanted: Passing| {
            arguments.iter().filter(move |(it, _)| *it == wanted).map(|(_, value)| value)
        };
        if matches!(parameter.form, Form::Rest | Form::Map) {
            return self.gather(parameter, position, arguments);
        }
        let positional = given(Passing::Positional)
            .nth(position)
            .filter(|_| parameter.form != Form::KeywordOnly);
        if let Some(value) = given(Passing::Named(name)).next().or(positional) {
            return value.clone();
        }
        let unpacked = given(Passing::Spread)
            .map(|it| self.load(it, Key::Any))
            .chain(given(Passing::SpreadNamed).map(|it| self.load(it, name)));
        let default = || parameter.default.clone().map_or_else(Value::plain, Value::from);
        unpacked.reduce(|all, it| all.joined(&it)).unwrap_or_else(default)
    }

    /// The list or the map of the arguments that no other parameter takes.
    fn gather(&mut self, parameter: &Parameter, position: usize, arguments: &Arguments) -> Value {
        let rest: Value = Atom::Object(self.object_id(position as u64 + 1), None).into();
        self.store(&rest, Key::Length, &Literal::Number(0.0).into(), true);
        let skipped =
            arguments.iter().take(position).filter(|(it, _)| *it == Passing::Positional).count();
        for (passing, value) in arguments.iter().skip(skipped) {
            match (passing, parameter.form) {
                (Passing::Positional, Form::Rest) => self.append(&rest, value),
                (Passing::Spread, Form::Rest) | (Passing::SpreadNamed, Form::Map) => {
                    self.merge(&rest, value)
                }
                (Passing::Named(name), Form::Map) => self.store(&rest, *name, value, true),
                _ => {}
            }
        }
        rest
    }
}
