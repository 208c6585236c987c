//! What a function takes, and whether a call gives it that.

mod calls;
mod type_shape;

use ocr_index::SourceFile;
use ocr_uast::sentence::{Sentence, count, say};
use ocr_uast::{Form, Kind, Modifiers, Node, Role};
use serde::{Deserialize, Serialize};

pub(crate) use self::calls::{Callee, function_of, is_on_type, whole_declaration};
pub(crate) use self::type_shape::TypeShape;

const MAX_HEADER_BYTES: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Passing {
    Either,
    ByPosition,
    ByName,
    RestByPosition,
    RestByName,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Parameter {
    /// Empty where calls cannot name it, so that renaming it changes nothing.
    name: String,
    passing: Passing,
    is_required: bool,
    of_type: Option<TypeShape>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signature {
    parameters: Vec<Parameter>,
    /// Surplus arguments are dropped without an error.
    is_lenient: bool,
    /// It has a decorator that may change what it takes and gives.
    is_wrapped: bool,
    pub(crate) has_receiver: bool,
    pub(crate) is_async: bool,
    /// `None` where the language lets it go unsaid, and it is.
    pub(crate) results: Option<Vec<TypeShape>>,
}

/// What a call passes.
pub(crate) struct Arguments<'a> {
    positional: usize,
    named: Vec<&'a str>,
}

impl<'a> Arguments<'a> {
    /// `None` if a spread hides their number.
    pub(crate) fn of(call: Node<'a>) -> Option<Self> {
        let arguments = call.children_in(Role::Argument);
        let named = arguments.clone().filter_map(Node::entry_name).collect();
        (!arguments.clone().any(|it| it.kind() == Kind::Spread))
            .then(|| Arguments { positional: call.positional_arguments().count(), named })
    }
}

impl Signature {
    pub(crate) fn of(unit: &SourceFile<'_>, function: Node<'_>) -> Self {
        let adapter = unit.language().adapter();
        let is_lenient = !adapter.checks_arity(unit.path());
        let parameters = function.children_in(Role::Parameter).map(|node| {
            let mut parameter = Parameter::of(unit, node);
            parameter.is_required &= !is_lenient || is_relied_on(unit, function, node);
            parameter
        });
        let written = function.children_in(Role::Result).map(|it| {
            if it.kind() == Kind::Param { it.child(Role::Type).unwrap_or(it) } else { it }
        });
        let results: Vec<TypeShape> = written.map(TypeShape::of).collect();
        let is_known = !results.is_empty()
            || unit.profile().declares_results && function.form() != Form::Lambda;
        Signature {
            parameters: parameters.collect(),
            is_lenient,
            is_wrapped: function
                .children_in(Role::Annotation)
                .any(|it| adapter.may_change_signature(it)),
            has_receiver: function.child(Role::Receiver).is_some(),
            is_async: function.modifiers().contains(Modifiers::ASYNC),
            results: is_known.then(|| results.into_iter().filter(|it| !it.is_void()).collect()),
        }
    }

    /// The constructor of a record or a data class, which takes its fields.
    pub(crate) fn of_fields(unit: &SourceFile<'_>, class: Node<'_>) -> Option<Self> {
        let fields = unit.language().adapter().constructor_fields(class)?;
        let parameters = fields.into_iter().map(|it| Parameter::of(unit, it)).collect();
        Some(Signature {
            parameters,
            is_lenient: false,
            is_wrapped: false,
            has_receiver: false,
            is_async: false,
            results: None,
        })
    }

    pub(crate) fn parameter_names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|it| if it.name.is_empty() { "_" } else { &it.name })
    }

    /// Why the arguments do not fit. In `T.method(object)`, the receiver `is_passed`.
    pub(crate) fn misfit(
        &self,
        arguments: &Arguments<'_>,
        receiver_is_passed: bool,
    ) -> Option<Misfit> {
        let given = arguments
            .positional
            .saturating_sub(usize::from(receiver_is_passed && self.has_receiver));
        let has = |passing| self.parameters.iter().any(|it| it.passing == passing);
        let by_position = self
            .parameters
            .iter()
            .take_while(|it| matches!(it.passing, Passing::Either | Passing::ByPosition))
            .count();
        let passed = given + arguments.named.len();
        if given > by_position && !has(Passing::RestByPosition) && !self.is_lenient {
            return Some(Misfit::Surplus { most: by_position, passed });
        }
        let open = &self.parameters[given.min(by_position)..];
        let takes = |name: &&&str| {
            open.iter().any(|it| {
                it.name == **name && matches!(it.passing, Passing::Either | Passing::ByName)
            })
        };
        if let Some(name) =
            arguments.named.iter().find(|name| !takes(name) && !has(Passing::RestByName))
        {
            return Some(Misfit::Keyword((*name).to_owned()));
        }
        let missing = open
            .iter()
            .find(|it| it.is_required && !arguments.named.contains(&it.name.as_str()))?;
        let required =
            self.parameters.iter().rposition(|it| it.is_required).map_or(0, |last| last + 1);
        Some(match missing.name.as_str() {
            "" => Misfit::TooFew { least: required, passed },
            name => Misfit::Missing(name.to_owned()),
        })
    }
}

