//! A match, described so that it can be paired and reported without its tree.

use std::ops::RangeInclusive;

use ocr_rules::{Match, Message, Repair, Secret};
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{
    Breakage, BreakageKind, Constant, Form, Kind, Lines, Node, Position, Role, Semantics, Span,
    Tree,
};

use super::mask::Values;
use super::steps::{self, PlacedStep};
use crate::report::translation::fields;
use crate::{Evidence, EvidenceSource, Origin, Side};

/// A finding's shape is that of its statement, unless the statement is larger than this.
const MAX_SHAPE_NODES: usize = 400;
const MAX_SHAPE_BYTES: usize = 8192;
const MAX_PATH_STEPS: usize = 24;

/// How much code a finding has to have seen in full.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needs {
    ItsLines,
    ItsFile,
    TheProject,
}

/// A finding, before it is known whether the change introduced it.
pub(super) struct Candidate {
    pub(super) rule_id: String,
    pub(super) span: Span,
    pub(super) start: Position,
    pub(super) end: Position,
    pub(super) statement_lines: RangeInclusive<u32>,
    /// The function or type that holds it. Empty at the top of a file.
    pub(super) container: String,
    pub(super) container_lines: RangeInclusive<u32>,
    /// The function's lines, if it is about a whole function.
    pub(super) function_lines: Option<RangeInclusive<u32>>,
    /// A digest of its code, without layout, variables' names or secrets.
    pub(super) shape: blake3::Hash,
    /// For a secret, a digest of its value. It is for pairing alone, and is never written.
    pub(super) secret: Option<blake3::Hash>,
    /// Its rule runs on the new side alone, so it needs no pairing.
    pub(super) is_about_the_change: bool,
    pub(super) breakage: Option<Breakage>,
    /// The line of the diff that causes it, where its search knows that.
    pub(super) cause: Option<Origin>,
    pub(super) message: Message,
    pub(super) ast_path: String,
    pub(super) evidence: Vec<Evidence>,
    pub(super) flow: Vec<PlacedStep>,
    /// A digest of the code at its flow's other end, which tells two sources of one sink apart.
    pub(super) far_end: Option<blake3::Hash>,
    /// The file whose examination found it, where that is not its own.
    pub(super) found_from: Option<String>,
    pub(super) is_guess: bool,
    /// Its flow is too long for a finding in this profile, so the brief states it.
    pub(super) is_lead: bool,
    /// Only an administrator can send the data that its flow starts with.
    pub(super) is_for_administrators: bool,
    pub(super) needs: Needs,
    pub(super) repair: Option<Repair>,
}

