//! Lowers any node to its value.

use ocr_uast::{Behaviour, Kind, Node, Role};

use super::builder::{Builder, code_digest};
use super::names::regex_text;
use super::statements::operands_of;
use crate::graph::{Op, Selector, Temp};

impl<'a> Builder<'_, 'a> {
    pub(super) fn child_value(&mut self, node: Node<'a>, role: Role) -> Temp {
        match node.child(role) {
            Some(child) => self.value(child),
            None => self.emit(Op::Unknown, node),
        }
    }

    pub(super) fn value(&mut self, node: Node<'a>) -> Temp {
        let value = self.nested(|builder| builder.expression(node)).flatten();
        let value = value.unwrap_or_else(|| self.emit(Op::Unknown, node));
        self.watch(node, value)
    }

    fn values(&mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Temp> {
        nodes.into_iter().map(|it| self.value(it)).collect()
    }

    /// `None` for what has no value.
    fn expression(&mut self, node: Node<'a>) -> Option<Temp> {
        Some(match node.kind() {
            Kind::RegexLiteral => self.emit(Op::Constant(regex_text(node).into()), node),
            kind if kind.is_literal() => {
                self.emit(Op::Constant(self.resolver.evaluate(node)?.into()), node)
            }
            Kind::VariableRef | Kind::Bind => self.name(node),
            Kind::SelfRef => self.receiver(node),
            Kind::Member => self.member(node),
            Kind::Index => self.index(node),
            Kind::FunctionCall | Kind::New | Kind::MacroCall => self.call(node),
            Kind::Function | Kind::TypeDecl => self.declaration_value(node, node),
            Kind::Assign => self.assignment(node),
            Kind::Binary => self.binary(node),
            Kind::Unary => self.unary(node),
            Kind::Template => {
                let parts = self.values(node.children_in(Role::Element));
                // A tag such as `sql` or `html` gets the values apart from the text, to escape them.
                let is_raw = node.callee().is_none_or(|it| it.text() == "raw");
                self.apply(if is_raw { Behaviour::Concat } else { Behaviour::Clean }, &parts, node)
            }
            Kind::Collection => {
                let built = self.emit(Op::Object(None), node);
                node.children_in(Role::Element).for_each(|it| self.add_element(built, it));
                built
            }
            Kind::Comprehension => self.comprehension(node),
            Kind::Cast => {
                let value = self.child_value(node, Role::Value);
                self.typed(node.child(Role::Type), value)
            }
            Kind::Is => {
                let value = self.child_value(node, Role::Value);
                let pattern = node.child(Role::Pattern)?;
                let test = node.child(Role::Type).is_none().then(|| self.fits(pattern, value));
                self.bind_matched(pattern, value);
                test?
            }
            Kind::Await | Kind::Arg | Kind::Pair | Kind::Spread | Kind::Spawn | Kind::Export => {
                self.child_value(node, Role::Value)
            }
            Kind::Yield => {
                let value = self.child_value(node, Role::Value);
                self.apply(Behaviour::Append, &[self.yielded?, value], node);
                return None;
            }
            Kind::Propagate => self.propagate(node),
            Kind::Block => self.block(node),
            Kind::If => self.conditional(node),
            Kind::Match => self.switch(node),
            Kind::Labeled => self.labeled(node),
            Kind::Loop | Kind::ForEach => self.repeat(node, &mut |builder| {
                builder.child_value(node, Role::Body);
            }),
            _ => return self.statement(node),
        })
    }

    fn statement(&mut self, node: Node<'a>) -> Option<Temp> {
        match node.kind() {
            Kind::VarDecl => self.declaration(node),
            Kind::Return => self.return_statement(node),
            Kind::Break | Kind::Continue | Kind::Goto => self.jump(node),
            Kind::Throw => self.throw(node),
            Kind::Try => return self.try_statement(node),
            Kind::Assert => self.assertion(node.child(Role::Condition)),
            Kind::Defer => self.defer(node.child(Role::Value)?),
            Kind::With | Kind::Element | Kind::Range => drop(self.values(node.children())),
            Kind::Opaque => {
                let parts = self.values(node.children());
                return Some(self.apply(Behaviour::Derive, &parts, node));
            }
            _ => {}
        }
        None
    }

    pub(super) fn selector(&mut self, index: Node<'a>) -> Selector {
        match index.kind() {
            Kind::Member => Selector::Fixed(self.key(index.text())),
            _ => Selector::Computed(self.child_value(index, Role::Element)),
        }
    }

    fn index(&mut self, node: Node<'a>) -> Temp {
        let object = self.child_value(node, Role::Object);
        if let Some(range) = node.child(Role::Element).filter(|it| it.kind() == Kind::Range) {
            self.value(range);
            return self.emit(Op::Slice(object, code_digest(node)), node);
        }
        let selector = self.selector(node);
        self.emit(Op::Load(object, selector), node)
    }

    fn assignment(&mut self, node: Node<'a>) -> Temp {
        let Some(target) = node.child(Role::Target) else { return self.emit(Op::Unknown, node) };
        let value = match node.text().strip_suffix('=').unwrap_or_default() {
            "" => self.child_value(node, Role::Value),
            operator => {
                let (old, operand) = (self.value(target), self.child_value(node, Role::Value));
                self.operation(operator, old, operand, node)
            }
        };
        self.assign(target, value);
        value
    }

    fn binary(&mut self, node: Node<'a>) -> Temp {
        if matches!(node.text(), "&&" | "||" | "??") {
            return self.short_circuit(node);
        }
        if let Some(test) = self.position_test(node) {
            return test;
        }
        let operands = self.values(operands_of(node));
        if node.text() == "+" {
            return self.apply(Behaviour::Concat, &operands, node);
        }
        let folded = operands
            .into_iter()
            .reduce(|left, right| self.operation(node.text(), left, right, node));
        folded.unwrap_or_else(|| self.emit(Op::Unknown, node))
    }

    /// `text.indexOf(part) !== -1` and its like, as the test that they stand for.
    fn position_test(&mut self, test: Node<'a>) -> Option<Temp> {
        let call = test
            .child(Role::Left)
            .filter(|it| it.kind() == Kind::FunctionCall && !self.is_control_flow_only())?;
        let place = self.resolver.evaluate(test.child(Role::Right)?)?.as_number()?;
        let (behaviour, is_negated) = match (test.text(), place as i64) {
            ("!=" | "!==" | ">", -1) | (">=", 0) => (Behaviour::Contains, false),
            ("==" | "===", -1) | ("<", 0) => (Behaviour::Contains, true),
            ("==" | "===", 0) => (Behaviour::StartsWith, false),
            ("!=" | "!==", 0) => (Behaviour::StartsWith, true),
            _ => return None,
        };
        self.resolver.behaviour(call.callee()?).filter(|it| *it == Behaviour::Position)?;
        let subject = call.receiver().filter(|it| !self.is_namespace(*it));
        let operands = self.values(subject.into_iter().chain(call.positional_arguments()));
        let value = self.apply(behaviour, &operands, test);
        Some(if is_negated { self.emit(Op::Unary("!", value), test) } else { value })
    }

    fn operation(&mut self, operator: &str, left: Temp, right: Temp, node: Node<'a>) -> Temp {
        let is_overloaded = self.profile.overloaded_operators;
        let value = match operator {
            "+" => self.apply(Behaviour::Concat, &[left, right], node),
            "<-" => self.apply(Behaviour::Append, &[left, right], node),
            "==" | "===" | "!=" | "!==" => self.apply(Behaviour::Equals, &[left, right], node),
            "in" | "not in" => self.apply(Behaviour::Contains, &[right, left], node),
            "%" if is_overloaded => self.apply(Behaviour::Format, &[left, right], node),
            "&&" | "||" | "??" => self.emit(Op::Binary("??", left, right), node),
            "*" | "/" | "|" if is_overloaded => {
                self.emit(Op::Binary(known_operator(operator), left, right), node)
            }
            _ => {
                let number = self.emit(Op::Binary(known_operator(operator), left, right), node);
                self.emit(Op::Scalar(number), node)
            }
        };
        if matches!(operator, "!=" | "!==" | "not in") {
            self.emit(Op::Unary("!", value), node)
        } else {
            value
        }
    }

    fn unary(&mut self, node: Node<'a>) -> Temp {
        let Some(operand) = node.child(Role::Value) else { return self.emit(Op::Unknown, node) };
        if let Some(object) = operand.child(Role::Object).filter(|_| node.text() == "delete") {
            let (object, selector) = (self.value(object), self.selector(operand));
            let nothing = self.emit(Op::Unknown, node);
            return self.emit(Op::Store(object, selector, nothing), node);
        }
        let value = self.value(operand);
        match node.text() {
            "&" if self.resolver.is_writable_borrow(node) => {
                let address = self.emit(Op::Address(value), node);
                if matches!(operand.kind(), Kind::VariableRef | Kind::Member) {
                    self.assign(operand, address);
                }
                address
            }
            "&" | "*" => value,
            "<-" => self.apply(Behaviour::Item, &[value], node),
            operator => self.emit(Op::Unary(known_operator(operator), value), node),
        }
    }
}

/// An operator that readers of the graph tell apart, or else `?`.
pub(super) fn known_operator(written: &str) -> &'static str {
    const KNOWN: [&str; 15] =
        ["!", "-", "+", "*", "/", "%", "|", "<<", "<", "<=", ">", ">=", "&&", "||", "??"];
    KNOWN.into_iter().find(|it| *it == written).unwrap_or("?")
}
