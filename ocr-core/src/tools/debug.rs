//! Shows what the analysis knows about one line, and why each rule fires there or not.

use std::path::Path;

use ocr_analysis::{Analyzer, Project, SourceFile};
use ocr_rules::{Rule, Tracker, find_secrets};
use ocr_uast::{Kind, Node, NodeId, Role, Semantics};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::policy::Policy;
use crate::review::Mask;
use crate::review::parsing::ContainedParser;
use crate::source::store::Texts;
use crate::{Change, Error, Report, Reviewer};

const MAX_NODES: usize = 200;
const MAX_CODE_CHARS: usize = 80;

/// What is known about one line. Secrets are masked.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The file.
    pub path: String,
    /// The line.
    pub line: u32,
    /// The nodes that start on it, parents first.
    pub nodes: Vec<NodeFacts>,
    /// The rules that could fire on it.
    pub rules: Vec<Verdict>,
    /// The innermost function that holds it.
    pub function: Option<FunctionFacts>,
}

/// How data flow sees one function.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FunctionFacts {
    /// Its first line.
    pub line: u32,
    /// Its control-flow graph, line by line. The notation may change.
    pub graph: Vec<String>,
    /// What it does with data, if any input may be tainted. The wording may change.
    pub summary: Vec<String>,
}

/// What is known about one node.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct NodeFacts {
    /// How many of its ancestors are listed too.
    pub depth: usize,
    /// Its kind.
    pub node_type: &'static str,
    /// The field of its parent that holds it.
    pub field: &'static str,
    /// The start of its code.
    pub code: String,
    /// What it refers to, or calls.
    pub names: Vec<String>,
    /// Its type, and that type's bases.
    pub types: Vec<String>,
    /// Its value, if that is always the same.
    pub constant: Option<String>,
    /// The concepts that it is.
    pub concepts: Vec<String>,
    /// The sources that reach it.
    pub taint: Vec<Taint>,
}

/// One source that reaches a node.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Taint {
    /// The source's file.
    pub path: String,
    /// The source's line.
    pub line: u32,
    /// The rules that it is still a danger for.
    pub rule_ids: Vec<String>,
}

/// What one rule makes of the line.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The rule.
    pub rule_id: String,
    /// Whether a scan reports it here.
    pub fires: bool,
    /// Its message and evidence, or the condition that failed.
    pub reasons: Vec<String>,
}

/// A source's path and line, the rule, and the node that it reaches.
type Arrival = (String, u32, String, NodeId);

impl Reviewer {
    /// Looks at one line of a file on disk, as a scan of its project sees it.
    #[doc(hidden)]
    pub fn debug(&self, file: &Path, line: u32) -> Result<Diagnosis, Error> {
        let (change, path) = Change::project_of(file)?;
        let policy = self.policy_for(&change)?;
        let limits = policy.config.limits;
        let texts = Texts { store: &*change.new, limit: u64::from(limits.file_kib) << 10 };
        let parser = ContainedParser { limits, guard: self.options.guard.as_deref() };
        let project = Project::new(&texts, &policy.languages, &parser);
        let text = project.read(&path).map_err(|it| Error::path(file, it))?;
        if !(1..=text.lines().count() as u32).contains(&line) {
            return Err(Error::path(file, format!("it has no line {line}")));
        }
        // An advisor is asked about this file alone.
        let report = self.review(&Change { only: vec![path.clone()], ..change.clone() })?;
        let shown = change.shown(&path);
        let mut diagnosis = Diagnosis {
            rules: reported(&report, &shown, line),
            path: shown,
            line,
            nodes: Vec::new(),
            function: None,
        };
        if policy.languages.for_file(&path, &text).is_some() {
            let unit = project.unit(&path).map_err(|it| Error::path(file, it))?;
            self.threads()?.install(|| diagnosis.add_code(&policy, &project, unit));
        }
        diagnosis.rules.sort_by(|a, b| (!a.fires, &a.rule_id).cmp(&(!b.fires, &b.rule_id)));
        Ok(diagnosis)
    }
}

fn reported(report: &Report, path: &str, line: u32) -> Vec<Verdict> {
    let open = report.findings.iter().map(|it| (it, None));
    let previews = report.preview.iter().map(|it| (it, Some("it matches, but is in preview")));
    let suppressed = report
        .suppressed
        .iter()
        .map(|it| (&it.finding, Some("it matches, but a comment suppresses it")));
    let here =
        open.chain(previews).chain(suppressed).filter(|(it, _)| it.path == path && it.line == line);
    let verdicts = here.map(|(it, excuse)| {
        let steps = it.flow.iter().map(|it| format!("{}:{}: {}", it.path, it.line, it.message));
        let facts = it.evidence.iter().skip(1).map(|it| it.detail.clone());
        let doubt = (it.status == crate::Status::NeedsHumanReview)
            .then(|| "it needs a person's review".to_owned());
        let reasons = excuse
            .map(str::to_owned)
            .into_iter()
            .chain([it.message.clone()])
            .chain(doubt)
            .chain(facts)
            .chain(steps);
        Verdict { rule_id: it.rule_id.clone(), fires: excuse.is_none(), reasons: reasons.collect() }
    });
    verdicts.collect()
}

