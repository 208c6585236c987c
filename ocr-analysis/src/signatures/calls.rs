//! The signatures that one call has to fit.

use ocr_index::{Meaning, Resolver, owner};
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use super::{Arguments, Misfit, Signature};

/// What a call may run, where all of that is known.
pub(crate) struct Callee<'a> {
    /// Every overload and twin, each with its function or type.
    pub(crate) choices: Vec<(Node<'a>, Signature)>,
    arguments: Arguments<'a>,
    passes_receiver: bool,
}

impl<'a> Callee<'a> {
    /// `None` if the arguments or the signatures are not known, or if the call is meant to fail.
    pub(crate) fn of(
        resolver: &Resolver<'a>,
        call: Node<'a>,
        declaration: Node<'a>,
    ) -> Option<Self> {
        if call.tree().syntax_error().is_some() && call.subtree().any(|it| it.kind() == Kind::Error)
        {
            return None;
        }
        let arguments = Arguments::of(call).filter(|_| !spreads_results(resolver, call))?;
        let makes_one = declaration.form() == Form::Constructor
            && call.callee().is_some_and(|it| it.text() != declaration.text());
        let passes_receiver = (is_on_type(resolver, call) || is_in_type_body(call, declaration))
            && !makes_one
            && !declaration.modifiers().contains(Modifiers::STATIC);
        let choices = choices(resolver, declaration)
            .filter(|known| !has_other_overloads(resolver, call, known))?;
        Some(Callee { choices, arguments, passes_receiver })
    }

    pub(crate) fn misfit(&self, signature: &Signature) -> Option<Misfit> {
        signature.misfit(&self.arguments, self.passes_receiver)
    }

    /// Whether a misfit would be an error: no decorator mends it, and no test expects it.
    pub(crate) fn is_binding(&self, resolver: &Resolver<'a>, call: Node<'a>) -> bool {
        let mut functions = self.choices.iter().filter(|(it, _)| it.kind() == Kind::Function);
        functions.all(|(it, _)| resolver.keeps_signature(*it)) && !expects_failure(resolver, call)
    }
}

/// Whether a method is called on its type, and not on an object.
pub(crate) fn is_on_type<'a>(resolver: &Resolver<'a>, call: Node<'a>) -> bool {
    let is_on_value = resolver.file_of(call).profile().static_paths
        && call.callee().is_some_and(|it| !it.modifiers().contains(Modifiers::STATIC));
    call.receiver().filter(|_| !is_on_value).is_some_and(|it| {
        resolver.value(it).declaration().is_some_and(|it| it.kind() == Kind::TypeDecl)
    })
}

/// While a class is being built, its methods are plain functions.
fn is_in_type_body<'a>(call: Node<'a>, method: Node<'a>) -> bool {
    let holder =
        call.ancestors().find(|outer| matches!(outer.kind(), Kind::Function | Kind::TypeDecl));
    call.receiver().is_none()
        && holder
            .is_some_and(|class| class.kind() == Kind::TypeDecl && method.parent() == Some(class))
}

/// The function that a declaration is, or is set to.
pub(crate) fn function_of(node: Node<'_>) -> Option<Node<'_>> {
    let value = || {
        whole_declaration(node)
            .child(Role::Value)
            .filter(|_| node.kind() != Kind::Bind || node.role() == Role::Pattern)
    };
    let function = if node.kind() == Kind::Function { node } else { value()? };
    (function.kind() == Kind::Function && !function.modifiers().contains(Modifiers::PROPERTY))
        .then_some(function)
}

pub(crate) fn whole_declaration(node: Node<'_>) -> Node<'_> {
    match node.role() {
        _ if node.kind() == Kind::Bind => owner(node).unwrap_or(node),
        Role::Target => node.parent().unwrap_or(node),
        _ => node,
    }
}

fn choices<'a>(
    resolver: &Resolver<'a>,
    declaration: Node<'a>,
) -> Option<Vec<(Node<'a>, Signature)>> {
    // A variable's written type says what it takes, and may ask for less than its function spells out.
    let has_own_type = |node: Node<'a>| {
        let variable = match node.kind() {
            Kind::Function => node.parent().filter(|_| node.role() == Role::Value),
            _ => Some(node),
        };
        variable.is_some_and(|variable| {
            [variable, whole_declaration(variable)].iter().any(|it| it.child(Role::Type).is_some())
        })
    };
    let of = |node: Node<'a>| {
        let function = function_of(node).filter(|_| !has_own_type(node))?;
        Some((function, Signature::of(resolver.file_of(function), function)))
    };
    let file = resolver.file_of(declaration);
    let is_type = |it: &Node<'a>| it.kind() == Kind::TypeDecl;
    let class = Some(declaration).filter(is_type).or(declaration.parent().filter(is_type));
    if let Some(class) =
        class.filter(|it| *it == declaration || declaration.form() == Form::Constructor)
    {
        let written = class.children().filter(|it| {
            it.form() == Form::Constructor
                && (class.form() != Form::Struct || has_parameter_list(*it))
        });
        let implied = Signature::of_fields(file, class).map(|it| (class, it));
        let has_others =
            file.language().adapter().has_implied_constructors(class) && implied.is_none();
        return (!has_others).then(|| written.filter_map(of).chain(implied).collect());
    }
    let profile = file.profile();
    let is_open = profile.overloading
        && class.is_some_and(|it| !resolver.has_known_members(it, declaration.text()));
    let is_overridden = profile.dynamic_members
        && declaration.modifiers().contains(Modifiers::ABSTRACT)
        && profile.named_arguments;
    let twins = resolver.twins(declaration).into_iter().map(of).collect::<Option<Vec<_>>>();
    twins.filter(|_| !is_open && !is_overridden)
}

