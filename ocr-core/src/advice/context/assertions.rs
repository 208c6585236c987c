//! Checks what a claim says about names against the tree and the project's graph.

use std::sync::LazyLock;

use ocr_analysis::Analyzer;
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics, Span};
use regex::Regex;

use super::AdvisorContext;
use super::objection::Objection;
use crate::{Assertion, Claim, Side};

/// A model does not always say that it asserts something, so its words count too.
static WORDINGS: LazyLock<Vec<(Assertion, Regex)>> = LazyLock::new(|| {
    let negation = r"(?:\bnot|n't|\bnever|\bno longer)\s+(?:\w+\s+){0,2}";
    let wordings = [
        (
            Assertion::Undefined,
            format!(
                r"{negation}(?:defined|declared|imported)|(?:is|an?) undefined|undefined (?:`|name|variable|function|method|symbol|type)|undeclared|no (?:such )?(?:function|variable|method) (?:named|called)|`\s+does(?: not|n't) exist|NameError|ReferenceError|未定义|没有定义|未声明|未导入"
            ),
        ),
        (
            Assertion::Unused,
            r"\bunused|dead code|nothing (?:uses|reads|calls)|no callers|(?:\bnever|\bno longer)\s+(?:\w+\s+)?(?:used|read|called|invoked|referenced)|(?:\bnot|n't) (?:used|called|referenced)(?: anywhere|[.,;]|$)|未使用|未被使用|没有被?使用|从未(?:被)?(?:调用|使用)|未被调用".to_owned(),
        ),
        (
            Assertion::NotClosed,
            format!(
                r"{negation}closed?\b|unclosed|left open|{negation}released|missing `[\w.]*close|` (?:is )?leak(?:s|ed)(?: on| when| if|[.,;]|$)|(?:descriptor|handle|connection|socket|stream)s? (?:is |are )?leak|(?:句柄|连接|资源)[^。]*泄[漏露]|without closing|未关闭|没有(?:被)?关闭"
            ),
        ),
    ];
    wordings
        .into_iter()
        .filter_map(|(it, wording)| Some((it, Regex::new(&format!("(?i){wording}")).ok()?)))
        .collect()
});

/// Whether a sentence is about some runs only, such as those in which a value is absent.
fn is_conditional(sentence: &str) -> bool {
    let mut prose = sentence.split('`').step_by(2).flat_map(words);
    prose.any(|word| ["if", "when", "unless", "on"].iter().any(|it| it.eq_ignore_ascii_case(word)))
        || ["当", "如果", "时"].iter().any(|it| sentence.contains(it))
}

