//! Whether the project has marked a symbol as one not to use.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role, Semantics};

use super::syntax::comments_above;

const MARK: &str = "deprecation";

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("uses_deprecated", &[], |query| uses_deprecated(query).unwrap_or(false))];

fn uses_deprecated(query: &Query<'_, '_>) -> Option<bool> {
    let (semantics, node) = (query.semantics, query.node);
    let declaration = semantics.declaration(node)?;
    // A symbol's own file has to keep it working.
    if std::ptr::eq(declaration.tree(), node.tree()) || !is_marked(semantics, declaration) {
        return Some(false);
    }
    let declares = |it: &Node<'_>| matches!(it.kind(), Kind::Function | Kind::TypeDecl);
    let is_old_itself = node.ancestors().filter(declares).any(|it| is_marked(semantics, it));
    Some(!is_old_itself && overloads(declaration).all(|it| is_marked(semantics, it)))
}

/// Which overload a call means is not worked out, so they have to agree.
fn overloads(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let siblings = declaration.parent().into_iter().flat_map(Node::children);
    siblings.filter(move |it| it.kind() == Kind::Function && it.text() == declaration.text())
}

fn is_marked<'a>(semantics: &dyn Semantics<'a>, declaration: Node<'a>) -> bool {
    let whole = match declaration.kind() {
        Kind::Function | Kind::TypeDecl | Kind::Variant => Some(declaration),
        _ => declaration.parent().filter(|it| it.kind() == Kind::VarDecl),
    };
    whole.is_some_and(|whole| {
        whole.children_in(Role::Annotation).any(|it| semantics.is_concept(it, MARK))
            || comments_above(whole).flat_map(str::lines).any(|line| {
                let text =
                    line.trim_start_matches(|it: char| it.is_whitespace() || "/*#".contains(it));
                text.starts_with("Deprecated:") || text.starts_with("@deprecated")
            })
    })
}
