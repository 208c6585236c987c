//! What a file declares, in a form that holds no tree.

use std::hash::{Hash, Hasher};

use ocr_index::{SourceFile, is_property_parameter, is_stored_into, owner, receiver_type_name};
use ocr_uast::{Exports, Form, Kind, Lines, Modifiers, Node, Profile, Role};
use serde::{Deserialize, Serialize};

use crate::signatures::{Signature, function_of, header, whole_declaration};

/// What sort of thing a symbol is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SymbolKind {
    /// A whole file.
    File,
    /// A module that another file declares.
    Module,
    /// A class, interface, struct, enum, trait or alias.
    Type,
    /// A function outside a type.
    Function,
    /// A function of a type.
    Method,
    /// What makes an object of a type.
    Constructor,
    /// A field, or a variant of an enum.
    Field,
    /// A variable or constant outside a type.
    Variable,
    /// A name that a module passes on from elsewhere.
    Export,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Symbol {
    pub(super) name: String,
    /// The types and modules around it, with dots.
    pub(super) container: String,
    pub(super) kind: SymbolKind,
    pub(super) line: u32,
    /// Its declaration without the body, on one line.
    pub(super) header: String,
    pub(super) signature: Option<Signature>,
    /// How often a function returns null, or nothing.
    pub(super) nulls: usize,
    pub(super) modifiers: u16,
    pub(super) annotations: Vec<String>,
    /// A digest of its code, whatever the layout and its own name. A type's leaves out its members.
    pub(super) digest: u64,
}

pub(super) fn outline(unit: &SourceFile<'_>) -> Vec<Symbol> {
    let lines = unit.tree().lines();
    let mut symbols = Vec::new();
    for node in unit.tree().nodes() {
        let Some(kind) = classify(unit, node) else { continue };
        let whole = whole_declaration(node);
        let symbol = Symbol {
            name: name_of(node).to_owned(),
            container: container(node),
            kind,
            line: lines.line(node.text_span().start),
            header: header(
                function_of(node).filter(|it| it.form() != Form::Lambda).unwrap_or(whole),
            ),
            signature: function_of(node).map(|it| Signature::of(unit, it)),
            nulls: function_of(node).map_or(0, |it| {
                null_results(it) + usize::from(open_end(it, unit.profile()).is_some())
            }),
            modifiers: whole.modifiers().bits(),
            annotations: whole
                .children_in(Role::Annotation)
                .map(|it| it.source().to_owned())
                .collect(),
            digest: digest(node, whole),
        };
        if node.kind() == Kind::TypeDecl {
            symbols.extend(implied(unit, node, &symbol, &lines));
        }
        symbols.push(symbol);
    }
    symbols
}

/// The accessors and the constructor that a type has without spelling them out.
fn implied(
    unit: &SourceFile<'_>,
    class: Node<'_>,
    symbol: &Symbol,
    lines: &Lines<'_>,
) -> Vec<Symbol> {
    let container = ocr_index::qualify(&symbol.container, &symbol.name);
    let member = |name: String, kind, signature, source: Node<'_>| Symbol {
        name,
        kind,
        signature,
        container: container.clone(),
        line: lines.line(source.text_span().start),
        header: header(whole_declaration(source)),
        nulls: 0,
        modifiers: 0,
        annotations: Vec::new(),
        digest: 0,
    };
    let accessors = unit.language().adapter().implied_members(class);
    let accessors =
        accessors.into_iter().map(|(name, field)| member(name, SymbolKind::Method, None, field));
    let constructor = Signature::of_fields(unit, class).map(|signature| {
        let header = format!(
            "{}({})",
            symbol.name,
            signature.parameter_names().collect::<Vec<_>>().join(", ")
        );
        Symbol {
            header,
            ..member(symbol.name.clone(), SymbolKind::Constructor, Some(signature), class)
        }
    });
    accessors.chain(constructor).collect()
}

fn is_local(node: Node<'_>) -> bool {
    node.ancestors().any(|it| {
        matches!(it.kind(), Kind::Function | Kind::Comprehension | Kind::TypeRef | Kind::New)
    })
}

