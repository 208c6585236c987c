//! Adds the imports that a fix needs.

use ocr_analysis::Language;
use ocr_uast::{Kind, Lines, Node, Role, Span, Tree};

use super::line_end;
use crate::code::same_code;
use crate::pattern::parse_in_frame;

/// One import, as it is written.
pub(crate) struct ImportStatement(pub(crate) String);

fn imports(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    tree.nodes().filter(|it| it.kind() == Kind::Import)
}

impl ImportStatement {
    fn parse(&self, language: &Language) -> Option<Tree> {
        parse_in_frame(language, &self.0, |it| it.kind() == Kind::Import).map(|(tree, _)| tree)
    }

    pub(crate) fn is_import_in(&self, language: &Language) -> bool {
        self.parse(language).is_some()
    }

    /// `None` if the file lacks it and cannot take it: one of its names means something else there,
    /// or the file imports only by calls, as a CommonJS module does.
    fn is_in(&self, file: &Tree, language: &Language) -> Option<bool> {
        let wanted = self.parse(language)?;
        let at_top = || file.root().children().filter(|it| it.kind() == Kind::Import);
        if imports(&wanted).all(|wanted| at_top().any(|it| same_code(it, wanted))) {
            return Some(true);
        }
        let declares = |it: &Node<'_>| {
            matches!(it.kind(), Kind::Bind | Kind::Function | Kind::TypeDecl)
                && it.role() != Role::Member
                || it.role() == Role::Target && it.kind() == Kind::VariableRef
        };
        let is_taken =
            |name: Node<'_>| file.nodes().filter(declares).any(|it| it.text() == name.text());
        let has_only_calls =
            at_top().next().is_none() && imports(file).any(|it| it.role() == Role::Value);
        (!has_only_calls && !wanted.nodes().filter(|it| it.kind() == Kind::Bind).any(is_taken))
            .then_some(false)
    }
}

/// An edit for each of the statements that the file lacks.
pub(super) fn missing(
    statements: &[ImportStatement],
    file: &Tree,
    language: &Language,
) -> Option<Vec<(Span, String)>> {
    let mut edits = Vec::new();
    for statement in statements {
        if !statement.is_in(file, language)? {
            let at = place(file);
            edits.push((
                Span { start: at, end: at },
                format!("{}{}", statement.0, line_end(file.source())),
            ));
        }
    }
    Some(edits)
}

/// Below the file's header and imports, and above the comment of its first other item.
fn place(file: &Tree) -> u32 {
    let (text, lines) = (file.source(), Lines::new(file.source()));
    let is_header =
        |it: &Node<'_>| matches!(it.kind(), Kind::Import | Kind::StringLiteral | Kind::Annotation);
    let first = file.root().children().find(|it| !is_header(it));
    let start = first
        .and_then(|it| it.subtree().map(|it| it.span().start).min())
        .unwrap_or(text.len() as u32);
    let start_of = |line: u32| lines.span(line).start;
    let is_blank = |line: u32| lines.text(line).trim().is_empty();
    let is_comment = |line: u32| {
        let indent = lines.text(line).len() - lines.text(line).trim_start().len();
        file.comments().iter().any(|it| it.range().contains(&(start_of(line) as usize + indent)))
    };
    let above = (1..lines.line(start)).rev();
    let last_code = above.clone().find(|&it| !is_blank(it) && !is_comment(it));
    // With no code above, a comment is the file's own if a blank line follows it.
    let last_header = || above.clone().find(|&it| is_blank(it) || lines.text(it).starts_with("#!"));
    last_code.or_else(last_header).map_or(0, |line| start_of(line + 1))
}
