//! What else the change under review touches.

use ocr_uast::{Argument, ConstraintFn, Parameter, Query};

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("change_touches", &[Parameter::Regex], |query| {
        query.semantics.changed_files().iter().any(|it| query.matches(&it.path))
    })
    .about_the_change(),
    ConstraintFn::new("change_adds_file", &[Parameter::Regex], |query| {
        query.semantics.changed_files().iter().any(|it| it.is_new && query.matches(&it.path))
    })
    .about_the_change(),
    ConstraintFn::new("change_adds_line", &[Parameter::Regex, Parameter::Regex], adds_line)
        .about_the_change(),
    ConstraintFn::new("change_mentions", &[Parameter::Regex, Parameter::Capture], mentions)
        .about_the_change(),
    ConstraintFn::new("is_added", &[], is_added).about_the_change(),
];

fn adds_line(query: &Query<'_, '_>) -> bool {
    let [Argument::Regex(path), Argument::Regex(line)] = query.arguments else { return false };
    let mut files = query.semantics.changed_files().iter().filter(|it| path.is_match(&it.path));
    files.any(|file| file.added_text.lines().any(|it| line.is_match(it)))
}

/// A name or a text counts by its value, and any other code as it is written.
fn mentions(query: &Query<'_, '_>) -> bool {
    let Some(node) = query.capture() else { return false };
    let wanted = Some(node.text()).filter(|it| !it.is_empty()).unwrap_or(node.source());
    query
        .semantics
        .changed_files()
        .iter()
        .any(|it| query.matches(&it.path) && it.added_text.contains(wanted))
}

fn is_added(query: &Query<'_, '_>) -> bool {
    let (path, node) = (query.semantics.path(query.node), query.node);
    let line = node.tree().lines().line(node.text_span().start);
    query
        .semantics
        .changed_files()
        .iter()
        .any(|it| it.path == path && it.added_lines.binary_search(&line).is_ok())
}
