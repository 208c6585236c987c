//! What a row of the table cannot say. A hook sees one node, whose children are finished.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Modifiers, Role};

/// Makes the body's statements members. A module is a class too, and `include` names a base.
pub(crate) fn class(draft: &mut Draft<'_>, id: DraftId) {
    let Some(body) = draft.take(id, Role::Body) else { return };
    for member in draft.children(body) {
        let arguments = draft.children_in(member, Role::Argument);
        match function_name(draft, member) {
            "include" | "prepend" | "extend" => {
                arguments.into_iter().for_each(|base| draft.add(id, Role::Base, base));
            }
            "attr_reader" | "attr_accessor" => {
                arguments.into_iter().for_each(|name| add_reader(draft, id, name));
            }
            // Rails makes a static method of `scope :name, -> { … }`.
            "scope"
                if let [name, function] = arguments[..]
                    && draft.kind(function) == Kind::Function =>
            {
                draft.copy_text(function, name);
                draft.set_form(function, Form::Method);
                draft.add_modifiers(function, Modifiers::STATIC);
                draft.add(id, Role::Member, function);
            }
            _ => draft.add(id, Role::Member, member),
        }
    }
}

/// `attr_reader :name` is `def name = @name`.
fn add_reader(draft: &mut Draft<'_>, class: DraftId, name: DraftId) {
    if draft.kind(name) != Kind::StringLiteral {
        return;
    }
    let value = draft.create(Kind::Member, draft.span(name));
    draft.set_text(value, &format!("@{}", draft.text(name)));
    field(draft, value);
    let reader = draft.create_around(Kind::Function, Role::Body, value);
    draft.copy_text(reader, name);
    function(draft, reader);
    draft.add(class, Role::Member, reader);
}

/// The methods in `class << self` are static methods of the class around it.
pub(crate) fn singleton_class(draft: &mut Draft<'_>, id: DraftId) {
    class(draft, id);
    let members = draft.take_all(id, Role::Member);
    for &member in &members {
        if draft.kind(member) == Kind::Function {
            draft.add_modifiers(member, Modifiers::STATIC);
        }
    }
    draft.dissolve_into(id, members);
}

/// Gives every function a block, since one without a body counts as abstract.
pub(crate) fn function(draft: &mut Draft<'_>, id: DraftId) {
    match draft.child(id, Role::Body) {
        Some(_) => draft.ensure_block(id, Role::Body),
        None => Draft::case_body(draft, id),
    }
}

/// The braces of `->(x) { … }` have been lowered as a function of their own.
pub(crate) fn arrow(draft: &mut Draft<'_>, id: DraftId) {
    let Some(braces) = draft.take(id, Role::Body) else { return };
    draft.children(braces).for_each(|child| draft.add(id, draft.role(child), child));
}

pub(crate) fn parameters(draft: &mut Draft<'_>, id: DraftId) {
    for parameter in draft.children(id) {
        if draft.kind(parameter) != Kind::Param {
            draft.wrap(parameter, Kind::Param, Role::Pattern);
            draft.absorb_rest(parameter);
        }
    }
}

/// Any body may end in `rescue`, `else` and `ensure`, which make it a `try`.
pub(crate) fn handlers(draft: &mut Draft<'_>, id: DraftId) {
    // The selector "else" would mean the grammar's field of that name, and not this kind.
    if let Some(otherwise) = draft.children(id).find(|&it| draft.native_kind(it) == "else") {
        draft.set_role(otherwise, Role::Else);
    }
    if draft.children(id).any(|child| draft.role(child) != Role::Item) {
        let body = draft.gather(id, Role::Item, Kind::Block, Role::Item);
        draft.add_first(id, Role::Body, body);
        draft.set_kind(id, Kind::Try);
    }
}

pub(crate) fn rescue_modifier(draft: &mut Draft<'_>, id: DraftId) {
    draft.ensure_block(id, Role::Body);
    if let Some(handler) = draft.child(id, Role::Catch) {
        draft.wrap(handler, Kind::Catch, Role::Body);
        draft.ensure_block(handler, Role::Body);
    }
}