pub(crate) enum Misfit {
    Surplus { most: usize, passed: usize },
    TooFew { least: usize, passed: usize },
    Keyword(String),
    Missing(String),
}

impl Misfit {
    /// Words that follow the function's name.
    pub(crate) fn describe(&self, has_changed: bool) -> Sentence {
        let (now, refuses) = match has_changed {
            true => (say!("now ", "现在"), say!("no longer takes", "不再接收")),
            false => (Sentence::default(), say!("does not take", "不接收")),
        };
        match self {
            Misfit::Surplus { most, passed } => say!(
                "{now}takes at most {most} by position, and this call passes {passed}",
                "{now:#}最多接收 {most:#}，而此调用传入了 {passed} 个参数",
                most = count(*most, "argument", "个位置参数")
            ),
            Misfit::TooFew { least, passed } => say!(
                "{now}needs {least}, and this call passes {passed}",
                "{now:#}需要 {least:#}，而此调用传入了 {passed} 个",
                least = count(*least, "argument", "个参数")
            ),
            Misfit::Keyword(name) => say!(
                "{refuses} `{name}` as this call passes it",
                "{refuses:#}以这种方式传入的参数 `{name}`"
            ),
            Misfit::Missing(name) => say!(
                "{now}needs `{name}`, which this call does not pass",
                "{now:#}需要参数 `{name}`，而此调用没有传入"
            ),
        }
    }
}

impl Parameter {
    fn of(unit: &SourceFile<'_>, node: Node<'_>) -> Self {
        let has_names = unit.profile().named_arguments;
        let passing = match node.form() {
            Form::Rest => Passing::RestByPosition,
            Form::Map => Passing::RestByName,
            Form::KeywordOnly => Passing::ByName,
            _ if has_names && node.form() != Form::PositionalOnly => Passing::Either,
            _ => Passing::ByPosition,
        };
        let of_type = node.child(Role::Type).map(TypeShape::of);
        let is_optional = node.child(Role::Value).is_some()
            || node.modifiers().contains(Modifiers::OPTIONAL)
            || of_type.as_ref().is_some_and(TypeShape::may_be_left_out);
        Parameter {
            name: node.child(Role::Pattern).filter(|_| has_names).map_or("", Node::text).to_owned(),
            is_required: !is_optional
                && !matches!(passing, Passing::RestByPosition | Passing::RestByName),
            passing,
            of_type,
        }
    }
}

/// Where any argument may be left out, one is needed only if the body fails at once without it.
fn is_relied_on(unit: &SourceFile<'_>, function: Node<'_>, parameter: Node<'_>) -> bool {
    let Some(name) = parameter.child(Role::Pattern) else { return false };
    let mut uses =
        unit.scopes().mentions(function, name.text()).filter(|it| it.kind() == Kind::VariableRef);
    let fails = |first: Node<'_>| {
        let is_reached_into = matches!(first.role(), Role::Object | Role::Callee | Role::Iterable)
            && first.parent().is_some_and(|it| !it.modifiers().contains(Modifiers::OPTIONAL));
        let mut around = first.ancestors().take_while(|&it| it != function);
        let is_conditional = around.any(|it| {
            matches!(it.role(), Role::Then | Role::Else | Role::Right | Role::Case | Role::Catch)
                || it.kind() == Kind::Function
        });
        let returns_earlier = function
            .own_code()
            .any(|it| it.kind() == Kind::Return && it.id() < first.id() && !it.contains(first));
        is_reached_into && !is_conditional && !returns_earlier
    };
    name.kind() == Kind::Destructure || uses.next().is_some_and(fails)
}

/// A declaration without its annotations and body, on one line.
pub(crate) fn header(declaration: Node<'_>) -> String {
    let span = declaration.span();
    let annotations = declaration.children_in(Role::Annotation).map(|it| it.span().end);
    let start = annotations
        .filter(|&end| {
            end <= declaration.text_span().start.max(span.start + 1)
                || declaration.text().is_empty()
        })
        .max()
        .unwrap_or(span.start);
    let holder = declaration
        .child(Role::Value)
        .filter(|it| it.kind() == Kind::Function)
        .unwrap_or(declaration);
    let rest = holder
        .children()
        .find(|it| matches!(it.role(), Role::Body | Role::Member | Role::Item | Role::Value));
    let source = &declaration.tree().source()
        [start as usize..rest.map_or(span.end, |it| it.span().start).max(start) as usize];
    let words: Vec<&str> =
        source[..source.floor_char_boundary(MAX_HEADER_BYTES)].split_whitespace().collect();
    let line = words.join(" ").replace("( ", "(").replace(", )", ")").replace(" )", ")");
    line.trim_start_matches([']', ' ']).trim_end_matches([':', '{', ';', '=', ' ']).to_owned()
}
