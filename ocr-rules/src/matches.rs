//! What a rule found.

use ocr_analysis::{Flow, Language, Project, Step};
use ocr_survey::Flaw;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::Sentence;
use ocr_uast::{Breakage, Kind, Node, Role, Semantics, Span};

use crate::constraints::fault_at;
use crate::message::{Message, Piece};
use crate::pattern::{Capture, Captures, Matcher, Slot};
use crate::{Rule, Secret};

/// For a pattern that is tried on one match, such as a fix's `when`.
pub(crate) const STEPS_PER_CONDITION: u64 = 1_000_000;

/// One place where a rule fires.
#[non_exhaustive]
pub struct Match<'a> {
    /// The rule.
    pub rule: &'a Rule,
    /// Where the finding stands.
    pub span: Span,
    /// The node that it stands on. A secret, or a match in plain text, has none.
    pub node: Option<Node<'a>>,
    /// The nodes that the pattern captured.
    pub captures: Vec<Node<'a>>,
    /// The rule's message, filled in.
    pub message: Message,
    /// For a data-flow rule, the path from source to sink.
    pub flow: Vec<Step<'a>>,
    /// What the first check that its pattern calls has found.
    #[doc(hidden)]
    pub fault: Option<Fault<'a>>,
    /// What a search of the whole change has found.
    #[doc(hidden)]
    pub flaw: Option<&'a Flaw>,
    /// The node that the pattern matched, which `at` may have led away from.
    pub(crate) matched: Option<Node<'a>>,
    /// All of the code that it stands on, where `span` starts at a name.
    pub(crate) whole: Span,
    pub(crate) slots: Captures<'a>,
    /// What a regex captured, by slot.
    pub(crate) groups: Vec<Option<Span>>,
}

/// Drops the matches in one file that their rules' own allow-lists and conditions excuse.
pub fn drop_excused(matches: &mut Vec<Match<'_>>, project: &Project<'_>, path: &str, text: &str) {
    let mut is_silent = rustc_hash::FxHashMap::default();
    matches.retain(|Match { rule, span, .. }| {
        !*is_silent
            .entry(&rule.info.id)
            .or_insert_with(|| rule.filter.excuse_for_file(project, path, text).is_some())
            && rule.filter.excuse_for_place(text, *span).is_none()
    });
}

impl<'a> Match<'a> {
    /// Whether its rule's `heuristic_when` holds for it.
    #[doc(hidden)]
    pub fn is_doubted(&self, language: &Language, semantics: &dyn Semantics<'a>) -> bool {
        self.rule.heuristic_when.as_ref().zip(self.node).is_some_and(|(pattern, node)| {
            let matcher = Matcher::new(semantics, language.name(), STEPS_PER_CONDITION);
            matcher.matches(pattern, node, &mut self.slots.clone())
        })
    }

