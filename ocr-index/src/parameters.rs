//! The types of parameters that have no plain annotation, and the types that carry no text.

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::models::Signature;
use crate::scopes::owner;
use crate::written_types::last_name;

/// How many aliases and wrappers a scalar type may hide behind.
const MAX_WRAPPING: u32 = 4;

impl<'a> Resolver<'a> {
    /// The type that a parameter's pattern, its lambda's place or a library model gives a name.
    pub(crate) fn parameter_type(&self, bind: Node<'a>) -> Option<Meaning<'a>> {
        let parameter = owner(bind).filter(|it| it.role() == Role::Parameter)?;
        if bind.parent() != Some(parameter) {
            return self.resolve_type(written_type_of_pattern(bind)?).instance().known();
        }
        if let Some(given) = self.given_type(parameter) {
            return self.object_of(bind, given).known();
        }
        self.modelled_type(parameter)
    }

    pub(crate) fn modelled_type(&self, parameter: Node<'a>) -> Option<Meaning<'a>> {
        let (signature, position) = self.signature_of(parameter)?;
        Some(Meaning::library([signature.types[position].clone()]).instance())
    }

    /// The model's row that gives a parameter its type, and the parameter's position.
    pub(crate) fn signature_of(&self, parameter: Node<'a>) -> Option<(&'a Signature, usize)> {
        let function = parameter.parent()?;
        let position = function.children_in(Role::Parameter).position(|it| it == parameter)?;
        let signatures = self.tables_in_use(parameter).flat_map(|it| &it.signatures);
        let fitting = signatures.filter(|it| position < it.types.len() && has_names(function, it));
        let is_handed = |signature: &&Signature| {
            self.registrations(function).iter().filter_map(|it| it.callee()).any(|callee| {
                self.library_and_own_names(callee)
                    .0
                    .iter()
                    .any(|it| signature.callback_of.contains(it))
            })
        };
        // What a function is handed to says more than what its parameters are called.
        let (by_name, by_call): (Vec<_>, Vec<_>) =
            fitting.partition(|it| it.callback_of.is_empty());
        Some((by_call.into_iter().find(is_handed).or(by_name.first().copied())?, position))
    }

    /// Whether a type holds only numbers, truth values, the cases of a plain enum or checked text.
    pub fn is_scalar(&self, written: Node<'a>) -> bool {
        self.is_scalar_within(written, MAX_WRAPPING)
    }

    /// A type of one field, which a framework fills only through the type's own check.
    fn is_checked_wrapper(&self, class: Node<'a>) -> bool {
        let adapter = self.file_of(class).language.adapter();
        class.children_in(Role::Annotation).any(|it| adapter.restricts_text(it))
            && class.children().filter(|it| it.kind() == Kind::VarDecl).count() == 1
    }

    fn is_scalar_within(&self, written: Node<'a>, depth: u32) -> bool {
        let Some(depth) = depth.checked_sub(1) else { return false };
        let written = self.unwrapped(written);
        let name = last_name(written);
        if self.file_of(written).profile().scalar_types.split_whitespace().any(|it| it == name) {
            return true;
        }
        let declared = self.resolve_type(written).declaration();
        if let Some(class) = declared.filter(|it| it.kind() == Kind::TypeDecl) {
            let enum_bases = self.file_of(class).profile().types.enum_bases;
            let is_enum = |name: &String| enum_bases.contains(&name.as_str());
            return match class.child(Role::Type) {
                _ if self.is_checked_wrapper(class) => true,
                Some(aliased) => self.is_scalar_within(aliased, depth),
                None if class.form() == Form::Enum => {
                    let variants = class.children().filter(|it| it.kind() == Kind::Variant);
                    variants.flat_map(Node::children).all(|it| it.kind() != Kind::VarDecl)
                }
                None => {
                    self.type_names(class, &Meaning::Declared(class)).iter().skip(1).any(is_enum)
                }
            };
        }
        let mut arguments = written.children_in(Role::TypeArgument).peekable();
        written.form() != Form::Function
            && arguments.peek().is_some()
            && arguments.all(|it| self.is_scalar_within(it, depth))
    }
}

fn has_names(function: Node<'_>, signature: &Signature) -> bool {
    let mut names = function
        .children_in(Role::Parameter)
        .map(|it| it.child(Role::Pattern).map_or("", Node::text));
    signature
        .names
        .iter()
        .all(|choices| names.next().is_some_and(|name| choices.iter().any(|it| it == name)))
}

/// The written type of a name or a pattern, taken from that of the pattern around it.
pub fn written_type_of_pattern(pattern: Node<'_>) -> Option<Node<'_>> {
    let whole = pattern.parent()?;
    if let Some(own) = pattern.child(Role::Type).filter(|_| pattern.kind() == Kind::Bind) {
        return Some(own);
    }
    if pattern.role() == Role::Pattern && whole.kind() != Kind::Bind {
        return whole.child(Role::Type);
    }
    let position = whole.children_in(Role::Element).position(|it| it == pattern)?;
    written_type_of_pattern(whole)?.children_in(Role::TypeArgument).nth(position)
}
