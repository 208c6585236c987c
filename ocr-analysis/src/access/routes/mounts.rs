//! Follows a router to the call that hands it to another, through variables, results and imports.

use ocr_index::{Meaning, called_name};
use ocr_uast::{Kind, Node, Role};

use super::middleware::wrapping_layers;
use super::scopes::{Scope, is_group, is_mount};
use crate::access::Access;
use crate::access::syntax::{later_links, name_of, parameters};

impl<'a> Access<'_, 'a> {
    /// What holds for the routes in `value`, by where it goes.
    pub(super) fn destination(&self, value: Node<'a>) -> Scope<'a> {
        self.nested(|| self.find_destination(value)).flatten().unwrap_or_default()
    }

    fn find_destination(&self, value: Node<'a>) -> Option<Scope<'a>> {
        let parent = value.parent()?;
        Some(match (parent.kind(), value.role()) {
            (Kind::Member, Role::Object) => {
                let whole = later_links(value).last().unwrap_or(parent);
                // A group that is made of a router is another router.
                let is_another = later_links(value).any(|it| {
                    is_group(name_of(it)) && !is_mount(name_of(it)) || name_of(it) == "Group"
                });
                let mut scope = (!is_another).then(|| self.destination(whole))?;
                scope.add(wrapping_layers(value));
                scope
            }
            (Kind::FunctionCall | Kind::New, Role::Argument)
                if is_mount(name_of(parent)) || name_of(parent) == "Mount" =>
            {
                let mut scope = self.scope_of_link(parent);
                self.enter(&mut scope, parent, Some(value));
                scope.is_mounted = true;
                scope
            }
            (Kind::FunctionCall | Kind::New | Kind::MacroCall, Role::Argument) => {
                let mut scope = Some(self.destination(parent)).filter(|it| it.is_mounted)?;
                scope.add(parent.callee().filter(|_| {
                    parent.kind() == Kind::FunctionCall && value.kind() == Kind::VariableRef
                }));
                scope
            }
            (Kind::Return, _) | (Kind::Function, Role::Body) => {
                self.destination_of_code(value.enclosing(Kind::Function)?)
            }
            (Kind::VarDecl | Kind::Assign, Role::Value) => {
                let target = parent.child(Role::Pattern).or(parent.child(Role::Target))?;
                let variable = if target.kind() == Kind::Bind {
                    target
                } else {
                    self.resolver.referent(target).declaration()?
                };
                self.destination_of_variable(variable)
            }
            (Kind::Block, Role::Tail)
            | (Kind::If, Role::Then | Role::Else)
            | (
                Kind::Collection
                | Kind::Spread
                | Kind::Arg
                | Kind::Unary
                | Kind::Await
                | Kind::Propagate
                | Kind::Cast
                | Kind::Binary,
                _,
            ) => self.destination(parent),
            _ => return None,
        })
    }

    pub(super) fn destination_of_variable(&self, variable: Node<'a>) -> Scope<'a> {
        self.remembered_destination(variable, || {
            let mentions = self.resolver.mentions_of(variable);
            let is_assigned_again = |mention: &Node<'a>| {
                mention
                    .statement()
                    .child(Role::Target)
                    .is_some_and(|it| it.text() == variable.text())
            };
            let (again, others): (Vec<Node<'a>>, Vec<_>) =
                mentions.iter().filter(|it| **it != variable).partition(|it| is_assigned_again(it));
            let here = best(others.into_iter().map(|it| self.destination(it)));
            let is_shared = variable.enclosing(Kind::Function).is_none() && !here.is_mounted;
            let elsewhere = is_shared.then(|| {
                best(self.mentions_elsewhere(variable).into_iter().map(|it| self.destination(it)))
            });
            let mut scope = elsewhere.filter(|it| it.is_mounted).unwrap_or(here);
            scope.add(again.into_iter().flat_map(wrapping_layers));
            scope
        })
    }

    /// Where a function goes, or what it returns.
    pub(super) fn destination_of_code(&self, function: Node<'a>) -> Scope<'a> {
        self.remembered_destination(function, || {
            if called_name(function).is_empty() && function.role() == Role::Argument {
                return self.destination(function);
            }
            let values = self
                .mentions_of_code(function)
                .into_iter()
                .map(|it| it.parent().filter(|_| it.role() == Role::Callee).unwrap_or(it));
            best(values.map(|it| self.destination(it)))
        })
    }

    pub(super) fn remembered_destination(
        &self,
        holder: Node<'a>,
        find: impl FnOnce() -> Scope<'a>,
    ) -> Scope<'a> {
        if let Some(known) = self.memos.destinations.borrow().get(&holder) {
            return known.clone();
        }
        self.memos.destinations.borrow_mut().insert(holder, Scope::default());
        let scope = find();
        self.memos.destinations.borrow_mut().insert(holder, scope.clone());
        scope
    }

    /// The router that a function is called with, or the mount that it is handed to.
    pub(super) fn scope_of_parameter(&self, parameter: Node<'a>) -> Scope<'a> {
        let Some(function) = parameter.parent() else { return Scope::default() };
        let position = parameters(function).position(|it| it == parameter);
        let of_mention =
            |mention: Node<'a>| match mention.parent().filter(|_| mention.role() == Role::Callee) {
                Some(call) => Some(
                    self.scope_of_router(call.positional_arguments().nth(position?)?, Some(call)),
                ),
                None => Some(self.destination(mention)),
            };
        best(self.mentions_of_code(function).into_iter().filter_map(of_mention))
    }

    /// What a name, a member or a `require` stands for, through a default export.
    pub(super) fn declaration_behind(&self, name: Node<'a>) -> Option<Node<'a>> {
        if !matches!(name.kind(), Kind::VariableRef | Kind::Member | Kind::Import) {
            return None;
        }
        let meaning = self.resolver.referent(name);
        let of_module = |module: &Meaning<'a>| {
            let root =
                self.resolver.module_roots(module)?.pop().filter(|it| it.kind() == Kind::File)?;
            let offered = self.resolver.offer(root, "default")?;
            Some(self.resolver.referent(offered).declaration().unwrap_or(offered))
        };
        let declared = meaning.declaration().or_else(|| of_module(&meaning))?;
        // A folder's index hands on what it imports.
        let held =
            declared.child(Role::Value).filter(|_| declared.kind() == Kind::Pair).or_else(|| {
                declared.parent()?.child(Role::Value).filter(|it| it.kind() == Kind::Import)
            });
        held.and_then(|it| self.nested(|| self.declaration_behind(it)).flatten()).or(Some(declared))
    }
}

/// The first that is mounted, or else the first that has anything.
fn best<'a>(scopes: impl Iterator<Item = Scope<'a>>) -> Scope<'a> {
    let mut fallback = Scope::default();
    for scope in scopes {
        if scope.is_mounted {
            return scope;
        }
        if fallback.is_empty() {
            fallback = scope;
        }
    }
    fallback
}
