//! Finds a path on which a resource is neither closed nor handed on.

use ocr_flow::{Flow, StepKind};
use ocr_index::Resolver;
use ocr_ir::{Body, Exit, Op, Variable, control_flow};
use ocr_uast::{Form, Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

const ACQUIRES: &str = "resource.open";
/// Calls that use a resource and leave it to their caller.
const BORROWS: &str = "resource.borrower";
const CLOSERS: [&str; 8] =
    ["close", "Close", "aclose", "release", "Release", "destroy", "end", "dispose"];
/// How far a resource is followed into the functions that it is given to.
const MAX_DEPTH: u32 = 3;

pub(super) fn leaks<'a>(resolver: &Resolver<'a>, function: Node<'a>) -> Vec<Flow<'a>> {
    let acquisitions =
        function.own_code().filter(|it| it.kind().is_call() && opens(resolver, *it, MAX_DEPTH));
    // What a program opens at its top level, or in `main`, ends with it.
    let held =
        acquisitions.filter(|_| function.kind() == Kind::Function && function.text() != "main");
    let body = std::cell::LazyCell::new(|| control_flow(resolver, function));
    held.filter_map(|call| {
        let name = holder(resolver, call)?;
        let exit = Search { resolver, body: &body, function, name }.open_exit()?;
        Some(Flow::between((call, StepKind::Source), (exit, StepKind::Leaked)))
    })
    .collect()
}

/// A modelled call, or one of a function that opens a resource and only hands it out.
fn opens<'a>(resolver: &Resolver<'a>, call: Node<'a>, depth: u32) -> bool {
    let is_fresh = |value: &Node<'a>| {
        let first =
            value.children().next().filter(|_| value.form() == Form::Tuple).unwrap_or(*value);
        let is_kept = |it: Node<'a>| {
            it.statement().kind() != Kind::Return
                && !ocr_index::is_stored_into(it)
                && it.role() != Role::Object
        };
        let origin = resolver.follow(first);
        first.kind() == Kind::NullLiteral
            || origin.kind().is_call()
                && opens(resolver, origin, depth - 1)
                && !resolver.uses(first).into_iter().any(is_kept)
                && resolver.declaration(first).is_none_or(|it| {
                    first == origin
                        || it.enclosing(Kind::Function).is_some() && !resolver.is_field(it)
                })
    };
    let is_wrapper = |function: Node<'a>| {
        let values = ocr_index::returned_values(function);
        function.child(Role::Annotation).is_none()
            && values.iter().all(is_fresh)
            && values.iter().any(|it| {
                it.subtree()
                    .nth(usize::from(it.form() == Form::Tuple))
                    .is_some_and(|it| it.kind() != Kind::NullLiteral)
            })
    };
    resolver.is_concept(call, ACQUIRES)
        || depth > 0
            && (depth < MAX_DEPTH || call.role() == Role::Value)
            && resolver.target(call).is_some_and(is_wrapper)
}

/// The variable that a resource is put into, alone or inside a wrapper that closes it.
fn holder<'a>(resolver: &Resolver<'a>, call: Node<'a>) -> Option<Node<'a>> {
    let is_wrapper = |it: &Node<'a>| {
        matches!(it.kind(), Kind::Await | Kind::Cast)
            || resolver.is_concept(*it, "resource.wrapper")
    };
    let value = call.ancestors().take_while(is_wrapper).last().unwrap_or(call);
    let statement =
        value.parent().filter(|it| value.role() == Role::Value && it.role() != Role::Resource)?;
    let target = statement.child(Role::Pattern).or_else(|| statement.child(Role::Target))?;
    let first = if target.form() == Form::Tuple { target.children().next()? } else { target };
    let is_managed = statement.child(Role::Annotation).is_some()
        || resolver
            .profile(call)
            .closing_declarations
            .iter()
            .any(|it| statement.source().starts_with(it));
    Some(first).filter(|it| matches!(it.kind(), Kind::Bind | Kind::VariableRef) && !is_managed)
}

struct Search<'s, 'a> {
    resolver: &'s Resolver<'a>,
    body: &'s Body,
    function: Node<'a>,
    name: Node<'a>,
}

