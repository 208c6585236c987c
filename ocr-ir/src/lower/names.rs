//! Where the value of a variable, a field or `this` is kept.

use ocr_index::{Meaning, Site, digest, is_type_scope, owner};
use ocr_uast::{Behaviour, Constant, Form, Kind, Modifiers, Node, Role};

use super::builder::Builder;
use crate::Literal;
use crate::graph::{Op, Selector, Temp, Variable};

use crate::key::Key;

pub(super) enum Home {
    Local(Variable),
    Field(Temp, Key),
}

fn is_variable(declaration: &Node<'_>) -> bool {
    matches!(declaration.kind(), Kind::Bind | Kind::VariableRef | Kind::Member)
}

/// A regular expression without its slashes and flags.
pub(super) fn regex_text(literal: Node<'_>) -> Constant {
    let inner = literal.text().strip_prefix('/').and_then(|it| it.rsplit_once('/'));
    Constant::Text(inner.map_or(literal.text(), |(pattern, _)| pattern).to_owned())
}

/// A lambda's `this` is that of the code around it.
fn has_own_receiver(function: &Node<'_>) -> bool {
    match function.kind() {
        Kind::Function => {
            function.form() != Form::Lambda
                || function.modifiers().contains(Modifiers::OWN_RECEIVER)
        }
        kind => kind == Kind::TypeDecl,
    }
}

