//! Calls that no longer fit what they call.

use ocr_uast::sentence::say;
use ocr_uast::{Breakage, BreakageKind, Node};

use super::Inspector;
use crate::impact::{ChangedSymbol, SymbolChange, results};
use crate::signatures::{Callee, Signature};

impl<'a> Inspector<'a> {
    /// Only a call that fitted the old signature counts, so that no old mistake is reported.
    pub(super) fn misfit(
        &self,
        call: Node<'a>,
        declaration: Node<'a>,
        symbol: &ChangedSymbol,
    ) -> Option<Breakage> {
        if symbol.change != SymbolChange::Signature {
            return None;
        }
        let callee = Callee::of(&self.now, call, declaration)?;
        let fits = |it: &Signature| callee.misfit(it).is_none();
        let fitted: Vec<&Signature> = symbol.old_signatures.iter().filter(|it| fits(it)).collect();
        if fitted.is_empty() || !callee.is_binding(&self.now, call) {
            return None;
        }
        let fitting: Vec<_> = callee.choices.iter().filter(|(_, it)| fits(it)).collect();
        let reason = match (&fitted[..], &fitting[..]) {
            (_, []) => callee.choices.iter().find_map(|(_, it)| callee.misfit(it))?.describe(true),
            ([old], [(function, new)]) => results::misfit(&self.now, call, *function, old, new)?,
            _ => return None,
        };
        let explanation =
            say!("`{name}` {reason}", "`{name}` {reason:#}", name = symbol.qualified_name());
        let mut breakage =
            Breakage::explained(BreakageKind::Signature, explanation, &symbol.path, symbol.line);
        (breakage.old_signature, breakage.new_signature) =
            (symbol.old_header.clone(), symbol.new_header.clone());
        Some(breakage)
    }
}
