//! Puts a drafted test and its imports into a file. Nothing that the file holds is changed.

use std::ops::Range;

use ocr_uast::{Kind, Lines, Node, Span, Tree};

/// The new text, and the parts of it that are new.
pub(super) struct Placed {
    pub(super) text: String,
    pub(super) added: Vec<Range<usize>>,
}

/// Puts `test` after its `neighbour`, with that one's indentation and the file's line ends.
pub(super) fn beside(tree: &Tree, neighbour: Span, imports: &str, test: &str) -> Placed {
    let (source, lines) = (tree.source(), tree.lines());
    let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let (import_line, import_margin) = place_of_imports(tree.node_at(neighbour), &lines);
    let present =
        Vec::from_iter(source.lines().map(|line| line.trim().trim_start_matches("import ")));
    // A list in brackets spans lines, none of which says anything alone.
    let is_one_on_each_line =
        !imports.lines().any(|line| line.trim_end().ends_with(['(', '{', ',']));
    let needed = imports.lines().filter(|line| {
        !is_one_on_each_line || !present.contains(&line.trim().trim_start_matches("import "))
    });
    let last_line = lines.line(neighbour.end.saturating_sub(1));
    let mut pieces = [
        (import_line, indented(&Vec::from_iter(needed).join("\n"), import_margin)),
        (
            last_line,
            gap_above(&lines, lines.line(neighbour.start))
                + &indented(test, margin(lines.text(lines.line(neighbour.start)))),
        ),
    ];
    pieces.sort_by_key(|(line, _)| *line);
    let (mut placed, mut rest) = (
        Placed { text: String::new(), added: Vec::new() },
        source.split_inclusive('\n').zip(1..).peekable(),
    );
    for (after, piece) in pieces.into_iter().filter(|(_, piece)| !piece.is_empty()) {
        placed.text.extend(
            std::iter::from_fn(|| rest.next_if(|(_, number)| *number <= after))
                .map(|(line, _)| line),
        );
        if !placed.text.is_empty() && !placed.text.ends_with('\n') {
            placed.text += line_end;
        }
        let start = placed.text.len();
        placed.text += &piece.replace('\n', line_end);
        placed.added.push(start..placed.text.len());
    }
    placed.text.extend(rest.map(|(line, _)| line));
    placed
}

/// The line of the last import that a test can see, or else of the file's header, and its indentation.
fn place_of_imports<'t>(test: Node<'t>, lines: &Lines<'t>) -> (u32, &'t str) {
    let is_import = |statement: &Node<'t>| {
        statement.id() < test.id()
            && !statement.contains(test)
            && statement.subtree().take(8).any(|part| part.kind() == Kind::Import)
    };
    let Some(last) = test.ancestors().find_map(|scope| scope.children().filter(is_import).last())
    else {
        let is_header = |line: &u32| {
            ["package ", "#!"].iter().any(|start| lines.text(*line).starts_with(start))
        };
        return ((1..lines.line(test.span().start)).find(is_header).unwrap_or(0), "");
    };
    let line = lines.line(last.span().end.saturating_sub(1));
    // Each name in a list is an import of its own.
    let closing =
        (line + 1..lines.line(test.span().start)).find(|next| !lines.text(*next).trim().is_empty());
    match closing.filter(|next| lines.text(*next).starts_with([')', '}'])) {
        Some(closing) => (closing, ""),
        None => (line, margin(lines.text(lines.line(last.span().start)))),
    }
}

/// As many blank lines as stand above a line, and at least one.
fn gap_above(lines: &Lines<'_>, line: u32) -> String {
    let blank = (1..line).rev().take_while(|above| lines.text(*above).trim().is_empty());
    "\n".repeat(blank.count().clamp(1, 2))
}

fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// Moves code so that its first line starts at `wanted`. Each line gets its end.
fn indented(code: &str, wanted: &str) -> String {
    let lines = Vec::from_iter(code.trim_end().lines().skip_while(|line| line.trim().is_empty()));
    let own = lines.first().map_or("", |first| margin(first));
    let moved = |line: &&str| match line.trim().is_empty() {
        true => "\n".to_owned(),
        false => format!("{wanted}{}\n", line.strip_prefix(own).unwrap_or(line)),
    };
    lines.iter().map(moved).collect()
}