/// Whether the object's own type may get the method's name from another base too.
fn has_other_overloads<'a>(
    resolver: &Resolver<'a>,
    call: Node<'a>,
    known: &[(Node<'a>, Signature)],
) -> bool {
    let Some(name) = call
        .callee()
        .filter(|_| resolver.profile(call).overloading && call.kind() == Kind::FunctionCall)
    else {
        return false;
    };
    let class = match resolver.owner_of(name) {
        Some(Meaning::Object(class)) => class.declaration(),
        Some(_) => None,
        None => call.ancestors().find(|outer| outer.kind() == Kind::TypeDecl).filter(|class| {
            resolver.member(name, &Meaning::Declared(*class), name.text()).declaration().is_some()
        }),
    };
    let is_other = |member: Node<'a>| {
        member.kind() == Kind::Function
            && member.text() == name.text()
            && known.iter().all(|(function, _)| *function != member)
    };
    let is_declarer =
        |class: &Node<'a>| known.iter().any(|(function, _)| function.parent() == Some(*class));
    class.filter(|class| class.kind() == Kind::TypeDecl && !is_declarer(class)).is_some_and(
        |class| {
            !resolver.has_known_members(class, name.text())
                || resolver.ancestors(class).into_iter().flat_map(Node::children).any(is_other)
        },
    )
}

/// A record's compact constructor has none, and takes the record's fields.
fn has_parameter_list(constructor: Node<'_>) -> bool {
    let after_name = &constructor.tree().source()[constructor.text_span().end as usize..];
    constructor.child(Role::Parameter).is_some() || after_name.trim_start().starts_with('(')
}

/// In `f(g())`, the results of `g` may be several arguments.
fn spreads_results<'a>(resolver: &Resolver<'a>, call: Node<'a>) -> bool {
    let mut arguments = call.children_in(Role::Argument);
    let (Some(only), None) = (arguments.next(), arguments.next()) else { return false };
    let has_one_result = |callee| matches!(resolver.value(callee), Meaning::Declared(it) if it.kind() == Kind::Function && it.children_in(Role::Result).count() <= 1);
    resolver.profile(call).multiple_results
        && only.kind() == Kind::FunctionCall
        && !only.callee().is_some_and(has_one_result)
}

/// A test may call a function wrongly on purpose, and a file may switch its type checker off.
fn expects_failure<'a>(resolver: &Resolver<'a>, call: Node<'a>) -> bool {
    let profile = resolver.profile(call);
    let (source, comments) = (call.tree().source(), call.tree().comments());
    let above = comments[..comments.partition_point(|it| it.end <= call.span().start)].last();
    let is_marked = above.is_some_and(|it| {
        profile.checker_directives.iter().any(|mark| source[it.range()].contains(mark))
            && source[it.end as usize..call.span().start as usize].matches('\n').count() <= 1
    });
    let mut guards = call.ancestors().flat_map(|it| {
        it.children().filter(|it| matches!(it.role(), Role::Resource | Role::Catch))
    });
    let code_start = call.tree().root().children().next().map_or(0, |first| first.span().start);
    let is_unchecked =
        comments.iter().take_while(|comment| comment.end <= code_start).any(|comment| {
            profile.unchecked_file_marks.iter().any(|mark| source[comment.range()].contains(mark))
        });
    is_marked
        || is_unchecked
        || guards.any(|guard| guard.subtree().any(|it| profile.misuse_errors.contains(&it.text())))
}