/// `unless a` is `if !a`, and `until a` is `while !a`.
pub(crate) fn negated(draft: &mut Draft<'_>, id: DraftId) {
    draft.child(id, Role::Condition).into_iter().for_each(|test| negate(draft, test));
    Draft::block_bodies(draft, id);
}

fn negate(draft: &mut Draft<'_>, id: DraftId) {
    draft.wrap(id, Kind::Unary, Role::Value);
    draft.set_text(id, "!");
}

pub(crate) fn one_value(draft: &mut Draft<'_>, id: DraftId) {
    draft.tuple_if_several(id, Role::Value);
}

/// Assigning to a constant declares it.
pub(crate) fn assignment(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(target) = draft.child(id, Role::Target)
        && draft.native_kind(target) == "constant"
    {
        draft.set_kind(id, Kind::VarDecl);
        draft.add_modifiers(id, Modifiers::CONST | Modifiers::STATIC);
        draft.set_role(target, Role::Pattern);
    }
}

pub(crate) fn default_case(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(otherwise) = draft.children(id).find(|&it| draft.native_kind(it) == "else") {
        draft.wrap(otherwise, Kind::Case, Role::Body);
    }
}

/// In a pattern a name binds, but a constant is compared with.
pub(crate) fn bind_names(draft: &mut Draft<'_>, id: DraftId) {
    for part in draft.children(id) {
        let is_entry = matches!(draft.kind(part), Kind::Pair | Kind::Spread);
        let name = draft.child(part, Role::Value).filter(|_| is_entry).unwrap_or(part);
        if draft.role(part) != Role::Condition && !is_constant(draft, name) {
            draft.make_pattern(name);
        }
    }
}

pub(crate) fn type_or_pattern(draft: &mut Draft<'_>, id: DraftId) {
    if let Some(tested) = draft.child(id, Role::Child) {
        draft.set_role(tested, if is_constant(draft, tested) { Role::Type } else { Role::Pattern });
    }
}

fn is_constant(draft: &Draft<'_>, id: DraftId) -> bool {
    matches!(draft.native_kind(id), "constant" | "scope_resolution")
}

/// `@name` is a member of `self`. It keeps its sign, so that a method can be called `name`.
pub(crate) fn field(draft: &mut Draft<'_>, id: DraftId) {
    let object = draft.create(Kind::SelfRef, draft.span(id));
    draft.set_text(object, "self");
    draft.add(id, Role::Object, object);
}

/// `::Name` is a plain name.
pub(crate) fn scope(draft: &mut Draft<'_>, id: DraftId) {
    if draft.child(id, Role::Object).is_none() {
        draft.set_kind(id, Kind::VariableRef);
    }
}

/// Ruby has no public fields, so `user.name` is a call too. A block is the last argument.
pub(crate) fn call(draft: &mut Draft<'_>, id: DraftId) {
    draft.children_in(id, Role::Argument).into_iter().for_each(|it| name_argument(draft, it));
    let Some(object) = draft.take(id, Role::Object) else { return keyword_call(draft, id) };
    let callee = draft.take(id, Role::Callee).unwrap_or_else(|| {
        let implied = draft.create(Kind::Member, draft.span(object));
        draft.set_text(implied, "call");
        implied
    });
    if draft.text(callee) == "new" && is_constant(draft, object) {
        draft.set_kind(id, Kind::New);
        return draft.add_first(id, Role::Type, object);
    }
    draft.set_kind(callee, Kind::Member);
    draft.add(callee, Role::Object, object);
    draft.add_modifiers(callee, draft.modifiers(id));
    draft.remove_modifiers(id, Modifiers::OPTIONAL);
    draft.add_first(id, Role::Callee, callee);
}

/// `key: value` is a named argument. With a computed key, it is a map.
fn name_argument(draft: &mut Draft<'_>, id: DraftId) {
    let Some(key) = draft.child(id, Role::Key) else { return };
    if draft.kind(key) == Kind::StringLiteral {
        draft.take(id, Role::Key);
        draft.set_kind(id, Kind::Arg);
        draft.copy_text(id, key);
    } else {
        draft.wrap(id, Kind::Collection, Role::Element);
        draft.set_form(id, Form::Map);
    }
}