impl<'a> Search<'_, 'a> {
    fn node(&self, offset: u32) -> Node<'a> {
        self.function.descendant(offset).unwrap_or(self.function)
    }

    /// Where the function ends with the resource still open. A variable that a closure sees, or a
    /// field, is not written here as a variable, and so is left alone.
    fn open_exit(&self) -> Option<Node<'a>> {
        let (from, variable) =
            self.body.instructions.iter().enumerate().find_map(|(at, it)| match it.op {
                Op::Write(variable, _) if self.node(it.offset) == self.name => {
                    Some((at + 1, variable))
                }
                _ => None,
            })?;
        let first = self.body.blocks.iter().position(|it| it.instructions.contains(&(from - 1)))?;
        let mut seen = FxHashSet::default();
        // With each path go the last return on it, and whether the acquisition's error is still unread.
        let mut waiting = vec![(first, from, None, self.error_name().is_some())];
        while let Some((block, from, mut returned, mut may_have_failed)) = waiting.pop() {
            let block = &self.body.blocks[block];
            let instructions = &self.body.instructions[from..block.instructions.end];
            if instructions.iter().any(|it| self.ends_duty(&it.op, self.node(it.offset), variable))
            {
                continue;
            }
            returned = instructions
                .iter()
                .map(|it| self.node(it.offset))
                .rfind(|it| it.kind() == Kind::Return)
                .or(returned);
            let next = match &block.exit {
                Exit::Return(_) => {
                    return returned.or_else(|| self.function.child(Role::Body)?.children().last());
                }
                Exit::Throw { offset, .. } if block.handler.is_none() => {
                    return Some(self.node(*offset)).filter(|it| it.kind() == Kind::Throw);
                }
                Exit::Throw { .. } => block.handler.as_slice(),
                Exit::Branch { offset, targets, .. } => {
                    self.sides_when_open(self.node(*offset), targets, &mut may_have_failed)
                }
                exit => exit.successors(),
            };
            let unseen = next.iter().filter(|it| seen.insert(**it));
            waiting.extend(unseen.map(|&it| {
                (it, self.body.blocks[it].instructions.start, returned, may_have_failed)
            }));
        }
        None
    }

    /// The name beside the resource in `file, err := open()`.
    fn error_name(&self) -> Option<&'a str> {
        self.name.parent().filter(|it| it.form() == Form::Tuple)?.children().last().map(Node::text)
    }

    fn sides_when_open<'t>(
        &self,
        test: Node<'a>,
        targets: &'t [usize; 2],
        may_have_failed: &mut bool,
    ) -> &'t [usize] {
        let mentions = |name: &str| {
            test.own_code().any(|it| it.kind() == Kind::VariableRef && it.text() == name)
        };
        let compares_null = test.children().any(|it| it.kind() == Kind::NullLiteral);
        let (if_null, if_present) = if test.text().starts_with('!') {
            targets.split_at(1)
        } else {
            (&targets[1..], &targets[..1])
        };
        let decided = test.ancestors().find(|it| it.kind() == Kind::If);
        let closes_it = |it: Node<'a>| {
            it.text() == self.name.text() && it.kind() == Kind::VariableRef && is_closed(it)
        };
        match self.error_name().filter(|it| *may_have_failed && mentions(it)) {
            Some(_) if compares_null => {
                *may_have_failed = false;
                if_null
            }
            Some(_) => &targets[..1],
            None if compares_null && mentions(self.name.text()) => if_present,
            None if test.text() == self.name.text() => &targets[1..],
            // `if (opened) file.close()` repeats the test that it was opened under.
            None if decided
                .and_then(|it| it.child(Role::Then))
                .is_some_and(|it| it.children().count() == 1 && it.own_code().any(closes_it))
                && self.name.statement().ancestors().any(|it| it.kind() == Kind::If) =>
            {
                &[]
            }
            None => targets,
        }
    }

    fn ends_duty(&self, op: &Op, node: Node<'a>, variable: Variable) -> bool {
        match *op {
            Op::Read(read) => read == variable && is_released(self.resolver, node, MAX_DEPTH),
            Op::Write(written, _) => written == variable && node.role() != Role::Callee,
            _ => false,
        }
    }
}

/// `file.close()`, or `response.Body.Close()`.
fn is_closed(mention: Node<'_>) -> bool {
    let mut members = mention.ancestors().take_while(|it| it.kind() == Kind::Member).take(2);
    members.any(|it| CLOSERS.contains(&it.text()))
}

/// Whether this use closes a resource, or may make it someone else's to close.
fn is_released<'a>(resolver: &Resolver<'a>, mention: Node<'a>, depth: u32) -> bool {
    let is_same_resource = |it: &Node<'a>| match it.kind() {
        Kind::Member => resolver.profile(mention).resource_members.contains(&it.text()),
        kind => matches!(kind, Kind::Cast | Kind::Arg | Kind::Unary),
    };
    let value = mention.ancestors().take_while(is_same_resource).last().unwrap_or(mention);
    let Some(user) = value.parent().filter(|_| !is_closed(mention)) else { return true };
    match value.role() {
        // What it makes may depend on it, and leave the function.
        Role::Object => user.parent().is_some_and(|made| {
            user.role() == Role::Callee
                && resolver.is_concept(made, "resource.dependent")
                && made.statement().kind() == Kind::Return
        }),
        Role::Left | Role::Right | Role::Condition | Role::Iterable => false,
        Role::Argument
            if resolver.is_concept(user, BORROWS) || resolver.is_concept(value, "log.message") =>
        {
            user.role() == Role::Value
                && user
                    .parent()
                    .is_some_and(|it| !matches!(it.kind(), Kind::VarDecl | Kind::Assign))
                && resolver.is_concept(user, "resource.wrapper")
        }
        Role::Argument => {
            let position = user.positional_arguments().position(|it| it == value);
            let callee = resolver.target(user).filter(|it| {
                depth > 0 && it.kind() == Kind::Function && it.child(Role::Body).is_some()
            });
            let parameter = callee
                .zip(position)
                .and_then(|(it, at)| it.children_in(Role::Parameter).nth(at)?.child(Role::Pattern));
            parameter.is_none_or(|name| {
                resolver
                    .uses(name)
                    .into_iter()
                    .any(|it| it != name && is_released(resolver, it, depth - 1))
            })
        }
        _ => true,
    }
}