pub(super) struct Describer<'d, 'a> {
    text: &'d str,
    lines: Lines<'d>,
    code: Option<(&'a Tree, &'d dyn Semantics<'a>)>,
    secrets: &'d [Secret],
    /// Theirs, which no digest may hold.
    values: Values,
}

impl<'d, 'a> Describer<'d, 'a> {
    pub(super) fn new(
        text: &'d str,
        code: Option<(&'a Tree, &'d dyn Semantics<'a>)>,
        secrets: &'d [Secret],
    ) -> Self {
        let values = Values::new(secrets.iter().flat_map(|it| it.spellings(text)));
        Describer { text, lines: Lines::new(text), code, secrets, values }
    }

    pub(super) fn describe(&self, found: Match<'a>) -> Candidate {
        let node = found.node.or_else(|| self.code.map(|(tree, _)| tree.node_at(found.span)));
        let lines_of = |span: Span| self.lines.line(span.start)..=self.lines.line(span.end);
        let is_simple = |it: &Node<'a>| {
            it.child(Role::Body).is_none()
                && it.child(Role::Then).is_none()
                && it.parent().is_some()
        };
        let rule_id = found.rule.info().id.clone();
        let mut evidence = vec![fact(
            EvidenceSource::Static,
            say!("the rule {rule_id} matches", "规则 {rule_id} 匹配"),
        )];
        let mut nodes =
            found.node.iter().chain(&found.captures).filter(|_| found.rule.is_about_the_change());
        let breakage = nodes.find_map(|&it| self.code?.1.breakage(it)).cloned();
        let shape = match found.node.zip(self.code) {
            Some((node, (_, semantics))) => {
                // A flow shows where its values are from itself.
                let quoted = if found.flow.is_empty() { &found.captures[..] } else { &[] };
                evidence.extend(
                    breakage
                        .as_ref()
                        .map_or_else(|| self.facts(node, quoted, semantics), signatures),
                );
                let is_piece = found.span != node.span()
                    && !found.span.contains(node.text_span())
                    && found.flow.is_empty()
                    && breakage.is_none();
                if is_piece {
                    self.shape_of_text(&self.text[found.span.range()])
                } else {
                    self.shape(node, semantics)
                }
            }
            None if found.rule.finds_secrets() => {
                blake3::hash(found.message.render(&str::to_owned).as_bytes())
            }
            None => self.shape_of_text(&self.text[found.span.start as usize..]),
        };
        let semantics = self.code.map(|(_, semantics)| semantics);
        let ends = [found.flow.first(), found.flow.last()].into_iter().flatten().map(|it| it.node);
        let far_end =
            ends.filter(|it| !node.is_some_and(|own| own == *it)).take(1).zip(semantics).map(
                |(end, semantics)| {
                    blake3::hash(
                        format!("{} {}", container(end), self.shape(end, semantics)).as_bytes(),
                    )
                },
            );
        let fault = found.fault.as_ref().zip(semantics);
        if let Some((fault, semantics)) = fault {
            let cited =
                fault.evidence.iter().map(|(node, text)| fact_at(*node, text.clone(), semantics));
            evidence.extend(cited);
        }
        evidence.extend(found.flaw.iter().flat_map(|it| &it.evidence).map(|(place, detail)| {
            Evidence {
                path: Some(place.path.clone()),
                line: Some(place.line),
                ..fact(EvidenceSource::Ast, detail.clone())
            }
        }));
        let removed = found.fault.as_ref().and_then(|it| it.removed.clone());
        let cause = found.flaw.and_then(|it| it.cause.as_ref()).map(origin);
        let flow = match fault {
            Some((fault, semantics)) => steps::place(&fault.steps, semantics),
            None => semantics.map(|it| steps::describe(&found.flow, it)).unwrap_or_default(),
        };
        Candidate {
            far_end: far_end.last(),
            flow,
            found_from: None,
            is_for_administrators: false,
            cause: cause.or(removed.map(|(path, line)| Origin { path, side: Side::Old, line })),
            needs: match &found.fault {
                Some(fault) if fault.rests_on_absence => Needs::TheProject,
                Some(_) => Needs::ItsFile,
                None if found.flaw.is_some() => Needs::TheProject,
                None => Needs::ItsLines,
            },
            repair: None,
            is_lead: false,
            is_guess: found.rule.info().heuristic
                || found.rule.finds_secrets() && self.is_guessed_secret(found.span)
                || found
                    .rule
                    .info()
                    .heuristic_beyond
                    .is_some_and(|it| steps::functions_on(&found.flow) > it)
                || breakage.as_ref().is_some_and(|it| it.is_guess)
                || fault.is_some_and(|(it, _)| it.is_guess)
                || found.flaw.is_some_and(|it| it.is_guess)
                || found.flow.iter().any(|it| it.kind.is_doubtful()),
            rule_id,
            span: found.span,
            start: self.lines.position(found.span.start),
            end: self.lines.position(found.span.end),
            statement_lines: lines_of(
                node.map(Node::statement).filter(is_simple).map_or(found.span, Node::span),
            ),
            container: node.map(container).unwrap_or_default(),
            container_lines: node
                .and_then(|it| it.enclosing(Kind::Function))
                .map_or(1..=u32::MAX, |it| lines_of(it.span())),
            function_lines: found
                .node
                .filter(|it| it.kind() == Kind::Function)
                .map(|it| lines_of(it.span())),
            shape,
            secret: found
                .rule
                .finds_secrets()
                .then(|| blake3::hash(self.text[found.span.range()].as_bytes())),
            is_about_the_change: found.rule.is_about_the_change(),
            breakage,
            message: found.message,
            ast_path: node.map_or_else(|| "File".to_owned(), ast_path),
            evidence,
        }
    }

