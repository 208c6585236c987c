//! Calls of a function that may now return null.

use ocr_index::{Resolver, returned_values};
use ocr_uast::sentence::say;
use ocr_uast::{Breakage, BreakageKind, Form, Kind, Node, Role, Semantics};

use super::Inspector;
use crate::impact::outline::open_end;
use crate::impact::{ChangedSymbol, SymbolChange};
use crate::signatures::function_of;

impl<'a> Inspector<'a> {
    /// Whether the caller minds is for the null analysis to say.
    pub(super) fn newly_nullable(
        &self,
        declaration: Node<'a>,
        symbol: &ChangedSymbol,
    ) -> Option<Breakage> {
        let function = function_of(declaration).filter(|function| {
            symbol.change != SymbolChange::Added && function.form() != Form::Constructor
        })?;
        let null = returned_null(&self.now, function)?;
        let old_file = self.then.open(self.context.before.old_path(&symbol.path)?)?;
        let is_same =
            |it: &Node<'a>| it.text() == declaration.text() && it.kind() == declaration.kind();
        let earlier: Vec<_> = old_file.subtree().filter(is_same).filter_map(function_of).collect();
        let twins = self.now.twins(declaration);
        if earlier.is_empty()
            || earlier.iter().any(|it| returned_null(&self.then, *it).is_some())
            || twins
                .iter()
                .any(|it| it.child(Role::Body).is_some() && returned_null(&self.now, *it).is_none())
        {
            return None;
        }
        let line = null.tree().lines().line(null.span().start);
        let explanation = say!(
            "`{name}` may now return null",
            "`{name}` 现在可能返回 null",
            name = symbol.qualified_name()
        );
        Some(Breakage::explained(BreakageKind::Nullable, explanation, &symbol.path, line))
    }
}

/// Where a function gives null in place of a value, and with no error beside it.
fn returned_null<'a>(resolver: &Resolver<'a>, function: Node<'a>) -> Option<Node<'a>> {
    let is_null = |value: Node<'a>| match value.kind() {
        Kind::Collection if value.form() == Form::Tuple => {
            resolver.profile(value).multiple_results
                && value.children().all(|it| it.kind() == Kind::NullLiteral)
        }
        Kind::FunctionCall => {
            let is_fallback = value.callee().is_some_and(|it| it.text() == "orElse");
            resolver.is_concept(value, "value.nullable")
                || is_fallback
                    && value.child(Role::Argument).is_some_and(|it| it.kind() == Kind::NullLiteral)
        }
        kind => kind == Kind::NullLiteral,
    };
    let choices = |value: Node<'a>| {
        let fallback = value.child(Role::Right).filter(|_| matches!(value.text(), "??" | "||"));
        [Some(value), value.child(Role::Then), value.child(Role::Else), fallback]
            .into_iter()
            .flatten()
    };
    let is_bare = |it: &Node<'a>| it.kind() == Kind::Return && it.child(Role::Value).is_none();
    let bare =
        function.own_code().find(is_bare).filter(|_| resolver.profile(function).dynamic_types);
    returned_values(function)
        .into_iter()
        .flat_map(choices)
        .find(|it| is_null(*it))
        .or(bare)
        .or(open_end(function, resolver.profile(function)))
}