fn classify(unit: &SourceFile<'_>, node: Node<'_>) -> Option<SymbolKind> {
    let profile = unit.profile();
    let has_exports = !profile.export_objects.is_empty();
    let passes_imports_on = profile.exports == Exports::AllNames;
    let is_member = || node.enclosing(Kind::TypeDecl).or(node.enclosing(Kind::Impl)).is_some();
    let variable = || match function_of(node) {
        _ if is_member() => SymbolKind::Field,
        Some(_) => SymbolKind::Function,
        None => SymbolKind::Variable,
    };
    let kind = match node.kind() {
        Kind::Member if is_stored_into(node) => {
            let object = node.child(Role::Object)?;
            // Where a member needs no `this`, spelling it out may call a setter.
            if matches!(object.text(), "self" | "this")
                && profile.assignment_declares_fields
                && !profile.implicit_receiver
            {
                return node
                    .enclosing(Kind::TypeDecl)
                    .filter(|&it| !is_local(it))
                    .map(|_| SymbolKind::Field);
            }
            profile.export_objects.contains(&object.spelling().as_str()).then(variable)?
        }
        Kind::Bind if is_property_parameter(node) => return Some(SymbolKind::Field),
        Kind::Bind => match owner(node)? {
            import if import.kind() == Kind::Import => {
                passes_imports_on.then_some(SymbolKind::Export)?
            }
            holder if holder.role() == Role::TypeParameter => return None,
            holder => matches!(holder.kind(), Kind::VarDecl | Kind::Param).then(variable)?,
        },
        Kind::VariableRef if profile.assignment_declares && is_stored_into(node) => variable(),
        Kind::Function if node.role() == Role::Value || node.form() == Form::Lambda => return None,
        Kind::Function if node.form() == Form::Constructor => SymbolKind::Constructor,
        Kind::Function if node.form() == Form::Method => SymbolKind::Method,
        Kind::Function => SymbolKind::Function,
        Kind::TypeDecl => SymbolKind::Type,
        Kind::Variant => SymbolKind::Field,
        Kind::Module => SymbolKind::Module,
        Kind::Export => SymbolKind::Export,
        Kind::Import if node.form() == Form::Global => (passes_imports_on
            || node.modifiers().contains(Modifiers::PUBLIC))
        .then_some(SymbolKind::Export)?,
        Kind::Pair if has_exports => {
            let target = node
                .parent()
                .filter(|it| it.kind() == Kind::Collection)?
                .parent()?
                .child(Role::Target)?;
            profile
                .export_objects
                .contains(&target.spelling().as_str())
                .then_some(SymbolKind::Export)?
        }
        _ => return None,
    };
    (!name_of(node).is_empty() && !is_local(node)).then_some(kind)
}

/// A constructor goes by its type's name, and an import of everything by `*` and its module.
pub(super) fn name_of(node: Node<'_>) -> &str {
    match node.kind() {
        Kind::Function if node.form() == Form::Constructor => node.parent().map_or("", Node::text),
        Kind::Pair => node.entry_name().unwrap_or_default(),
        _ => node.text(),
    }
}

pub(super) fn container(node: Node<'_>) -> String {
    let own_type = node
        .child(Role::Receiver)
        .filter(|_| node.parent().is_some_and(|it| it.kind() == Kind::File));
    let outer = node.ancestors().filter_map(|outer| match outer.kind() {
        Kind::TypeDecl | Kind::Module | Kind::Variant => Some(outer.text()),
        Kind::Impl => receiver_type_name(outer),
        _ => None,
    });
    let mut names: Vec<&str> =
        own_type.and_then(receiver_type_name).into_iter().chain(outer).collect();
    names.reverse();
    names.join(".")
}

fn digest(name: Node<'_>, whole: Node<'_>) -> u64 {
    let mut hasher = rustc_hash::FxHasher::default();
    let parts = whole.children().filter(|it| !matches!(it.role(), Role::Member | Role::Item));
    for node in parts.flat_map(Node::subtree) {
        let text = Some(node.text()).filter(|&text| text != name.text());
        (node.kind(), node.role(), node.form(), node.modifiers(), text).hash(&mut hasher);
    }
    hasher.finish()
}

/// Whether a node could give some object a member of its name.
pub(super) fn may_declare_a_member(node: Node<'_>, profile: &Profile) -> bool {
    match node.kind() {
        Kind::Function | Kind::Variant => true,
        Kind::Pair => {
            profile.map_literals_are_objects
                && node.parent().is_some_and(|it| it.kind() == Kind::Collection)
        }
        Kind::Member => is_stored_into(node),
        Kind::StringLiteral => node
            .parent()
            .and_then(Node::callee)
            .is_some_and(|it| profile.member_definers.contains(&it.text())),
        Kind::Bind | Kind::VariableRef => {
            let whole = whole_declaration(node);
            whole.role() == Role::Member
                || whole.parent().is_some_and(|it| it.kind() == Kind::Module)
                || is_property_parameter(node)
        }
        _ => false,
    }
}

impl Symbol {
    pub(super) fn of_file(name: &str) -> Self {
        let (container, header, annotations) = Default::default();
        Symbol {
            name: name.to_owned(),
            container,
            kind: SymbolKind::File,
            line: 1,
            header,
            signature: None,
            nulls: 0,
            modifiers: 0,
            annotations,
            digest: 0,
        }
    }
}

fn null_results(function: Node<'_>) -> usize {
    let is_bare = |it: &Node<'_>| it.kind() == Kind::Return && it.child(Role::Value).is_none();
    let results = crate::returned_values(function).into_iter().flat_map(Node::own_code);
    results.filter(|it| it.kind() == Kind::NullLiteral).count()
        + function.own_code().filter(is_bare).count()
}

/// The last statement of a function that has results, if the function can run past it and so give null.
pub(super) fn open_end<'a>(function: Node<'a>, profile: &ocr_uast::Profile) -> Option<Node<'a>> {
    let last =
        function.child(Role::Body).filter(|it| it.kind() == Kind::Block)?.children().last()?;
    let has_results = || {
        function.own_code().any(|it| it.kind() == Kind::Return && it.child(Role::Value).is_some())
    };
    // Any other statement may be the end of every path.
    let goes_on =
        matches!(last.kind(), Kind::ForEach | Kind::If) && last.child(Role::Else).is_none();
    (profile.dynamic_types && goes_on && has_results()).then_some(last)
}