    pub(crate) fn of_pattern(
        rule: &'a Rule,
        (matched, hit): (Node<'a>, Option<Span>),
        at: Option<Slot>,
        captures: &Captures<'a>,
        semantics: &dyn Semantics<'a>,
    ) -> Self {
        let faults = || captures.checked().filter_map(|(it, check)| fault_at(semantics, it, check));
        let message = rule.message.fill(|piece, slot| {
            let Some(capture @ Capture { node, .. }) = captures.get(slot) else {
                return Sentence::default();
            };
            if let Piece::Breakage(_) = piece {
                return semantics.breakage(node).map(Breakage::sentence).unwrap_or_default();
            }
            if let Piece::Fault(_) = piece {
                return faults()
                    .find(|it| it.node == node)
                    .map(|it| it.explanation)
                    .unwrap_or_default();
            }
            let constant =
                matches!(piece, Piece::Value(_)).then(|| semantics.constant(node)).flatten();
            Sentence::verbatim(match constant {
                Some(value) => value.as_text().map_or_else(|| value.to_string(), str::to_owned),
                None => capture.source().to_owned(),
            })
        });
        let own = (matched, hit.unwrap_or(matched.span()));
        let (node, whole) = at.and_then(|it| captures.get(it)).map_or(own, |it| (it.node, it.span));
        Match {
            span: if whole == node.span() { reported_span(node, rule) } else { whole },
            node: Some(node),
            captures: captures.named().collect(),
            matched: Some(matched),
            slots: captures.clone(),
            fault: faults().next(),
            ..Match::at(rule, whole, message)
        }
    }

    fn at(rule: &'a Rule, span: Span, message: Message) -> Self {
        let (captures, flow, slots, groups) = Default::default();
        Match {
            rule,
            span,
            node: None,
            captures,
            message,
            flow,
            fault: None,
            flaw: None,
            matched: None,
            whole: span,
            slots,
            groups,
        }
    }

    pub(crate) fn of_text(
        rule: &'a Rule,
        text: &str,
        span: Span,
        groups: Vec<Option<Span>>,
    ) -> Self {
        let message = rule
            .message
            .fill(|_, slot| Sentence::verbatim(groups[slot].map_or("", |it| &text[it.range()])));
        Match { groups, ..Match::at(rule, span, message) }
    }

    pub(crate) fn of_flow(
        rule: &'a Rule,
        flow: &Flow<'a>,
        at_source: bool,
        semantics: &dyn Semantics<'a>,
    ) -> Option<Self> {
        let (source, sink) = (flow.steps.first()?.node, flow.steps.last()?.node);
        let user = user_of(sink);
        let quoted = [
            source.child(Role::Pattern).unwrap_or(source),
            user.callee().or(user.child(Role::Target)).unwrap_or(user),
        ];
        let captures =
            Captures((0..).zip(quoted).map(|(slot, it)| Capture::of(slot, it)).collect());
        let node = if at_source { source } else { user };
        let method = node.callee().filter(|it| it.kind() == Kind::Member && !same_line(node, *it));
        let span = Span { start: method.map_or(node.span(), Node::text_span).start, ..node.span() };
        let found = Match::of_pattern(rule, (node, None), None, &captures, semantics);
        Some(Match { span, flow: flow.steps.clone(), ..found })
    }

    pub(crate) fn of_flaw(rule: &'a Rule, flaw: &'a Flaw) -> Self {
        Match {
            flaw: Some(flaw),
            ..Match::at(rule, flaw.span, rule.message.fill_with_sentence(&flaw.explanation))
        }
    }

    pub(crate) fn of_secret(rule: &'a Rule, secret: &Secret) -> Self {
        Match::at(rule, secret.span, rule.message.fill(|_, _| secret.described()))
    }
}

/// A declaration starts at its name, below its annotations. So does a stale use at the end of a chain.
fn reported_span(node: Node<'_>, rule: &Rule) -> Span {
    let member = Some(node.callee().unwrap_or(node))
        .filter(|it| it.kind() == Kind::Member && rule.is_about_the_change());
    if let Some(member) = member {
        return Span { start: member.text_span().start, ..node.span() };
    }
    match node.kind() {
        Kind::Function | Kind::TypeDecl if !node.text().is_empty() => node.text_span(),
        _ => node.span(),
    }
}

/// The call, assignment or access that takes a value which has arrived at a sink.
fn user_of(value: Node<'_>) -> Node<'_> {
    let passes_it_on = |it: &Node<'_>| {
        matches!(it.kind(), Kind::Arg | Kind::Pair | Kind::Collection | Kind::Spread)
            || it.role() == Role::Callee
    };
    let user = value.ancestors().find(|it| !passes_it_on(it));
    user.filter(|it| {
        it.kind().is_call() || matches!(it.kind(), Kind::Assign | Kind::Member | Kind::Index)
    })
    .unwrap_or(value)
}

fn same_line(call: Node<'_>, method: Node<'_>) -> bool {
    let before =
        call.tree().source().get(call.span().start as usize..method.text_span().start as usize);
    before.is_none_or(|it| !it.contains('\n'))
}
