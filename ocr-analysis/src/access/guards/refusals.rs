//! Whether a branch ends a request with a refusal.

use ocr_uast::{Kind, Node, Role, Semantics};

use crate::access::Access;
use crate::access::syntax::{name_of, parameters, spellings};
use crate::access::vocabulary::{
    CREDENTIAL, FAILURE, REFUSAL, Words, is_about_access, is_about_rights, words,
};
use crate::checks::syntax::{is_jump, statements};

/// A longer branch does work of its own.
const MAX_STATEMENTS: usize = 8;
const MAX_HELPER_NODES: usize = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::access) enum Refusal {
    /// The work is left undone, and no reason is given.
    Silence,
    /// An error or a redirect of any kind.
    Failure,
    /// 401, 403, an error that says so, or the way to the login page.
    Denial,
}

impl<'a> Access<'_, 'a> {
    pub(in crate::access) fn refusal(&self, branch: Node<'a>) -> Option<Refusal> {
        let known = self.memos.refusals.borrow().get(&branch).copied();
        known.unwrap_or_else(|| {
            let refusal = self.refusal_of(statements(branch), true);
            self.memos.refusals.borrow_mut().insert(branch, refusal);
            refusal
        })
    }

    pub(super) fn refusal_of(
        &self,
        steps: impl Iterator<Item = Node<'a>>,
        follows_calls: bool,
    ) -> Option<Refusal> {
        let steps = Vec::from_iter(steps.take(MAX_STATEMENTS + 1));
        let last = *steps.last().filter(|_| steps.len() <= MAX_STATEMENTS)?;
        let is_plain = |it: &Node<'a>| {
            !matches!(
                it.kind(),
                Kind::If | Kind::Match | Kind::Try | Kind::Loop | Kind::ForEach | Kind::Function
            )
        };
        let of_arms = || {
            let arm = |role| {
                self.nested(|| self.refusal_of(statements(last.child(role)?), follows_calls))
                    .flatten()
            };
            // Where a route is not marked as open, the test of its mark decides nothing.
            if last.child(Role::Condition).is_some_and(reads_marks) {
                return arm(Role::Then).max(arm(Role::Else));
            }
            arm(Role::Then).zip(arm(Role::Else)).map(|(one, other)| one.max(other))
        };
        if last.kind() == Kind::If {
            return of_arms();
        }
        let plain = steps.iter().copied().filter(is_plain).filter(|it| !is_log(*it));
        if plain.clone().any(passes_on) {
            return None;
        }
        let found = plain.filter_map(|it| self.refusal_in(it, follows_calls)).max();
        let leaves = is_jump(last)
            || last.kind() == Kind::Propagate
            || last.role() != Role::Item
            || self.is_exit(last);
        found.filter(|it| *it == Refusal::Denial || leaves || replies_with_error(last))
    }

    /// What one statement or value says.
    pub(super) fn refusal_in(&self, code: Node<'a>, follows_calls: bool) -> Option<Refusal> {
        let redirects =
            spellings(code).any(|it| words(it).any(|word| word.eq_ignore_ascii_case("redirect")));
        let is_thrown = code.kind() == Kind::Throw;
        let fails = is_thrown || redirects || spellings(code).any(says_failure);
        let denies = |it: &str| says_denial(it, fails) || redirects && names_login_page(it);
        if spellings(code).any(denies) {
            return Some(Refusal::Denial);
        }
        let mut calls = code.own_code().filter(|it| it.kind().is_call() && follows_calls);
        let of_helper = calls
            .next()
            .and_then(|it| self.resolver.target(it))
            .filter(|it| it.subtree().len() <= MAX_HELPER_NODES)
            .and_then(|helper| match helper.child(Role::Body) {
                Some(body) if helper.kind() == Kind::Function => {
                    self.refusal_of(statements(body), false)
                }
                _ => spellings(helper).any(|it| REFUSAL.are_in(it)).then_some(Refusal::Denial),
            });
        of_helper.filter(|it| *it == Refusal::Denial).or(fails.then_some(Refusal::Failure))
    }

    fn is_exit(&self, statement: Node<'a>) -> bool {
        statement
            .callee()
            .is_some_and(|it| self.resolver.behaviour(it) == Some(ocr_uast::Behaviour::Exit))
            || matches!(name_of(statement), "bail" | "abort")
            || statement.kind() == Kind::MacroCall && FAILURE.start(name_of(statement))
    }
}

/// Whether a statement hands the request to the next layer.
pub(in crate::access) fn passes_on(statement: Node<'_>) -> bool {
    static ONWARDS: Words =
        Words::new("next servehttp dofilter proceed startcall call_next get_response");
    let is_onward = |call: Node<'_>| {
        let is_wrapped = || {
            call.callee().is_some_and(|it| it.kind() == Kind::VariableRef)
                && call
                    .ancestors()
                    .filter(|it| it.kind() == Kind::Function)
                    .skip(1)
                    .flat_map(parameters)
                    .any(|it| it.child(Role::Pattern).is_some_and(|it| it.text() == name_of(call)))
        };
        let goes_on = ONWARDS.has(name_of(call))
            || is_wrapped()
            || call.receiver().is_some_and(|it| it.text() == "next");
        // `next(error)` ends the request.
        goes_on
            && !call
                .children_in(Role::Argument)
                .flat_map(spellings)
                .any(|it| says_failure(it) || REFUSAL.are_in(it))
    };
    statement.own_code().any(|it| it.kind() == Kind::FunctionCall && is_onward(it))
}

/// Whether a condition asks how the handler is annotated.
pub(in crate::access) fn reads_marks(condition: Node<'_>) -> bool {
    static MARKS: Words = Words::new("annotation reflector");
    spellings(condition).any(|it| MARKS.are_in(it))
}

pub(super) fn is_log(statement: Node<'_>) -> bool {
    static LOG: Words = Words::new("log logger logging console warn debug tracing slog");
    statement.callee().is_some_and(|it| spellings(it).any(|name| LOG.are_in(name)))
}

fn replies_with_error(statement: Node<'_>) -> bool {
    spellings(statement).any(is_error_status)
}

fn is_error_status(text: &str) -> bool {
    text.len() == 3 && text.parse::<u16>().is_ok_and(|it| (400..500).contains(&it))
}

fn says_failure(text: &str) -> bool {
    let plain = || text.to_ascii_lowercase().replace(['_', ' '], "");
    FAILURE.are_in(text)
        || is_error_status(text)
        || plain().contains("notfound")
        || text.ends_with("404")
}

fn says_denial(text: &str, is_failure: bool) -> bool {
    static LACK: Words = Words::new(
        "not no insufficient missing required requires require only must lack lacks need needs",
    );
    static WHAT: Words = Words::new("security login logged");
    // An error of the store of permissions refuses nobody.
    static MISHAP: Words = Words::new(
        "found failed exist exists duplicate already parse create creating update delete get getting invalid found database data internal method",
    );
    let is_about_it = is_about_rights(text) || CREDENTIAL.are_in(text) || WHAT.are_in(text);
    REFUSAL.are_in(text)
        || is_failure
            && is_about_it
            && (LACK.are_in(text) || FAILURE.are_in(text) && !text.contains(' '))
            && !MISHAP.are_in(text)
            && (is_about_access(text) || WHAT.are_in(text))
}

fn names_login_page(text: &str) -> bool {
    static LOGIN: Words = Words::new("login signin logon");
    LOGIN.are_in(text)
        && !words(text)
            .any(|it| it.eq_ignore_ascii_case("redirect") && text.ends_with("REDIRECT_URL"))
        || text.contains("sign-in")
        || text.contains("sign_in")
}