/// What a claim's words assert. A value that is sometimes undefined is no undeclared name, and a
/// lock is not closed.
fn worded(claim: &Claim) -> impl Iterator<Item = Assertion> {
    let found = WORDINGS.iter().filter(|(_, it)| it.is_match(&claim.problem)).map(|it| it.0);
    found.filter(|it| match it {
        Assertion::Undefined => {
            !is_conditional(&claim.problem)
                || claim.problem.contains("NameError")
                || claim.problem.contains("ReferenceError")
        }
        Assertion::NotClosed => claim.rule_id != "llm/concurrency",
        Assertion::Unused => true,
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && !"_$".contains(it));
    words.filter(|it| it.starts_with(|it: char| !it.is_ascii_digit()))
}

/// The names in a sentence: those in backticks, and those that no English word looks like.
fn names_in(sentence: &str) -> Vec<&str> {
    let is_code = |it: &&str| {
        it.trim_matches('_').contains('_')
            || it.starts_with(char::is_lowercase) && it.contains(char::is_uppercase)
    };
    let quoted = sentence.split('`').skip(1).step_by(2);
    let is_term =
        |it: &&str| it.contains('-') && it.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
    let quoted = quoted.filter(|it| !is_term(it)).flat_map(words);
    quoted.chain(words(sentence).filter(is_code)).collect()
}

impl AdvisorContext<'_> {
    /// What the graph confirms, or why the claim is refused.
    pub(super) fn verify_names(&self, claim: &Claim, span: Span) -> Result<Vec<String>, Objection> {
        let named = names_in(&claim.problem);
        let declared = claim.assertion.as_ref().and_then(|(_, name)| words(name).last());
        let old = self
            .review
            .outcome(&claim.path)
            .and_then(|it| self.text(Side::Old, it.file.old.as_ref()?))
            .unwrap_or_default();
        let is_known = |name: &str| {
            is_vocabulary(name)
                || words(&old).any(|it| it == name)
                || self.count_mentions(name, 1) > 0
        };
        if let Some(invented) = named.iter().copied().chain(declared).find(|it| !is_known(it)) {
            return Err(Objection::InventedName(invented.to_owned()));
        }
        let mut assertions: Vec<_> = claim.assertion.iter().map(|it| it.0).collect();
        assertions.extend(worded(claim));
        assertions.dedup();
        let file =
            self.review.new.unit(&claim.path).map_err(|it| Objection::Unparsed(it.to_owned()))?;
        let analyzer = Analyzer::new(self.review.new, file);
        let verify = |assertion| {
            let in_quote =
                named.iter().copied().find(|name| words(&claim.quote).any(|it| it == *name));
            let name = declared.or(in_quote).ok_or(Objection::NoName)?;
            let is_quoted = |it: &Node<'_>| it.text() == name && span.contains(it.text_span());
            let node = file
                .tree()
                .nodes()
                .find(is_quoted)
                .ok_or(Objection::UnquotedName(name.to_owned()))?;
            match assertion {
                Assertion::Undefined => self.is_undefined(node, &analyzer),
                Assertion::Unused => self.is_unused(node, &analyzer),
                Assertion::NotClosed => is_left_open(
                    node,
                    &analyzer,
                    file.language().has_concept("resource.open"),
                    is_conditional(&claim.problem),
                ),
            }
        };
        assertions.into_iter().map(verify).collect()
    }

    /// How often the source files hold a word, up to `enough`.
    fn count_mentions(&self, name: &str, enough: usize) -> usize {
        let texts = self.files_holding(name).filter_map(|it| self.text(Side::New, it));
        texts
            .flat_map(|text| vec![(); words(&text).filter(|it| *it == name).count()])
            .take(enough)
            .count()
    }

    fn is_undefined<'a>(
        &self,
        node: Node<'a>,
        analyzer: &Analyzer<'a>,
    ) -> Result<String, Objection> {
        let name = node.text();
        if analyzer.declaration(node).is_some() || node.kind() != Kind::VariableRef {
            return Err(Objection::Declared(name.to_owned()));
        }
        // A library or the language may supply a plain word, or one that other code uses too.
        let uses = super::units::holder(node)
            .subtree()
            .filter(|it| it.kind() == Kind::VariableRef && it.text() == name)
            .count();
        let is_wildcard = |it: Node<'_>| {
            it.kind() == Kind::Import
                && it.child(Role::Pattern).is_some_and(|it| it.kind() == Kind::Wildcard)
        };
        if names_in(name).is_empty()
            || self.count_mentions(name, uses + 1) > uses
            || node.tree().nodes().any(is_wildcard)
            || !analyzer.concepts(node).is_empty()
        {
            return Err(Objection::MayBeSupplied(name.to_owned()));
        }
        Ok(format!("`{name}` is not declared or imported anywhere in the project"))
    }

    fn is_unused<'a>(&self, node: Node<'a>, analyzer: &Analyzer<'a>) -> Result<String, Objection> {
        let (name, declared) = (node.text(), analyzer.declaration(node).unwrap_or(node));
        let is_local = !matches!(declared.kind(), Kind::Function | Kind::TypeDecl)
            && declared.enclosing(Kind::Function).is_some();
        let is_read = |it: &Node<'a>| {
            it.kind() != Kind::Bind
                && (it.role() != Role::Target || it.parent().is_some_and(|it| it.text() != "="))
        };
        if if is_local {
            analyzer.uses(declared).iter().any(is_read)
        } else {
            self.count_mentions(name, 2) > 1
        } {
            return Err(Objection::Used(name.to_owned()));
        }
        let is_for_others = declared.child(Role::Annotation).is_some()
            || declared.form() == Form::Constructor
            || declared.form() == Form::Method
                && !declared.modifiers().contains(Modifiers::PRIVATE)
                && !analyzer.inherited_names(declared).is_empty()
            || !is_local && (name == "main" || name == "init" || name.starts_with("__"));
        if is_for_others {
            return Err(Objection::MayBeUsed(name.to_owned()));
        }
        Ok(format!("nothing in the project reads or calls `{name}`"))
    }
}

fn is_left_open<'a>(
    node: Node<'a>,
    analyzer: &Analyzer<'a>,
    closes_by_hand: bool,
    on_some_paths: bool,
) -> Result<String, Objection> {
    let (name, uses) = (node.text(), analyzer.uses(node));
    let is_its_own =
        |start: Node<'a>| uses.iter().chain([&node]).any(|it| it.statement() == start.statement());
    if analyzer.leaks(node.tree().root()).iter().any(|it| is_its_own(it.steps[0].node)) {
        return Ok(format!("a path leaves the function with `{name}` open"));
    }
    let is_local = analyzer.declaration(node).is_some_and(|it| {
        it.enclosing(Kind::Function).is_some() && it.enclosing(Kind::Param).is_none()
    });
    let is_handled = |it: &Node<'a>| {
        let members = it.ancestors().take_while(|it| it.kind() == Kind::Member);
        let closes = |it: Node<'a>| {
            ["close", "release", "dispose", "shutdown", "destroy", "stop", "end"]
                .iter()
                .any(|word| it.text().to_lowercase().contains(word))
        };
        let is_certain =
            it.ancestors().any(|it| it.kind() == Kind::Defer || it.role() == Role::Finally);
        members.into_iter().any(closes) && (is_certain || !on_some_paths)
            || matches!(it.role(), Role::Argument | Role::Value | Role::Element | Role::Tail)
            || it.statement().role() == Role::Resource
    };
    if !closes_by_hand || !is_local || uses.iter().any(is_handled) {
        return Err(Objection::NotLeftOpen(name.to_owned()));
    }
    Ok(format!("nothing closes `{name}` on every path, or passes it on"))
}

/// Words that a sentence about code may need although the project lacks them.
fn is_vocabulary(name: &str) -> bool {
    let plain = "null nil none undefined nan true false if else for while break continue return try catch except finally defer await async with this self";
    name.ends_with("Error")
        || name.ends_with("Exception")
        || plain.split(' ').any(|it| it.eq_ignore_ascii_case(name))
}
