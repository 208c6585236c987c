//! Lowers a call, with all that names and models say about it.

use ocr_index::Meaning;
use ocr_uast::{Behaviour, Constant, Form, Kind, Modifiers, Node, Role, Semantics};

use super::builder::{Builder, code_digest};
use super::names::Home;
use crate::graph::{Call, Exit, Op, Passing, ReceiverType, Selector, Temp};
use crate::results::changes_subject;

/// Calls of these concepts return what is stored or sent elsewhere, whatever they ask for.
const LOOKUPS: [&str; 2] = ["db.read", "http.request"];

impl<'a> Builder<'_, 'a> {
    pub(super) fn call(&mut self, node: Node<'a>) -> Temp {
        // Only a call that is a statement is there to end the function or to assert something.
        if self.is_control_flow_only() && node.statement() != node {
            node.children().for_each(|it| _ = self.value(it));
            return self.emit(Op::Unknown, node);
        }
        if let Some(result) = self.quantifier(node) {
            return result;
        }
        let (op, never_returns) = self.prepare_call(node);
        let operands = match &op {
            Op::Call(call) if self.watched.contains(&node.id()) => Some(call.operands().collect()),
            _ => None,
        };
        let result = self.emit(op, node);
        if never_returns {
            self.divert(Exit::Stop);
        }
        let result = self.typed(self.resolver.written_type(node), result);
        operands.map_or(result, |it| self.emit(Op::WatchCall(result, it), node))
    }

    /// Whether a function ends by throwing or exiting, and has no other way out.
    fn always_fails(&self, function: Node<'a>) -> bool {
        let last = function
            .child(Role::Body)
            .filter(|it| it.kind() == Kind::Block)
            .and_then(|it| it.children().last());
        let exits = |call: Node<'a>| self.resolver.behaviour(call) == Some(Behaviour::Exit);
        last.is_some_and(|it| it.kind() == Kind::Throw || it.callee().is_some_and(exits))
            && !self.resolver.is_abstract(function)
            && function
                .own_code()
                .all(|it| !matches!(it.kind(), Kind::Return | Kind::Yield | Kind::Defer))
    }

    /// The arguments are worked out now, and the call is made when the function ends.
    pub(super) fn defer(&mut self, node: Node<'a>) {
        if node.kind().is_call() {
            let (op, _) = self.prepare_call(node);
            self.deferred.push(self.instruction(op, node));
        }
    }

    pub(super) fn call_getter(&mut self, getter: Node<'a>, object: Temp, node: Node<'a>) -> Temp {
        let call = Call {
            receiver: Some(object),
            name: node.text().into(),
            targets: self.site(getter).map(|it| it.code).into_iter().collect(),
            is_virtual: true,
            ..Call::default()
        };
        self.emit(Op::Call(Box::new(call)), node)
    }

    /// The call's instruction, and whether it never returns.
    fn prepare_call(&mut self, node: Node<'a>) -> (Op, bool) {
        let Some(mut callee) = node.callee() else { return (Op::Unknown, false) };
        let declared = self.called(node, callee);
        if callee.kind() == Kind::Index && declared.is_some() {
            callee = callee.child(Role::Object).unwrap_or(callee);
        }
        let behaviour = self.behaviour(node, callee);
        if behaviour == Some(Behaviour::Asserts) {
            self.assertion(node.child(Role::Argument));
            return (Op::Unknown, false);
        }
        // Where paths have a sign of their own, a dot always follows a value.
        let is_method_call = self.profile.paths_differ_from_members
            && !callee.modifiers().contains(Modifiers::STATIC);
        let object = callee.child(Role::Object).filter(|it| {
            callee.kind() == Kind::Member && (is_method_call || !self.is_namespace(*it))
        });
        let is_super = callee.kind() == Kind::SelfRef
            || object.is_some_and(|it| matches!(it.source(), "super" | "super()"));
        let is_own_method = callee.kind() == Kind::VariableRef
            && declared.is_some_and(|it| {
                it.form() == Form::Method && !it.modifiers().contains(Modifiers::STATIC)
            });
        let receiver = match object {
            _ if is_super || is_own_method => Some(self.receiver(callee)),
            Some(variable)
                if variable.kind() == Kind::VariableRef
                    && behaviour.is_some_and(changes_subject) =>
            {
                let value = self.value(variable);
                let address = self.emit(Op::Address(value), variable);
                if let Some(home @ Home::Local(_)) = self.home(variable) {
                    self.write(home, address, callee);
                }
                Some(address)
            }
            object => object.map(|it| self.value(it)),
        };
        let is_value =
            node.kind() != Kind::MacroCall && receiver.is_none() && callee.kind() != Kind::TypeRef;
        let function = is_value.then(|| self.value(callee));
        let arguments: Vec<_> =
            node.children_in(Role::Argument).map(|it| (self.passing(it), self.value(it))).collect();

        if let Some(source) = self.resolver.implied_source(callee).filter(|_| declared.is_none()) {
            return (
                self.implied_call(node, source, receiver, arguments.first().map(|it| it.1)),
                false,
            );
        }
        // Code of the project that could not be found may well make its arguments safe.
        let is_library = || {
            matches!(self.resolver.value(callee), Meaning::Library(_) | Meaning::Module { .. })
                || callee.kind() == Kind::TypeRef && callee.form() != Form::Plain
        };
        let is_lookup = || LOOKUPS.iter().any(|it| self.resolver.is_concept(node, it));
        // Where objects are dynamic, what a class inherits is mostly a model's `find` or `create`.
        let is_inherited = self.profile.dynamic_members
            && std::iter::successors(callee.child(Role::Object), |it| it.child(Role::Object))
                .any(|it| self.resolver.value(it).declaration().is_some());
        let targets = declared.filter(|_| behaviour.is_none());
        let targets = targets.map(|it| self.resolver.overloads_for(it, node, is_super));
        let targets = targets.unwrap_or_default();
        let never_returns = behaviour == Some(Behaviour::Exit)
            || matches!(*targets, [only] if self.always_fails(only));
        let referent = self.resolver.referent(callee);
        let cuts = matches!(behaviour, Some(Behaviour::Part | Behaviour::Character));
        let call = Call {
            function,
            receiver,
            receiver_type: match node.receiver().map(|it| self.resolver.value(it)) {
                Some(Meaning::Unknown) => ReceiverType::Unknown,
                Some(Meaning::Object(class)) if class.declaration().is_none() => {
                    ReceiverType::Library
                }
                _ => ReceiverType::Other,
            },
            name: callee.text().into(),
            targets: targets.iter().filter_map(|it| Some(self.site(*it)?.code)).collect(),
            arguments,
            behaviour,
            callback: behaviour.and_then(|_| {
                node.children_in(Role::Argument).find_map(|it| self.function_behaviour(it))
            }),
            digest: if cuts { code_digest(node) } else { 0 },
            success: matches!(behaviour, Some(Behaviour::Parse | Behaviour::StripStart))
                .then(|| self.truth_of_success(node))
                .flatten(),
            is_virtual: !is_super,
            is_new: node.kind() == Kind::New,
            is_qualified: callee.kind() == Kind::Member,
            is_declared: referent.declaration().is_some(),
            is_unresolved: receiver.is_some() && referent.known().is_none(),
            passes_arguments: receiver.is_none() && is_library() && !is_inherited && !is_lookup(),
            is_returned: false,
        };
        (Op::Call(Box::new(call)), never_returns)
    }

    fn passing(&self, argument: Node<'a>) -> Passing {
        match (argument.kind(), argument.form()) {
            (Kind::Arg, _) => Passing::Named(self.key(argument.text())),
            (Kind::Spread, Form::Map) => Passing::SpreadNamed,
            (Kind::Spread, _) => Passing::Spread,
            _ => Passing::Positional,
        }
    }

    fn behaviour(&self, call: Node<'a>, callee: Node<'a>) -> Option<Behaviour> {
        let parses_text = || {
            let target =
                call.child(Role::TypeArgument).or_else(|| call.statement().child(Role::Type));
            call.receiver().is_some()
                && call.child(Role::Argument).is_none()
                && target.is_some_and(|it| !self.resolver.is_scalar(it))
        };
        let is_variant = || {
            self.resolver
                .referent(callee)
                .declaration()
                .is_some_and(|it| it.kind() == Kind::Variant)
        };
        match self.resolver.behaviour(callee).filter(|_| call.child(Role::Body).is_none()) {
            Some(Behaviour::Clean) if self.skips_signature(call) => Some(Behaviour::Derive),
            // Only a copy in a variable can be changed. Any other is followed as the original.
            Some(Behaviour::Copy) if !self.is_changed_later(call) => Some(Behaviour::Same),
            Some(Behaviour::Parse) if parses_text() => Some(Behaviour::Derive),
            None if call.kind() == Kind::FunctionCall && is_variant() => {
                Some(if call.positional_arguments().count() == 1 {
                    Behaviour::Same
                } else {
                    Behaviour::List
                })
            }
            None if call.child(Role::Argument).is_some() && self.called(call, callee).is_none() => {
                named_behaviour(callee.text())
            }
            behaviour => behaviour,
        }
    }

    /// Whether a variable gets the call's result, and a library's method then changes that variable.
    fn is_changed_later(&self, call: Node<'a>) -> bool {
        let variable = call
            .parent()
            .filter(|_| call.role() == Role::Value)
            .and_then(|it| it.child(Role::Pattern));
        let is_changed = |it: Node<'a>| {
            let method = it.parent().filter(|it| it.role() == Role::Callee);
            method.and_then(|it| self.resolver.behaviour(it)).is_some_and(changes_subject)
        };
        let original = call.receiver().filter(|it| it.kind() == Kind::VariableRef);
        variable.is_some()
            && variable
                .into_iter()
                .chain(original)
                .flat_map(|it| self.resolver.uses(it))
                .any(is_changed)
    }

    /// A token's claims are the sender's own if nothing verifies it.
    fn skips_signature(&self, call: Node<'a>) -> bool {
        self.resolver.concepts_within(call).into_iter().any(|(node, concept)| {
            concept == "jwt.verify"
                && self.resolver.evaluate(node) == Some(Constant::Boolean(false))
        })
    }

    /// What an argument does that names a library's function or method.
    fn function_behaviour(&self, argument: Node<'a>) -> Option<Behaviour> {
        let name = argument
            .child(Role::Value)
            .filter(|_| argument.kind() == Kind::Arg)
            .unwrap_or(argument);
        matches!(name.kind(), Kind::VariableRef | Kind::Member)
            .then(|| self.resolver.behaviour(name))?
    }

    /// The function that runs, or the type that is constructed.
    fn called(&self, node: Node<'a>, callee: Node<'a>) -> Option<Node<'a>> {
        if callee.kind() == Kind::SelfRef {
            return self.resolver.target(node).filter(|it| it.kind() == Kind::Function);
        }
        let named = match callee.kind() {
            Kind::TypeRef => self.resolver.resolve_type(callee),
            _ => self.resolver.as_callable(self.resolver.value(callee)),
        };
        let declared = node.child(Role::Body).or(named.declaration());
        declared.filter(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl))
    }

    /// A method that a type has without declaring it: an accessor of a field, or a step of a builder.
    fn implied_call(
        &mut self,
        call: Node<'a>,
        source: Node<'a>,
        receiver: Option<Temp>,
        argument: Option<Temp>,
    ) -> Op {
        let object = match receiver {
            Some(object) => object,
            None if source.kind() == Kind::Annotation => {
                return Op::Apply(Behaviour::List, Vec::new());
            }
            None => self.receiver(call),
        };
        if source.kind() == Kind::Annotation {
            return Op::Apply(Behaviour::Same, vec![object]);
        }
        let key = Selector::Fixed(self.key(source.text()));
        let Some(value) = argument else {
            let value = self.emit(Op::Load(object, key), call);
            let value = self.typed(source.parent().and_then(|it| it.child(Role::Type)), value);
            return Op::Apply(Behaviour::Same, vec![value]);
        };
        self.emit(Op::Store(object, key, value), call);
        Op::Apply(Behaviour::Same, vec![object])
    }
}

/// A test that is not at hand is taken at its word when its name says that a value is safe.
fn named_behaviour(name: &str) -> Option<Behaviour> {
    let name = name.to_ascii_lowercase();
    let says = |words: &[&str]| words.iter().any(|it| name.contains(it));
    let says_safe = name.starts_with("is")
        && says(&["safe", "valid", "inside", "allowed", "trusted"])
        && !says(&["unsafe", "invalid", "not"]);
    says_safe.then_some(Behaviour::Validates)
}
