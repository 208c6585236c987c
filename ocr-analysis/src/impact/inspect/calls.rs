//! Calls that no longer fit what they call.

use ocr_index::Meaning;
use ocr_uast::{Breakage, BreakageKind, Form, Kind, Modifiers, Node, Role};

use super::Inspector;
use crate::impact::outline::function_of;
use crate::impact::signature::{Arguments, Signature};
use crate::impact::{ChangedSymbol, SymbolChange, SymbolKind, results};

impl<'a> Inspector<'a> {
    /// Only a call that fitted the old signature counts, so that no old mistake is reported.
    pub(super) fn misfit(
        &self,
        call: Node<'a>,
        declaration: Node<'a>,
        symbol: &ChangedSymbol,
    ) -> Option<Breakage> {
        if symbol.change != SymbolChange::Signature
            || call.subtree().any(|it| it.kind() == Kind::Error)
        {
            return None;
        }
        let arguments = Arguments::of(call).filter(|_| !self.spreads_results(call))?;
        let current = self.signatures(declaration, symbol)?;
        let is_on_type = call.receiver().is_some_and(|it| {
            self.now.value(it).declaration().is_some_and(|it| it.kind() == Kind::TypeDecl)
        });
        let passes_receiver = is_on_type && !declaration.modifiers().contains(Modifiers::STATIC);
        let misfit = |signature: &Signature| signature.misfit(&arguments, passes_receiver);
        let fitted: Vec<&Signature> =
            symbol.old_signatures.iter().filter(|it| misfit(it).is_none()).collect();
        if fitted.is_empty()
            || current
                .iter()
                .any(|(it, _)| it.kind() == Kind::Function && !self.now.keeps_signature(*it))
            || self.expects_failure(call)
        {
            return None;
        }
        let fitting: Vec<_> = current.iter().filter(|(_, it)| misfit(it).is_none()).collect();
        let reason = match (&fitted[..], &fitting[..]) {
            (_, []) => current.iter().find_map(|(_, it)| misfit(it))?,
            ([old], [(function, new)]) => results::misfit(&self.now, call, *function, old, new)?,
            _ => return None,
        };
        let explanation = format!("`{}` {reason}", symbol.qualified_name());
        let mut breakage =
            Breakage::new(BreakageKind::Signature, explanation, &symbol.path, symbol.line);
        (breakage.old_signature, breakage.new_signature) =
            (symbol.old_header.clone(), symbol.new_header.clone());
        Some(breakage)
    }

    /// Every overload and twin that the call could mean now. `None` if there may be unseen ones.
    fn signatures(
        &self,
        declaration: Node<'a>,
        symbol: &ChangedSymbol,
    ) -> Option<Vec<(Node<'a>, Signature)>> {
        let of = |node: Node<'a>| {
            function_of(node).map(|it| (it, Signature::of(self.now.file_of(it), it)))
        };
        let profile = self.unit.profile();
        let class = Some(declaration)
            .filter(|it| it.kind() == Kind::TypeDecl)
            .or(declaration.parent().filter(|it| it.kind() == Kind::TypeDecl));
        if let Some(class) = class.filter(|_| symbol.kind == SymbolKind::Constructor) {
            let written = class.children().filter(|it| {
                it.form() == Form::Constructor
                    && (it.child(Role::Parameter).is_some() || class.form() != Form::Struct)
            });
            let implied =
                Signature::of_fields(self.now.file_of(class), class).map(|it| (class, it));
            let has_others =
                self.unit.language().adapter().has_implied_constructors(class) && implied.is_none();
            return (!has_others).then(|| written.filter_map(of).chain(implied).collect());
        }
        let is_open = profile.overloading
            && class.is_some_and(|it| !self.now.has_known_members(it, &symbol.name));
        let is_overridden = profile.dynamic_members
            && declaration.modifiers().contains(Modifiers::ABSTRACT)
            && profile.named_arguments;
        let twins = self.now.twins(declaration).into_iter().map(of).collect::<Option<Vec<_>>>();
        twins.filter(|_| !is_open && !is_overridden)
    }

    /// In `f(g())`, the results of `g` may be several arguments.
    fn spreads_results(&self, call: Node<'a>) -> bool {
        let mut arguments = call.children_in(Role::Argument);
        let (Some(only), None) = (arguments.next(), arguments.next()) else { return false };
        let has_one_result = |callee| matches!(self.now.value(callee), Meaning::Declared(it) if it.children_in(Role::Result).count() <= 1);
        self.unit.profile().multiple_results
            && only.kind() == Kind::FunctionCall
            && !only.callee().is_some_and(has_one_result)
    }

    /// A test may call a function wrongly on purpose.
    fn expects_failure(&self, call: Node<'a>) -> bool {
        let profile = self.unit.profile();
        let (source, comments) = (call.tree().source(), call.tree().comments());
        let above = comments[..comments.partition_point(|it| it.end <= call.span().start)].last();
        let is_marked = above.is_some_and(|it| {
            profile.checker_directives.iter().any(|mark| source[it.range()].contains(mark))
                && source[it.end as usize..call.span().start as usize].matches('\n').count() <= 1
        });
        let mut guards = call.ancestors().flat_map(|it| {
            it.children().filter(|it| matches!(it.role(), Role::Resource | Role::Catch))
        });
        is_marked
            || guards
                .any(|guard| guard.subtree().any(|it| profile.misuse_errors.contains(&it.text())))
    }
}