/// The methods that other languages have statements for.
pub(crate) fn keyword_call(draft: &mut Draft<'_>, id: DraftId) {
    let arguments = draft.children_in(id, Role::Argument);
    match (function_name(draft, id), &arguments[..]) {
        ("require_relative", &[path]) if draft.kind(path) == Kind::StringLiteral => {
            draft.take_children(id).for_each(drop);
            draft.set_kind(id, Kind::Import);
            draft.set_form(id, Form::Global);
            draft.copy_text(id, path);
        }
        ("raise", _) => {
            draft.take(id, Role::Callee);
            draft.set_kind(id, Kind::Throw);
            arguments.iter().for_each(|&argument| draft.set_role(argument, Role::Value));
            one_value(draft, id);
        }
        _ => {}
    }
}

/// The name that a call with no receiver calls.
fn function_name<'d>(draft: &'d Draft<'_>, id: DraftId) -> &'d str {
    let callee = draft.child(id, Role::Callee).filter(|&it| draft.kind(it) == Kind::VariableRef);
    callee.map_or("", |callee| draft.text(callee))
}

/// `yield` calls the method's block. [`Kind::Yield`] would make the method a generator.
pub(crate) fn yield_call(draft: &mut Draft<'_>, id: DraftId) {
    let Some((_, keyword)) = draft.tokens().next() else { return };
    let callee = draft.create_leaf(Kind::VariableRef, keyword);
    draft.add_first(id, Role::Callee, callee);
}

/// Backticks and `%x(…)` call the method `` ` ``, so a model can name them.
pub(crate) fn backticks(draft: &mut Draft<'_>, id: DraftId) {
    Draft::join_template(draft, id);
    draft.wrap(id, Kind::FunctionCall, Role::Argument);
    let callee = draft.create(Kind::VariableRef, draft.span(id));
    draft.set_text(callee, "`");
    draft.add_first(id, Role::Callee, callee);
}

/// `&:name` is `{ |it| it.name }`.
pub(crate) fn block_argument(draft: &mut Draft<'_>, id: DraftId) {
    let symbol = draft.children(id).find(|&it| draft.native_kind(it) == "simple_symbol");
    let Some(symbol) = symbol else { return };
    let item = draft.create(Kind::VariableRef, draft.span(symbol));
    draft.set_text(item, "it");
    let name = draft.duplicate(item);
    let parameter = draft.create_around(Kind::Param, Role::Pattern, name);
    draft.set_kind(symbol, Kind::Member);
    draft.add(symbol, Role::Object, item);
    draft.wrap(symbol, Kind::FunctionCall, Role::Callee);
    draft.wrap(symbol, Kind::Function, Role::Body);
    draft.set_form(symbol, Form::Lambda);
    draft.add_first(symbol, Role::Parameter, parameter);
    function(draft, symbol);
}

/// The analysis reads these operators as arithmetic, so they become the methods that they are.
pub(crate) fn binary(draft: &mut Draft<'_>, id: DraftId) {
    let (Some(left), Some(right)) = (draft.child(id, Role::Left), draft.child(id, Role::Right))
    else {
        return;
    };
    let (method, is_negated) = match draft.text(id) {
        "<<" if draft.kind(left) != Kind::NumberLiteral => ("<<", false),
        operator @ ("=~" | "!~") => ("=~", operator == "!~"),
        _ => return,
    };
    draft.wrap(left, Kind::Member, Role::Object);
    draft.set_text(left, method);
    draft.set_role(left, Role::Callee);
    draft.set_role(right, Role::Argument);
    draft.set_kind(id, Kind::FunctionCall);
    if is_negated {
        negate(draft, id);
    }
}

/// Around one expression, parentheses and `#{…}` leave no node.
pub(crate) fn parentheses(draft: &mut Draft<'_>, id: DraftId) {
    if let [only] = draft.children_in(id, Role::Item)[..] {
        draft.dissolve_into(id, [only]);
    }
}

/// `{ name: }` is `{ name: name }`.
pub(crate) fn pair(draft: &mut Draft<'_>, id: DraftId) {
    if let (Some(key), None) = (draft.child(id, Role::Key), draft.child(id, Role::Value)) {
        let value = draft.create_leaf(Kind::VariableRef, draft.span(key));
        draft.add(id, Role::Value, value);
    }
}
