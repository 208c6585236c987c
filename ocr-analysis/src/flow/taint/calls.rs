//! Works out what a call runs, and gives it its arguments.

use ocr_index::{Meaning, is_abstract};
use ocr_uast::{Behaviour, Constant, Form, Kind, Modifiers, Node, Role};

use super::origin::Origin;
use super::run::Run;
use super::state::State;
use super::summary::{Context, Inputs, Known, Literal, Summary};
use super::value::{Atom, Value};
use crate::flow::Sites;
use crate::flow::ir::{Call, Passing};
use crate::flow::{Key, Site, StepKind};

/// Knowing one input can show that another matters too.
const MAX_REFINEMENTS: usize = 4;
const MAX_TARGETS: usize = 8;

pub(super) type Arguments<'a> = Vec<(Passing<'a>, Value)>;

impl<'a> Run<'_, '_, 'a> {
    pub(super) fn call(&mut self, call: &Call<'a>) -> Value {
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
        if call.behaviour == Some(Behaviour::Invoke) && !arguments.is_empty() {
            this = arguments.remove(0).1;
            if call.name == "apply" {
                arguments = self
                    .spread(arguments.into_iter().map(|(_, it)| (Passing::Spread, it)).collect());
            }
        }
        if targets.is_empty() {
            targets = self.declarations(&function);
            // A name finds the first overload, and the call knows the right one.
            if !call.targets.is_empty()
                && (targets.is_empty()
                    || targets.iter().all(|it| it.text() == call.targets[0].text()))
            {
                if call.targets.iter().any(|it| is_abstract(*it))
                    && !self.is_worth_a_look(&this, &arguments)
                {
                    return Atom::Object(self.object_id(0), None).into();
                }
                targets = call.targets.iter().flat_map(|&it| self.bodies_of(it)).collect();
            }
            self.demand(&function);
        }
        if targets.is_empty()
            && call.behaviour.is_none()
            && arguments.iter().any(|(_, it)| self.may_be_tainted(it))
        {
            targets = self.guess(call);
            let guessed = self.step(StepKind::Guessed);
            for (_, value) in arguments.iter_mut().filter(|_| !targets.is_empty()) {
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

    fn guess(&self, call: &Call<'a>) -> Vec<Node<'a>> {
        let resolver = self.engine.resolver;
        let is_untyped = |it: &Node<'a>| {
            call.receiver.is_some()
                && self.engine.may_guess.get()
                && resolver.file_of(*it).profile().dynamic_members
                && resolver.referent(*it).known().is_none()
        };
        self.node
            .callee()
            .filter(is_untyped)
            .map(|it| self.engine.namesakes(it))
            .unwrap_or_default()
    }

    /// `Type.method(object)` passes the receiver as an argument.
    fn is_unbound(&self, targets: &[Node<'a>], call: &Call<'a>) -> bool {
        let is_of_type = self.node.callee().is_some_and(|it| it.kind() == Kind::Member);
        let has_receiver = |it: &Node<'a>| {
            it.child(Role::Receiver).is_some() && !it.modifiers().contains(Modifiers::STATIC)
        };
        is_of_type && !call.targets.is_empty() && targets.iter().all(has_receiver)
    }

    fn bodies_of(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let implementations =
            if is_abstract(function) { self.engine.implementations(function) } else { Vec::new() };
        let own = Some(function).filter(|it| !is_abstract(*it));
        own.into_iter().chain(implementations).collect()
    }

    pub(super) fn declarations(&self, value: &Value) -> Vec<Node<'a>> {
        let sites = value.atoms.iter().filter_map(|atom| match atom {
            Atom::Declaration(site) => self.engine.resolver.node_at(*site),
            _ => None,
        });
        sites.filter(|it| !is_abstract(*it)).collect()
    }

    pub(super) fn classes(&self, value: &Value) -> Vec<Site> {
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
    fn methods(&mut self, receiver: &Value, call: &Call<'a>) -> Vec<Node<'a>> {
        let (resolver, node) = (self.engine.resolver, self.node);
        if call.behaviour.is_none()
            || call.targets.is_empty()
                && node.receiver().is_some_and(|it| resolver.value(it).known().is_none())
        {
            self.demand(receiver);
        }
        let callee = node.callee().unwrap_or(node);
        let classes = self.classes(receiver).into_iter().filter_map(|it| resolver.node_at(it));
        let methods = classes.filter_map(|class| resolver.method_of(class, call.name, callee));
        let overloads = methods.flat_map(|it| {
            if node == callee { vec![it] } else { resolver.overloads_for(it, node, false) }
        });
        overloads.filter(|it| !is_abstract(*it)).collect()
    }

    /// A function that is kept in a field, or the receiver itself if it is one.
    fn callable_member(&mut self, receiver: &Value, call: &Call<'a>) -> Value {
        let is_function = |it: &Node<'a>| it.kind() == Kind::Function;
        let runs_receiver = matches!(
            call.behaviour,
            None | Some(Behaviour::Invoke | Behaviour::Get | Behaviour::Searches)
        );
        if runs_receiver && self.declarations(receiver).iter().any(is_function) {
            return receiver.clone();
        }
        let is_known = |it: Node<'a>| matches!(self.engine.resolver.value(it), Meaning::Object(of) if of.declaration().is_none());
        let is_field = self
            .node
            .callee()
            .is_some_and(|it| self.engine.resolver.referent(it).declaration().is_some());
        if !is_field && self.node.receiver().is_some_and(is_known) {
            return Value::default();
        }
        let mut member = self.load(receiver, Key::name(call.name));
        member.atoms.retain(|it| {
            matches!(it, Atom::Declaration(_))
                || call.behaviour.is_none() && matches!(it, Atom::Data(_))
        });
        member
    }

    /// Takes apart the lists of known length that are unpacked into a call.
    fn spread(&self, arguments: Arguments<'a>) -> Arguments<'a> {
        let unpack = |(passing, value): (Passing<'a>, Value)| match self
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
        targets: &[Node<'a>],
        this: &Value,
        arguments: &Arguments<'a>,
    ) -> Value {
        let before = if targets.len() == 1 { State::default() } else { self.state.clone() };
        let (mut result, mut after) = (Value::default(), None);
        for &target in targets.iter().take(MAX_TARGETS) {
            if after.is_some() {
                self.state = before.clone();
            }
            result.join(&match target.kind() {
                Kind::TypeDecl => self.construct(target, arguments),
                // A plain function may be called with `new`.
                _ if self.node.kind() == Kind::New
                    && target.form() == Form::Plain
                    && target.role() != Role::Member
                    && self.is_callee(target) =>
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

    fn is_callee(&self, function: Node<'a>) -> bool {
        self.node.callee().is_some_and(|it| it.text() == function.text())
    }

    fn construct(&mut self, class: Node<'a>, arguments: &Arguments<'a>) -> Value {
        let resolver = self.engine.resolver;
        if let (Some(_), [(_, converted)]) = (class.child(Role::Type), &**arguments) {
            return converted.clone();
        }
        let object = self.new_object(Some(resolver.site(class)));
        let lineage: Vec<_> =
            std::iter::successors(Some(class), |&it| resolver.bases(it).first()?.declaration())
                .take(MAX_TARGETS)
                .collect();
        let has_values = |it: &&Node<'a>| {
            it.children_in(Role::Member).any(|it| {
                it.kind() == Kind::Block
                    || it.kind() != Kind::Function && it.child(Role::Value).is_some()
            })
        };
        for &class in lineage.iter().rev().filter(has_values) {
            self.invoke(class, &object, &Vec::new());
        }
        let constructor =
            lineage.iter().find_map(|it| it.children().find(|it| it.form() == Form::Constructor));
        let constructors =
            constructor.map(|it| resolver.overloads_for(it, self.node, true)).unwrap_or_default();
        if constructors.iter().any(|it| it.child(Role::Parameter).is_some() || arguments.is_empty())
        {
            self.call_each(&constructors, &object, arguments);
            return object;
        }
        let declares_field = |it: &Node<'a>| {
            matches!(it.kind(), Kind::Param | Kind::VarDecl)
                && it.role() != Role::TypeParameter
                && !it.modifiers().contains(Modifiers::STATIC)
        };
        let mut fields = lineage.iter().rev().flat_map(|it| it.children()).filter(declares_field);
        for (position, (passing, value)) in (0..).zip(arguments) {
            let key = match passing {
                Passing::Named(name) => Key::name(name),
                Passing::Positional => match fields.next() {
                    Some(field) => field
                        .child(Role::Pattern)
                        .map_or(Key::Index(position), |it| Key::name(it.text())),
                    None => Key::Content,
                },
                _ => Key::Content,
            };
            self.store(&object, key, value, key != Key::Content);
        }
        object
    }

    fn invoke(&mut self, function: Node<'a>, this: &Value, arguments: &Arguments<'a>) -> Value {
        let parameters =
            function.children_in(Role::Parameter).filter(|_| function.kind() == Kind::Function);
        let inputs = Inputs {
            receiver: this.clone(),
            parameters: parameters
                .enumerate()
                .map(|(at, it)| self.argument_for(it, at, arguments))
                .collect(),
            passed: self.step(StepKind::Passed),
            parts: Default::default(),
        };
        let interest = self
            .interest_in(function, this, &inputs.parameters)
            .filter(|_| self.engine.may_go_on(self.node));
        let Some(mut context) = interest.map(Context::new) else {
            return Atom::Object(self.object_id(0), None).into();
        };
        let mut summary = self.engine.summary(function, context.clone());
        for _ in 0..MAX_REFINEMENTS {
            if !self.refine(&mut context.known, &summary, &inputs) {
                break;
            }
            summary = self.engine.summary(function, context.clone());
        }
        // The callee's own file cannot know of what happens only with these arguments.
        summary
            .flows
            .iter()
            .filter(|_| !context.known.is_empty())
            .for_each(|it| self.arrive(it.clone()));
        self.apply(&summary, &inputs)
    }

    /// Adds what is known here of the inputs that the callee asks for, and says if there was any.
    fn refine(
        &mut self,
        context: &mut Vec<(Origin, Known)>,
        callee: &Summary,
        inputs: &Inputs,
    ) -> bool {
        let before = context.len();
        for origin in &callee.demands {
            let value = self.actual(origin, inputs);
            self.demand(&value);
            let sites = value
                .atoms
                .iter()
                .filter_map(|it| if let Atom::Declaration(site) = it { Some(*site) } else { None });
            let known = match (value.constant(), sites.collect::<Vec<_>>(), self.classes(&value)) {
                _ if context.iter().any(|(it, _)| it == origin) => continue,
                (Some(constant), ..) => Known::Constant(Literal::new(constant)),
                (_, sites, _) if !sites.is_empty() => Known::Declarations(sites),
                (.., classes) if !classes.is_empty() => Known::Instance(classes),
                _ => continue,
            };
            context.push((origin.clone(), known));
        }
        context.len() > before
    }

    fn argument_for(
        &mut self,
        parameter: Node<'a>,
        position: usize,
        arguments: &Arguments<'a>,
    ) -> Value {
        let name = parameter.child(Role::Pattern).map_or("", Node::text);
        let given = |wanted: Passing<'a>| {
            arguments.iter().filter(move |(it, _)| *it == wanted).map(|(_, value)| value)
        };
        if matches!(parameter.form(), Form::Rest | Form::Map) {
            return self.gather(parameter, position, arguments);
        }
        let positional = given(Passing::Positional)
            .nth(position)
            .filter(|_| parameter.form() != Form::KeywordOnly);
        if let Some(value) = given(Passing::Named(name)).next().or(positional) {
            return value.clone();
        }
        let unpacked = given(Passing::Spread)
            .map(|it| self.load(it, Key::Any))
            .chain(given(Passing::SpreadNamed).map(|it| self.load(it, Key::name(name))));
        let default = || match parameter.child(Role::Value) {
            Some(default) if default.kind().is_literal() => {
                self.engine.resolver.evaluate(default).map_or_else(Value::plain, Value::from)
            }
            Some(_) => Constant::Null.into(),
            None => Value::plain(),
        };
        unpacked.reduce(|all, it| all.joined(&it)).unwrap_or_else(default)
    }

    /// The list or the map of the arguments that no other parameter takes.
    fn gather(&mut self, parameter: Node<'a>, position: usize, arguments: &Arguments<'a>) -> Value {
        let rest: Value = Atom::Object(self.object_id(position as u64 + 1), None).into();
        self.store(&rest, Key::Length, &Constant::Number(0.0).into(), true);
        let skipped =
            arguments.iter().take(position).filter(|(it, _)| *it == Passing::Positional).count();
        for (passing, value) in arguments.iter().skip(skipped) {
            match (passing, parameter.form()) {
                (Passing::Positional, Form::Rest) => self.append(&rest, value),
                (Passing::Spread, Form::Rest) | (Passing::SpreadNamed, Form::Map) => {
                    self.merge(&rest, value)
                }
                (Passing::Named(name), Form::Map) => {
                    self.store(&rest, Key::name(name), value, true)
                }
                _ => {}
            }
        }
        rest
    }
}
