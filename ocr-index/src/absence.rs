//! Whether a name that does not resolve is really not there. Any doubt means no.

use ocr_uast::{Exports, Form, Kind, Modifiers, Node, Profile, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::members::MAX_ANCESTORS;

impl<'a> Resolver<'a> {
    /// Whether a type has no members but those that it and its bases declare.
    pub fn has_known_members(&self, class: Node<'a>, name: &str) -> bool {
        let mut classes = vec![class];
        for at in 0..MAX_ANCESTORS {
            let Some(&class) = classes.get(at) else { return true };
            let adapter = self.file_of(class).language.adapter();
            let is_damaged =
                class.tree().syntax_error().is_some_and(|error| class.span().contains(error));
            let mut parts = self.extensions(class, "").into_iter().chain([class]);
            if is_damaged
                || self.has_dynamic_members(class)
                || adapter.may_inherit("", name)
                || parts.any(|it| self.has_macro_naming(it, name))
            {
                return false;
            }
            for written in self.written_bases(class) {
                // `type Ids []int` takes no method from what it is made of.
                let is_inert = class.form() == Form::Plain;
                match self.resolve_type(written) {
                    Meaning::Declared(base) if base.kind() == Kind::TypeDecl => {
                        classes.extend(Some(base).filter(|it| !classes.contains(it)))
                    }
                    _ if is_inert => {}
                    _ if written.text().is_empty()
                        || adapter.may_inherit(
                            written.text().rsplit('.').next().unwrap_or_default(),
                            name,
                        ) =>
                    {
                        return false;
                    }
                    _ => {}
                }
            }
        }
        false
    }

    fn has_macro_naming(&self, holder: Node<'a>, name: &str) -> bool {
        self.type_facts(holder).macros_naming(name).next().is_some()
    }

    /// `from a import *` under an `if` or a `try`, which is not followed.
    fn has_conditional_wildcard(&self, module: Node<'a>) -> bool {
        let file = self.file_of(module);
        let mut imports = file.scopes().wildcard_imports.iter().map(|it| module.tree().node(*it));
        file.profile().dynamic_members && imports.any(|it| it.parent() != Some(module))
    }

    /// Whether a file or inline module offers no names but those that it and its imports spell out.
    pub fn has_known_exports(&self, module: Node<'a>, name: &str) -> bool {
        let mut modules = vec![module];
        for at in 0..MAX_ANCESTORS * 4 {
            let Some(&module) = modules.get(at) else { return true };
            if self.has_dynamic_members(module)
                || self.has_macro_naming(module, name)
                || module.children().any(includes_code)
                || self.has_conditional_wildcard(module)
                || at > 0 && self.offer(module, name).is_some()
            {
                return false;
            }
            let passes_all_on = self.file_of(module).profile().exports != Exports::Declarations;
            for import in module.children().filter(|it| {
                passes_all_on && it.kind() == Kind::Import && it.form() == Form::Global
            }) {
                let Some(roots) = self.module_roots(&self.referent(import)) else { return false };
                modules.extend(
                    roots.into_iter().filter(|it| !modules.contains(it)).collect::<Vec<_>>(),
                );
            }
        }
        false
    }

    /// Whether nothing around a bare name could supply it, imports of whole modules aside.
    pub fn is_unbound(&self, node: Node<'a>, name: &str) -> bool {
        let file = self.file_of(node);
        let (profile, root) = (file.profile(), file.tree.root());
        let mut classes =
            node.ancestors().filter(|it| it.kind() == Kind::TypeDecl && profile.implicit_receiver);
        let is_type =
            node.kind() == Kind::TypeRef || node.role() != Role::Callee && is_pascal_case(name);
        !is_built_in(profile, name)
            && node.ancestors().all(|it| match it.kind() {
                Kind::Annotation => !profile.free_form_annotations,
                kind => !matches!(kind, Kind::Opaque | Kind::Error),
            })
            && (is_type || classes.all(|class| self.has_known_members(class, name)))
            && !self.has_dynamic_members(root)
            && self.type_facts(root).macros_naming(name).all(|it| it.contains(node))
            && !may_come_from_a_statement(node, name)
    }

    /// The trees that make up a module of the project. `None` for a library, or if one is unreadable.
    pub fn module_roots(&self, module: &Meaning<'a>) -> Option<Vec<Node<'a>>> {
        match module {
            Meaning::Declared(node) => Some(vec![*node]),
            Meaning::Module { path, spelled_in } => {
                let files = self.files_of(*spelled_in, path);
                // Any one file of a package tells all that is asked here.
                let shown = if self.file_of(*spelled_in).profile().shared_package_scope {
                    1
                } else {
                    files.len()
                };
                files
                    .iter()
                    .take(shown)
                    .map(|path| self.open(path))
                    .collect::<Option<Vec<_>>>()
                    .filter(|it| !it.is_empty())
            }
            _ => None,
        }
    }
}

pub(crate) fn is_built_in(profile: &Profile, name: &str) -> bool {
    profile.built_in_names.split_whitespace().any(|it| it == name)
}

/// Whether a name is spelled as those of types usually are.
pub fn is_pascal_case(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// A macro that is given no names takes them from elsewhere, such as a generated file.
pub fn includes_code(item: Node<'_>) -> bool {
    let mut arguments = item.children_in(Role::Argument);
    item.kind() == Kind::MacroCall
        && arguments.all(|it| matches!(it.kind(), Kind::StringLiteral | Kind::MacroCall))
}

/// Whether the code allows for the name being absent, as dynamic languages can.
pub fn is_guarded(node: Node<'_>, name: &str, profile: &Profile) -> bool {
    let is_tested = matches!(node.role(), Role::Condition | Role::Left)
        && node
            .parent()
            .is_some_and(|it| it.kind() != Kind::Binary || matches!(it.text(), "&&" | "||" | "??"))
        || node.parent().is_some_and(|it| {
            it.text() == "typeof"
                || node.role() == Role::Callee && it.modifiers().contains(Modifiers::OPTIONAL)
        });
    let is_absence = |caught: Node<'_>| profile.absence_errors.contains(&caught.text());
    let mut steps = std::iter::once(node).chain(node.ancestors()).zip(node.ancestors());
    let is_inside_a_test = steps.any(|(inner, outer)| match (outer.kind(), inner.role()) {
        (Kind::Try, Role::Body) => {
            node.kind() == Kind::Import || outer.children().flat_map(Node::children).any(is_absence)
        }
        (Kind::With, Role::Body) => {
            outer.children_in(Role::Resource).flat_map(Node::subtree).any(is_absence)
        }
        (Kind::If, Role::Then) | (Kind::Binary, Role::Right) => {
            let test = outer
                .child(Role::Condition)
                .or(outer.child(Role::Left))
                .into_iter()
                .flat_map(Node::subtree);
            test.into_iter().any(|it| it.text() == name && it.role() != Role::Callee)
        }
        _ => false,
    });
    is_tested && node.kind() == Kind::Member && is_probe(node) || is_inside_a_test
}

/// `if (client.close) client.close()` probes for a member. `if (order.paid)` only reads one.
fn is_probe(member: Node<'_>) -> bool {
    let again = member
        .statement()
        .subtree()
        .any(|it| it != member && it.kind() == Kind::Member && it.text() == member.text());
    again || member.role() != Role::Condition
}

/// A macro with braces, or `use a::*`, may bring names into the block that it stands in.
fn may_come_from_a_statement(node: Node<'_>, name: &str) -> bool {
    let blocks = node.ancestors().filter(|outer| outer.kind() == Kind::Block);
    blocks.flat_map(Node::children).any(|statement| match statement.kind() {
        Kind::Import => statement.form() == Form::Global,
        Kind::MacroCall => {
            statement.source().ends_with('}')
                && !statement.contains(node)
                && crate::words::holds(statement.source(), name)
        }
        _ => false,
    })
}