impl<'a> Builder<'_, 'a> {
    fn outer(&mut self, declaration: Node<'a>, node: Node<'a>) -> Home {
        let is_captured =
            declaration.kind() == Kind::Function || declaration.enclosing(Kind::Function).is_some();
        let site = self.site(if is_captured { declaration } else { declaration.tree().root() });
        let key = site.map_or(Key::Any, |Site { code, offset }| match is_captured {
            true => Key::Captured { function: code, offset },
            false => {
                let name = digest(self.resolver.qualified_name(declaration)) as u32;
                Key::Variable { file: code, name }
            }
        });
        let name = if declaration.kind() == Kind::Function { "this" } else { declaration.text() };
        Home::Field(self.emit(Op::Outer, node), self.named(key, name))
    }

    /// Puts `this` where nested functions can see it.
    pub(super) fn share_receiver(&mut self) {
        let function = self.function;
        if !self.captured.is_empty()
            && has_own_receiver(&function)
            && function.child(Role::Receiver).is_none()
            && self.sees_this()
        {
            let (home, receiver) =
                (self.outer(function, function), self.emit(Op::Receiver, function));
            self.write(home, receiver, function);
        }
    }

    fn sees_this(&self) -> bool {
        self.profile.implicit_receiver
            || self.captured.contains("this")
            || self.captured.contains("self")
    }

    pub(super) fn receiver(&mut self, node: Node<'a>) -> Temp {
        match node.ancestors().find(has_own_receiver).filter(|it| *it != self.function) {
            Some(method) => {
                let home = self.outer(method, node);
                self.read(home, node)
            }
            None => self.emit(Op::Receiver, node),
        }
    }

    /// `None` if the name is no variable, or is the member of some object.
    pub(super) fn home(&mut self, name: Node<'a>) -> Option<Home> {
        if self.is_control_flow_only() && name.kind() == Kind::Member {
            return None;
        }
        let declaration = self.resolver.referent(name).declaration().filter(is_variable)?;
        let scope = self.resolver.file_of(declaration).scopes().home(declaration);
        let is_static =
            owner(declaration).is_some_and(|it| it.modifiers().contains(Modifiers::STATIC));
        if let Some(object) = name.child(Role::Object) {
            let is_shared =
                is_static || !self.resolver.is_field(declaration) || self.is_namespace(object);
            return is_shared.then(|| self.outer(declaration, name));
        }
        if is_type_scope(scope) && !is_static {
            return Some(Home::Field(self.receiver(name), self.key(name.text())));
        }
        let function = Some(scope)
            .filter(|it| it.kind() == Kind::Function)
            .or_else(|| scope.enclosing(Kind::Function));
        if function != Some(self.function) || self.captured.contains(name.text()) {
            return Some(self.outer(declaration, name));
        }
        let known = self.variables.get(&declaration).copied();
        let variable = known.unwrap_or_else(|| self.new_variable());
        self.variables.insert(declaration, variable);
        Some(Home::Local(variable))
    }

    /// Whether `node` is a module or a type, and no value that the program works on.
    pub(super) fn is_namespace(&self, node: Node<'a>) -> bool {
        if self.is_control_flow_only() {
            return false;
        }
        match self.resolver.value(node) {
            Meaning::Declared(it) => {
                matches!(it.kind(), Kind::File | Kind::Module | Kind::TypeDecl)
            }
            Meaning::Module { .. } | Meaning::Library(_) => {
                let chain = std::iter::successors(Some(node), |it| it.child(Role::Object));
                chain.clone().all(|it| !matches!(self.resolver.value(it), Meaning::Object(_)))
                    && chain.last().is_some_and(|start| {
                        matches!(start.kind(), Kind::VariableRef | Kind::Import | Kind::TypeRef)
                            && self
                                .resolver
                                .referent(start)
                                .declaration()
                                .is_none_or(|it| it.enclosing(Kind::Function).is_none())
                    })
                    && node.subtree().all(|it| !self.watched.contains(&it.id()))
            }
            _ => false,
        }
    }

    fn read(&mut self, home: Home, node: Node<'a>) -> Temp {
        match home {
            Home::Local(variable) => self.emit(Op::Read(variable), node),
            Home::Field(object, key) => self.emit(Op::Load(object, Selector::Fixed(key)), node),
        }
    }

    pub(super) fn write(&mut self, home: Home, value: Temp, node: Node<'a>) {
        match home {
            Home::Local(variable) => self.emit(Op::Write(variable, value), node),
            Home::Field(object, key) => {
                self.emit(Op::Store(object, Selector::Fixed(key), value), node)
            }
        };
    }

    /// The fixed value of a name that is set elsewhere. A compiled pattern counts as its text.
    fn fixed_value(&self, name: Node<'a>) -> Option<Constant> {
        let declaration = self.resolver.referent(name).declaration()?;
        if self.function.contains(declaration) && self.function.kind() == Kind::Function {
            return None;
        }
        let constant = self.resolver.evaluate(name).filter(|it| *it != Constant::Null);
        constant.or_else(|| match self.resolver.follow(name) {
            pattern if pattern.kind() == Kind::RegexLiteral => Some(regex_text(pattern)),
            call if self.resolver.behaviour(call.callee()?) == Some(Behaviour::Same) => {
                self.resolver.evaluate(call.child(Role::Argument)?)
            }
            _ => None,
        })
    }

    pub(super) fn name(&mut self, node: Node<'a>) -> Temp {
        if self.is_control_flow_only() {
            let file = self.resolver.file_of(node);
            let is_local = file
                .scopes()
                .lookup(node, node.text(), self.profile)
                .is_some_and(|it| self.function.contains(it));
            let home = is_local.then(|| self.home(node)).flatten();
            return match home {
                Some(home) => self.read(home, node),
                None => self.emit(Op::Unknown, node),
            };
        }
        if let Some(constant) = self.fixed_value(node) {
            return self.emit(Op::Constant(constant.into()), node);
        }
        let declared = self.resolver.value(node).declaration();
        let declared = declared.filter(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl));
        match (self.home(node), declared) {
            (Some(home @ Home::Local(_)), _) | (Some(home), None) => self.read(home, node),
            (_, Some(declared)) => self.declaration_value(declared, node),
            _ if self.resolver.behaviour(node) == Some(Behaviour::Absent) => self.null(node),
            _ => self.emit(Op::Unknown, node),
        }
    }

    pub(super) fn member(&mut self, node: Node<'a>) -> Temp {
        if self.is_control_flow_only() {
            return self.child_value(node, Role::Object);
        }
        let Some(object) = node.child(Role::Object).filter(|it| !self.is_namespace(*it)) else {
            if let Some(text) = self.resolver.library_constant(node) {
                return self.emit(Op::Constant(Literal::text(text)), node);
            }
            return self.name(node);
        };
        if let Some(constant) = self.fixed_value(node).filter(|_| object.kind() == Kind::SelfRef) {
            return self.emit(Op::Constant(constant.into()), node);
        }
        let (object, declaration) =
            (self.value(object), self.resolver.referent(node).declaration());
        if let Some(function) = declaration.filter(|it| it.kind() == Kind::Function) {
            return match function.modifiers().contains(Modifiers::PROPERTY) {
                true => self.call_getter(function, object, node),
                false => self.declaration_value(function, node),
            };
        }
        if let Some(behaviour @ (Behaviour::Clean | Behaviour::Host)) =
            self.resolver.behaviour(node)
        {
            return self.apply(behaviour, &[object], node);
        }
        let home = self.home(node).unwrap_or(Home::Field(object, self.key(node.text())));
        let value = self.read(home, node);
        self.typed(self.resolver.written_type(node), value)
    }
}
