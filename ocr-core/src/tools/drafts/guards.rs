//! What a drafted test must pass. It is only read, never run.

use std::ops::Range;

use ocr_analysis::{Analyzer, Project};
use ocr_survey::{TestCase, tests_in};
use ocr_uast::{Kind, Node, Tree};

const MAX_OBJECTIONS: usize = 3;

/// `added` are the draft's parts of the file at `path`, and `earlier` its tests before that. Gives the new tests' names.
pub(super) fn check(
    project: &Project<'_>,
    path: &str,
    added: &[Range<usize>],
    earlier: &[TestCase],
) -> Result<Vec<String>, String> {
    let unit = project.unit(path).map_err(|cause| format!("it could not be parsed: {cause}"))?;
    let (tree, lines) = (unit.tree(), unit.tree().lines());
    let is_added = |at: u32| added.iter().any(|part| part.contains(&(at as usize)));
    let quoted = |at: u32| lines.text(lines.line(at)).trim();
    let by_indentation =
        || unit.language().profile().indented_blocks.then(|| misindented(tree, &is_added))?;
    if let Some(at) = tree.syntax_error().map(|error| error.start).or_else(by_indentation) {
        return Err(format!("it does not parse, at `{}`", quoted(at)));
    }
    let (new, old): (Vec<_>, Vec<_>) =
        tests_in(project, path).into_iter().partition(|test| is_added(test.span.start));
    let outline = |tests: &[TestCase]| {
        Vec::from_iter(
            tests.iter().map(|test| (test.name.clone(), test.span.range().len(), test.is_marked)),
        )
    };
    if new.is_empty() {
        return Err("it contains no test".to_owned());
    } else if outline(&old) != outline(earlier) {
        return Err("it would change an existing test".to_owned());
    } else if new.iter().any(|test| test.is_marked) {
        return Err("it is skipped, or switches other tests off".to_owned());
    } else if let Some(twin) =
        new.iter().find(|test| old.iter().any(|other| other.name == test.name))
    {
        return Err(format!("the file has a test `{}` already", twin.name));
    } else if let Some(at) = loose_code(tree, &new, &is_added).filter(|_| !old.is_empty()) {
        return Err(format!("`{}` is outside its test, and could affect other tests", quoted(at)));
    }
    let analyzer = Analyzer::new(project, unit);
    let faults = analyzer.faults_in_draft(tree.root()).into_iter();
    let objections = faults
        .filter(|fault| is_added(fault.node.span().start))
        .map(|fault| fault.explanation.english);
    match Vec::from_iter(objections.take(MAX_OBJECTIONS)).join("; ") {
        objections if objections.is_empty() => Ok(new.into_iter().map(|test| test.name).collect()),
        objections => Err(objections),
    }
}

/// An empty block, or a statement that is out of line with the one before it. The grammar lets both pass.
fn misindented(tree: &Tree, is_added: &dyn Fn(u32) -> bool) -> Option<u32> {
    let source = tree.source();
    let margin = |statement: Node<'_>| {
        let start = statement.span().start;
        let before = source[..start as usize].rsplit('\n').next()?;
        // Each name in a list is an import of its own.
        let counts = before.trim().is_empty() && statement.kind() != Kind::Import;
        counts.then_some((start, before))
    };
    tree.nodes().filter(|node| matches!(node.kind(), Kind::Block | Kind::File)).find_map(|block| {
        let (start, margins) = (block.span().start, block.children().filter_map(margin));
        let is_empty = block.source().is_empty() && is_added(start);
        let stray = Vec::from_iter(margins).windows(2).find_map(|pair| {
            let [(above, expected), (at, own)] = pair else { return None };
            (own != expected && (is_added(*above) || is_added(*at))).then_some(*at)
        });
        is_empty.then_some(start).or(stray)
    })
}

/// An assignment or a call that runs when the file is loaded, as `pytestmark = skip` or `beforeEach(…)` does.
fn loose_code(tree: &Tree, tests: &[TestCase], is_added: &dyn Fn(u32) -> bool) -> Option<u32> {
    let is_apart = |node: Node<'_>| {
        let span = node.span();
        let is_in_new_function = node
            .ancestors()
            .any(|outer| outer.kind() == Kind::Function && is_added(outer.span().start));
        !is_in_new_function
            && tests.iter().all(|test| test.span.end <= span.start || span.end <= test.span.start)
    };
    let statements = tree
        .nodes()
        .filter(|node| matches!(node.kind(), Kind::Assign | Kind::FunctionCall))
        .filter(|node| is_added(node.span().start) && is_apart(node.statement()));
    statements.map(|node| node.span().start).next()
}