impl Diagnosis {
    fn add_code<'a>(
        &mut self,
        policy: &'a Policy,
        project: &'a Project<'_>,
        unit: &'a SourceFile<'a>,
    ) {
        let (tree, analyzer) = (unit.tree(), Analyzer::new(project, unit));
        let line = tree.lines().span(self.line);
        let is_here = |it: &Node<'_>| {
            it.kind() != Kind::File && (line.start..=line.end).contains(&it.span().start)
        };
        let nodes: Vec<_> = tree.nodes().filter(is_here).take(MAX_NODES).collect();
        let arrivals = arrivals(policy, project, unit, &nodes);
        let holds_line = |it: &Node<'_>| {
            it.child(Role::Body).is_some()
                && it.span().start <= line.end
                && line.start <= it.span().end
        };
        let function =
            tree.nodes().filter(|it| it.kind() == Kind::Function).filter(holds_line).last();
        // A constant may be a secret of another file.
        let shown = nodes.iter().copied().chain(function.into_iter().flat_map(Node::own_code));
        let roots: FxHashSet<_> =
            shown.map(|it| analyzer.origin(it).tree().root()).chain([tree.root()]).collect();

        let files = Vec::from_iter(roots.iter().map(|root| {
            let (path, text) = (analyzer.path(*root), root.tree().source());
            (path, text, find_secrets(path, text, Some((root.tree(), &analyzer))))
        }));
        let mask = Mask::of(files.iter().map(|(path, text, secrets)| (*path, *text, &secrets[..])));
        let masked = |code: &str| mask.about(files.iter().map(|it| it.0), code);
        let brief = |code: &str| {
            masked(code).lines().next().unwrap_or_default().chars().take(MAX_CODE_CHARS).collect()
        };
        self.nodes.extend(nodes.iter().map(|&node| {
            let own: Vec<_> = arrivals.iter().filter(|it| it.3 == node.id()).collect();
            let taint = own.chunk_by(|a, b| (&a.0, a.1) == (&b.0, b.1)).map(|same| Taint {
                path: same[0].0.clone(),
                line: same[0].1,
                rule_ids: same.iter().map(|it| it.2.clone()).collect(),
            });
            NodeFacts {
                depth: node.ancestors().take_while(is_here).count(),
                node_type: node.kind().name(),
                field: node.role().field(),
                code: brief(node.source()),
                names: analyzer.names(node),
                types: analyzer.types(node),
                constant: analyzer.constant(node).map(|it| {
                    it.as_text().map_or_else(|| it.to_string(), |it| format!("{:?}", brief(it)))
                }),
                concepts: analyzer.concepts(node).into_iter().map(str::to_owned).collect(),
                taint: taint.collect(),
            }
        }));
        self.function = function.map(|it| {
            let summary = Tracker::new(&policy.rules).print_summary(it, unit.language(), &analyzer);
            FunctionFacts {
                line: tree.lines().line(it.span().start),
                graph: analyzer.print_graph(it).lines().map(masked).collect(),
                summary: summary.iter().map(|it| masked(it)).collect(),
            }
        });
        let is_tainted = |rule: Option<&Rule>, node: Node<'_>| {
            arrivals
                .iter()
                .any(|it| it.3 == node.id() && rule.is_none_or(|rule| rule.info().id == it.2))
        };
        for (rule, reason) in policy.rules.near_misses(project, unit, &analyzer, line, &is_tainted)
        {
            let (rule_id, setting) = (rule.info().id.clone(), &policy.settings[&rule.info().id]);
            let reason = match reason {
                _ if self.rules.iter().any(|it| it.rule_id == rule_id) => continue,
                Some(_) if !setting.enabled && !rule.is_fact() => continue,
                Some(reason) => masked(&reason),
                None if rule.is_fact() => "it matches, as a fact for other rules".to_owned(),
                None if !setting.enabled => "it matches, but is disabled by the profile or the settings".to_owned(),
                None if setting.excluded.iter().any(|it| it.matches(unit.path())) => "it matches, but the settings exclude the file".to_owned(),
                None => "it matches, but its finding is on another line, was replaced by another rule's, or is in a skipped file".to_owned(),
            };
            self.rules.push(Verdict { rule_id, fires: false, reasons: vec![reason] });
        }
    }
}

/// A source in any file of the language may reach the line.
fn arrivals(
    policy: &Policy,
    project: &Project<'_>,
    unit: &SourceFile<'_>,
    nodes: &[Node<'_>],
) -> Vec<Arrival> {
    let paths = project
        .snapshot()
        .paths()
        .par_iter()
        .filter(|it| unit.language().claims(it) || *it == unit.path());
    let from_file = |path: &String| {
        let from = project.unit(path).ok()?;
        let analyzer = Analyzer::new(project, from);
        let found = policy.rules.arrivals(from, &analyzer, nodes).into_iter();
        let found = found.filter(|it| policy.settings[&it.rule.info().id].enabled).map(|it| {
            let line = it.source.tree().lines().line(it.source.span().start);
            (analyzer.path(it.source).to_owned(), line, it.rule.info().id.clone(), it.node.id())
        });
        Some(found.collect::<Vec<_>>())
    };
    let mut arrivals: Vec<_> = paths.filter_map(from_file).flatten().collect();
    arrivals.sort();
    arrivals.dedup();
    arrivals
}
