//! The validations and escapes that a change deletes while their value is still used.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role, Semantics};
use rustc_hash::FxHashSet;

use super::Comparison;
use super::edits::Edit;
use crate::access::guards::HELPER_DEPTH;
use crate::access::syntax::{arguments, line_of, name_of, spellings};
use crate::access::vocabulary::Words;

impl<'a> Comparison<'_, 'a> {
    pub(super) fn removed_validations(
        &self,
        edit: &Edit<'a>,
        before: Node<'a>,
        function: Node<'a>,
        is_handler: bool,
    ) -> Vec<Fault<'a>> {
        let now = squeezed(function.source());
        let lost_test = |branch: Node<'a>| {
            let value = self.validated_by(branch, before, function)?;
            let is_gone = !now.contains(&squeezed(branch.child(Role::Condition)?.source()));
            let mut conditions = function.own_code().filter(|it| it.role() == Role::Condition);
            let has_no_heir = conditions.all(|it| before.source().contains(it.source()));
            (is_gone && has_no_heir).then(|| {
                say!(
                    "`{value}` comes from the request, and is no longer validated before it is used",
                    "`{value}` 来自请求，使用前不再经过校验"
                )
            })
        };
        let lost_escape = |call: Node<'a>| {
            let (value, statement) = self.escaped_by(call, function)?;
            let unescaped = statement.source().replacen(call.source(), value.source(), 1);
            (now.contains(&squeezed(&unescaped)) && !now.contains(&squeezed(statement.source())))
                .then(|| {
                    say!(
                        "`{value}` no longer goes through `{escaper}`",
                        "`{value}` 不再经过 `{escaper}` 处理",
                        value = value.spelling(),
                        escaper = name_of(call)
                    )
                })
        };
        let fault_at = |node: Node<'a>| {
            let explanation = match node.kind() {
                Kind::If if is_handler => lost_test(node),
                Kind::FunctionCall => lost_escape(node),
                _ => None,
            };
            let explanation = explanation.filter(|_| !self.is_written_elsewhere(node))?;
            let mut fault = Fault::new(edit.after(node, function), explanation);
            fault.removed = Some((self.old.resolver.path(node).to_owned(), line_of(node)));
            Some(fault)
        };
        before.own_code().filter_map(fault_at).collect()
    }

    /// The value from the request that a branch refuses some forms of, if `function` still uses it.
    fn validated_by(
        &self,
        branch: Node<'a>,
        before: Node<'a>,
        function: Node<'a>,
    ) -> Option<String> {
        let test = self
            .old
            .test_at(branch)
            .filter(|it| it.refuses_on && branch.child(Role::Else).is_none())?;
        let is_guard =
            self.old.guards_in(before, HELPER_DEPTH).iter().any(|it| branch.contains(it.node));
        let calls = |code: Node<'a>| {
            FxHashSet::from_iter(
                code.subtree()
                    .filter(|it| it.kind().is_call() || it.kind() == Kind::Annotation)
                    .map(name_of),
            )
        };
        // A new call or annotation may do the same work, and a value that is only required may become optional.
        let looks_at_content =
            branch.child(Role::Init).unwrap_or(test.subject).own_code().any(|it| {
                it.kind().is_call()
                    && arguments(it).next().is_some()
                    && !matches!(name_of(it), "get" | "len" | "isEmpty" | "isBlank")
                    || it.kind() == Kind::Binary
                        && matches!(it.text(), "<" | ">" | "<=" | ">=" | "in" | "not in")
            });
        if is_guard || !looks_at_content || !calls(function).is_subset(&calls(before)) {
            return None;
        }
        let tested =
            branch.child(Role::Init).into_iter().chain([test.subject]).flat_map(Node::own_code);
        let mut values = tested.filter(|it| {
            matches!(it.kind(), Kind::VariableRef | Kind::Member)
                && it.role() != Role::Callee
                && it
                    .parent()
                    .is_some_and(|it| it.kind() != Kind::Member || it.role() == Role::Callee)
        });
        let is_still_used = |value: &Node<'a>| {
            function.subtree().any(|it| {
                it.role() != Role::Target
                    && it.kind() == value.kind()
                    && it.source() == value.source()
                    && it
                        .ancestors()
                        .take(3)
                        .any(|it| it.role() == Role::Argument || it.kind().is_call())
            })
        };
        values
            .find(|it| {
                self.old.is_claimed_by_client(*it)
                    && self.old.last_value(*it).is_none_or(|it| {
                        it.own_code().filter(|it| it.kind().is_call()).count() <= 1
                    })
                    && is_still_used(it)
            })
            .map(Node::spelling)
    }

    /// The value that a call escapes, and the statement that uses the result.
    fn escaped_by(&self, call: Node<'a>, function: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        static ESCAPING: Words = Words::new(
            "escape escaped sanitize sanitise sanitized quote secure clean purify encode",
        );
        let value = arguments(call)
            .next()
            .filter(|it| !it.kind().is_literal() && ESCAPING.are_in(name_of(call)))?;
        let count = |code: Node<'a>| spellings(code).filter(|it| ESCAPING.are_in(it)).count();
        let is_modelled = || {
            self.old.resolver.concepts(call).iter().any(|it| {
                it.ends_with(".escaped") && *it != "url.escaped" || *it == "file.name-only"
            })
        };
        let replaces = || {
            self.old.function_called(call).is_some_and(|it| {
                it.subtree().any(|it| {
                    it.kind().is_call()
                        && (name_of(it).to_ascii_lowercase().contains("replace")
                            || name_of(it) == "sub"
                            || ESCAPING.are_in(name_of(it)))
                })
            })
        };
        let is_escaper = count(function) < count(call.enclosing(Kind::Function)?)
            && (is_modelled()
                || replaces()
                    && !name_of(call).to_ascii_lowercase().contains("clean")
                    && !name_of(call).to_ascii_lowercase().contains("encode"));
        is_escaper.then(|| (value, call.statement()))
    }

    /// Whether some changed code now calls what `check` called, more often than it did.
    fn is_written_elsewhere(&self, check: Node<'a>) -> bool {
        let head = check
            .child(Role::Init)
            .or(check.child(Role::Condition))
            .or(check.callee())
            .unwrap_or(check);
        let names = FxHashSet::from_iter(spellings(head).filter(|it| it.len() > 3));
        let count = |code: Option<Node<'a>>| {
            code.into_iter().flat_map(spellings).filter(|it| names.contains(it)).count()
        };
        self.edits.iter().flat_map(Edit::pairs).any(|(before, code)| {
            count(Some(code)) > count(before)
                || code.kind() == Kind::TypeDecl
                    && code.subtree().filter(|it| it.kind() == Kind::Annotation).count()
                        > before
                            .into_iter()
                            .flat_map(Node::subtree)
                            .filter(|it| it.kind() == Kind::Annotation)
                            .count()
        })
    }
}

fn squeezed(code: &str) -> String {
    code.split_whitespace().collect()
}