    fn is_guessed_secret(&self, span: Span) -> bool {
        let from_here = &self.secrets[self.secrets.partition_point(|it| it.span < span)..];
        from_here.iter().find(|it| it.is_reportable).is_some_and(|it| it.is_guess)
    }

    /// A match in text goes by the words that start with it, on its first line.
    fn shape_of_text(&self, from: &str) -> blake3::Hash {
        let line = from[..from.floor_char_boundary(MAX_SHAPE_BYTES)].lines().next();
        blake3::hash(
            self.values
                .hidden_in(line.unwrap_or_default())
                .split_whitespace()
                .collect::<String>()
                .as_bytes(),
        )
    }

    fn shape(&self, node: Node<'a>, semantics: &dyn Semantics<'a>) -> blake3::Hash {
        let statement = node.statement();
        let around = node
            .ancestors()
            .take_while(|&it| statement.contains(it) && it.subtree().len() <= MAX_SHAPE_NODES);
        let whole = around.last().unwrap_or(node);
        let is_variable = |it: Node<'a>| {
            let is_declared = || {
                semantics
                    .declaration(it)
                    .is_some_and(|it| matches!(it.kind(), Kind::Bind | Kind::VariableRef))
            };
            it.kind() == Kind::Bind || it.kind() == Kind::VariableRef && is_declared()
        };
        // The blocks of a compound statement change for reasons of their own.
        let is_part = |it: &Node<'a>| it.statement() == statement || it.contains(node);
        let mut hasher = blake3::Hasher::new();
        for part in whole.subtree().take(MAX_SHAPE_NODES).filter(is_part) {
            let text = match part.kind() {
                Kind::StringLiteral | Kind::RegexLiteral => self.values.hidden_in(part.text()),
                Kind::NumberLiteral => {
                    semantics.constant(part).map(|it| it.to_string()).unwrap_or_default()
                }
                _ if is_variable(part) => String::new(),
                _ => part.text().to_owned(),
            };
            let role = if part == whole { "" } else { part.role().field() };
            hasher.update(
                format!("{} {role} {} {text:?}\n", part == node, part.kind().name()).as_bytes(),
            );
        }
        hasher.finalize()
    }

