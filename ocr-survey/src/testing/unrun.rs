//! The changed code that no test ran, by the coverage reports that the user gave.

use ocr_uast::sentence::{Sentence, names, say};
use ocr_uast::{Kind, Lines, Node, Role, paths};
use rustc_hash::FxHashSet;

use crate::change::{Change, NEW};
use crate::code::functions::{Edit, Functions};
use crate::formats::coverage::FileCoverage;
use crate::notes::{FactKind, Notes, Weight};
use crate::quoting::quoted;

/// Gives the files that the reports know.
pub(super) fn state<'c>(
    change: &Change<'c>,
    functions: &Functions<'_, 'c>,
    notes: &mut Notes,
) -> FxHashSet<&'c str> {
    let (mut covered, mut unknown) = (FxHashSet::default(), Vec::new());
    if change.coverage.is_empty() {
        return covered;
    }
    for edits in functions.edits.chunk_by(|a, b| std::ptr::eq(a.file, b.file)) {
        let file = edits[0].file;
        // A report with lines past the file's end was made from another version of it.
        let end = file.texts[NEW].lines().count() as u32 + 1;
        let is_current = |it: &&FileCoverage| it.keys().last().is_some_and(|last| *last <= end);
        match change.coverage.of(file.path(), change.project.paths()).filter(is_current) {
            Some(coverage) => {
                covered.insert(file.path());
                edits.iter().for_each(|it| of_function(it, coverage, notes));
            }
            None => unknown.extend(file.paths[NEW].map(|_| file)),
        }
    }
    if let Some((first, files)) =
        unknown.first().zip(names(unknown.iter().map(|it| paths::file_name(it.path()))))
    {
        let text = say!(
            "The coverage report says nothing of this version of {files}",
            "覆盖率报告中没有当前版本的 {files:#}"
        );
        notes.state(FactKind::Unread, Weight::Low, first.at_line(NEW, first.edits.first()), text);
    }
    covered
}

fn of_function(edit: &Edit<'_, '_>, coverage: &FileCoverage, notes: &mut Notes) {
    let Some(function) = &edit.sides[NEW] else { return };
    let (lines, subject) = (function.node.tree().lines(), function.subject());
    let is_changed = |node: Node<'_>| {
        (lines.line(node.span().start)..=lines.line(node.span().end))
            .any(|it| edit.file.edits.holds(NEW, it))
    };
    let mut state = |node: Node<'_>, text| {
        notes.state(FactKind::Coverage, Weight::Medium, edit.file.place(NEW, node.span()), text)
    };
    if function
        .node
        .child(Role::Body)
        .is_some_and(|it| has_run(it, &lines, coverage) == Some(false))
    {
        return state(
            function.node,
            say!("{subject} was run by no test", "{subject:#} 未被任何测试执行"),
        );
    }
    let mut unrun: Vec<Node<'_>> = Vec::new();
    for (arm, which) in function.code.iter().filter_map(|it| Some((*it, branch(*it)?))) {
        let test = arm.parent().and_then(|it| it.child(Role::Condition));
        let is_inside_unrun = unrun.last().is_some_and(|it| it.contains(arm));
        if !is_inside_unrun
            && (is_changed(arm) || test.is_some_and(is_changed))
            && has_run(arm, &lines, coverage) == Some(false)
        {
            unrun.push(arm);
            state(
                arm,
                say!(
                    "{subject} has a branch that no test ran: {which}",
                    "{subject:#} 有一个分支未被测试执行：{which:#}"
                ),
            );
        }
    }
    let tests = function.code.iter().filter(|it| it.role() == Role::Condition && is_changed(**it));
    for test in tests.filter(|test| {
        !unrun.iter().any(|arm| arm.contains(**test) || arm.parent() == test.parent())
    }) {
        if coverage
            .get(&lines.line(test.span().start))
            .is_some_and(|it| it.has_run && it.misses_branch)
        {
            let condition = quoted(*test).unwrap_or_else(|| say!("this condition", "此条件"));
            state(
                *test,
                say!(
                    "{subject} has a branch at {condition} that no test took",
                    "{subject:#} 在 {condition:#} 处有一个分支未被测试走到"
                ),
            );
        }
    }
}

/// Which branch a node is, if it is one.
fn branch(node: Node<'_>) -> Option<Sentence> {
    let holder = node.parent()?;
    let condition = || {
        holder
            .child(Role::Condition)
            .and_then(quoted)
            .unwrap_or_else(|| say!("the condition", "条件"))
    };
    match (holder.kind(), node.role()) {
        (Kind::If, Role::Then) => {
            Some(condition()).map(|it| say!("where {it} holds", "{it:#} 成立时"))
        }
        (Kind::If, Role::Else) if node.kind() != Kind::If => {
            Some(condition()).map(|it| say!("where {it} fails", "{it:#} 不成立时"))
        }
        (Kind::Case, Role::Body) => Some(match holder.child(Role::Alternative).and_then(quoted) {
            Some(case) => say!("the case {case}", "情形 {case}"),
            None => say!("a case", "一个情形"),
        }),
        (Kind::Catch, Role::Body) => Some(say!("an error handler", "一个异常处理")),
        (Kind::Loop | Kind::ForEach, Role::Body) => Some(say!("the body of a loop", "一个循环体")),
        _ => None,
    }
}

/// By the lines of its statements. `None` if it shares a line with other code, or the report has none of them.
fn has_run(code: Node<'_>, lines: &Lines<'_>, coverage: &FileCoverage) -> Option<bool> {
    let mut statements = ocr_analysis::syntax::statements(code);
    let first = statements.next()?;
    let (start, end) =
        (lines.line(first.span().start), lines.line(statements.last().unwrap_or(first).span().end));
    let starts_its_line = first.tree().source()
        [lines.span(start).start as usize..first.span().start as usize]
        .trim()
        .is_empty();
    coverage.range(start..=end).filter(|_| starts_its_line).map(|it| it.1.has_run).max()
}