    /// What the analysis worked out, and a reader cannot see on the line.
    fn facts(
        &self,
        node: Node<'a>,
        captures: &[Node<'a>],
        semantics: &dyn Semantics<'a>,
    ) -> Vec<Evidence> {
        let statement = node.statement();
        let mut calls =
            std::iter::once(node).chain(node.ancestors().take_while(|&it| statement.contains(it)));
        let resolved = calls.find(|it| it.kind().is_call()).and_then(|call| {
            let name = semantics.names(call).into_iter().next()?;
            Some(say!(
                "`{spelled}` is `{name}`",
                "`{spelled}` 即 `{name}`",
                spelled = call.callee()?.spelling()
            ))
            .filter(|_| call.callee().is_some_and(|it| it.spelling() != name))
        });
        let mut facts = vec![fact(
            EvidenceSource::Ast,
            resolved.unwrap_or_else(|| {
                say!("the node is a {kind}", "该节点的类型是 {kind}", kind = node.kind().name())
            }),
        )];
        let variables = [node].into_iter().chain(node.receiver()).chain(captures.iter().copied());
        for variable in variables.filter(|it| matches!(it.kind(), Kind::VariableRef | Kind::Member))
        {
            let origin = semantics.origin(variable);
            let what = match semantics.constant(variable) {
                _ if origin == variable => continue,
                Some(Constant::Text(_)) | None => say!("gets its value", "在此赋值"),
                Some(value) => say!("is set to {value}", "被设为 {value}"),
            };
            let found = fact_at(
                origin,
                say!("`{name}` {what}", "`{name}` {what:#}", name = variable.spelling()),
                semantics,
            );
            if !facts.contains(&found) {
                facts.push(found);
            }
        }
        facts
    }
}

fn signatures(breakage: &Breakage) -> Vec<Evidence> {
    let sides = [
        (say!("before", "前"), &breakage.old_signature),
        (say!("after", "后"), &breakage.new_signature),
    ];
    let lines = sides.into_iter().flat_map(|(side, headers)| {
        headers
            .iter()
            .flat_map(|it| it.lines())
            .map(move |it| say!("`{it}` {side} the change", "`{it}`（变更{side:#}）"))
    });
    let is_of_a_symbol = matches!(
        breakage.kind,
        BreakageKind::Removed | BreakageKind::Signature | BreakageKind::Nullable
    );
    let cause = (!is_of_a_symbol).then(|| Evidence {
        path: Some(breakage.path.clone()),
        line: Some(breakage.line),
        ..fact(EvidenceSource::Ast, say!("caused by the change", "由此变更导致"))
    });
    let guess = (breakage.is_guess && is_of_a_symbol).then(|| {
        say!(
            "the object's type is not known, but no other method has this name",
            "对象的类型未知，但没有其他方法叫这个名字"
        )
    });
    lines.chain(guess).map(|detail| fact(EvidenceSource::Ast, detail)).chain(cause).collect()
}

pub(super) fn origin(place: &ocr_survey::Place) -> Origin {
    Origin {
        path: place.path.clone(),
        side: if place.is_old { Side::Old } else { Side::New },
        line: place.line,
    }
}

pub(crate) fn fact(source: EvidenceSource, detail: Sentence) -> Evidence {
    let (detail, detail_zh) = fields(detail);
    Evidence { source, detail, detail_zh, path: None, line: None }
}

pub(super) fn fact_at<'a>(
    node: Node<'a>,
    detail: Sentence,
    semantics: &dyn Semantics<'a>,
) -> Evidence {
    let (path, line) =
        (semantics.path(node).to_owned(), node.tree().lines().line(node.span().start));
    Evidence { path: Some(path), line: Some(line), ..fact(EvidenceSource::Ast, detail) }
}

/// The dotted name of the function or type that is, or holds, `node`.
pub(crate) fn container(node: Node<'_>) -> String {
    let around = std::iter::once(node).chain(node.ancestors());
    let mut names: Vec<&str> =
        around.flat_map(own_names).flatten().filter(|name| !name.is_empty()).collect();
    names.reverse();
    names.join(".")
}

/// A declaration's name, and then the type that it is a method of.
fn own_names(node: Node<'_>) -> [Option<&str>; 2] {
    let type_of = |holder| {
        Node::child(holder, Role::Type)?.subtree().map(Node::text).find(|name| !name.is_empty())
    };
    match node.kind() {
        Kind::Function if node.form() == Form::Lambda => {
            let holder = node.parent().filter(|_| node.role() == Role::Value);
            let variable =
                holder.and_then(|it| it.child(Role::Pattern).or_else(|| it.child(Role::Target)));
            [variable.map(Node::text), None]
        }
        Kind::Function => [
            Some(node.text()),
            node.child(Role::Receiver)
                .filter(|it| {
                    it.parent().and_then(Node::parent).is_some_and(|it| it.kind() == Kind::File)
                })
                .and_then(type_of),
        ],
        Kind::TypeDecl | Kind::Module => [Some(node.text()), None],
        Kind::Impl => [type_of(node), None],
        _ => [None, None],
    }
}

pub(crate) fn ast_path(node: Node<'_>) -> String {
    let steps = std::iter::once(node).chain(node.ancestors()).take(MAX_PATH_STEPS).map(|step| {
        match step.kind() {
            Kind::Function | Kind::TypeDecl | Kind::Module | Kind::Arg
                if !step.text().is_empty() =>
            {
                format!("{}[{}]", step.kind().name(), step.text())
            }
            kind => kind.name().to_owned(),
        }
    });
    let mut steps: Vec<String> = steps.collect();
    steps.reverse();
    steps.join("/")
}
