//! MyBatis pastes `${name}` into a statement as it is, where `#{name}` would bind it.

use ocr_uast::paste::Paste;
use ocr_uast::{Kind, Node, Role, Semantics, Span, paths};
use roxmltree::{Document, ParsingOptions};

type Element<'d> = roxmltree::Node<'d, 'd>;

const STATEMENTS: [&str; 4] = ["select", "insert", "update", "delete"];
/// Fragments include each other, perhaps in a ring.
const MAX_INCLUDES: u8 = 4;

/// What stands in one `${…}`, and where.
type Pasted = (String, Span);

/// Where the statement behind a mapper's method pastes one of the call's arguments.
pub(crate) fn paste_of<'a>(argument: Node<'a>, semantics: &dyn Semantics<'a>) -> Option<Paste> {
    let call = argument.parent()?;
    let method = semantics
        .target(call)
        .filter(|it| it.kind() == Kind::Function && it.child(Role::Body).is_none())?;
    let position = call.positional_arguments().position(|it| it == argument)?;
    let parameter = method.children_in(Role::Parameter).nth(position)?;
    let alias = parameter.children_in(Role::Annotation).find_map(|it| it.child(Role::Argument));
    let name = alias.or(parameter.child(Role::Pattern))?.text();
    // The fields of an only parameter go by their own names.
    let is_only = alias.is_none() && method.children_in(Role::Parameter).count() == 1;
    let class = parameter.child(Role::Type).and_then(|it| semantics.declaration(it));
    let is_number = |field: &str| {
        let mut fields = class.into_iter().flat_map(Node::children);
        let field = fields.find(|it| it.child(Role::Pattern).is_some_and(|it| it.text() == field));
        let mut scalars = semantics.profile(method).scalar_types.split_whitespace();
        field
            .and_then(|it| it.child(Role::Type))
            .is_some_and(|it| scalars.any(|name| name == it.text()))
    };
    // What lies deeper than a field is mostly put there by the framework, not by the request.
    let is_it = |(pasted, _): &Pasted| match pasted.split_once('.') {
        Some((object, field)) => object == name && !field.contains('.') && !is_number(field),
        None => pasted == name || is_only && !is_number(pasted),
    };
    let is_statement = |it: &Node<'a>| semantics.is_concept(*it, "sql.statement-annotation");
    if let Some(annotation) = method.children_in(Role::Annotation).find(is_statement) {
        let (_, span) =
            pasted_in(annotation.source(), annotation.span().start as usize).find(is_it)?;
        return Some(Paste { path: semantics.path(method).to_owned(), span });
    }
    let owner = method.parent()?.text();
    let kind = ["Mapper", "Dao", "DAO", "Repository"].iter().find_map(|it| owner.find(it));
    let is_marked =
        method.parent()?.children_in(Role::Annotation).any(|it| it.source().contains("Mapper"));
    let stem = &owner[..kind.or(is_marked.then_some(owner.len()))?];
    let files = semantics.files();
    let may_be_it =
        |path: &&String| path.ends_with(".xml") && paths::file_name(path).starts_with(stem);
    files.paths().iter().filter(may_be_it).find_map(|path| {
        let text = files.text(path).filter(|it| it.contains("${"))?;
        let document = parse(&text)?;
        document
            .root_element()
            .attribute("namespace")
            .filter(|it| it.rsplit('.').next() == Some(owner))?;
        let statement =
            statements(&document).find(|it| it.attribute("id") == Some(method.text()))?;
        let (_, span) = pasted_by(statement, MAX_INCLUDES).into_iter().find(is_it)?;
        Some(Paste { path: path.clone(), span })
    })
}

pub(crate) fn pasting_statements(text: &str) -> Vec<String> {
    let Some(document) = text.contains("<mapper").then(|| parse(text)).flatten() else {
        return Vec::new();
    };
    let pasting = statements(&document).filter(|it| !pasted_by(*it, MAX_INCLUDES).is_empty());
    pasting.filter_map(|it| it.attribute("id")).map(str::to_owned).collect()
}

fn parse(text: &str) -> Option<Document<'_>> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
        .ok()
}

fn statements<'d>(document: &'d Document<'d>) -> impl Iterator<Item = Element<'d>> {
    document.root_element().children().filter(|it| STATEMENTS.contains(&it.tag_name().name()))
}

/// By the names of the statement's parameters: a loop's item counts as its collection.
fn pasted_by(statement: Element<'_>, includes: u8) -> Vec<Pasted> {
    let mut all = Vec::new();
    for node in statement.descendants() {
        let mut own = match node.attribute("refid").zip(includes.checked_sub(1)) {
            Some((id, left)) => included(node, id, left),
            None if node.is_text() => {
                pasted_in(&node.document().input_text()[node.range()], node.range().start).collect()
            }
            None => continue,
        };
        for (item, collection) in
            node.ancestors().filter_map(|it| it.attribute("item").zip(it.attribute("collection")))
        {
            let items = own.iter_mut().filter(|it| it.0.split('.').next() == Some(item));
            items.for_each(|it| it.0.replace_range(..item.len(), collection));
        }
        all.extend(own);
    }
    all
}

/// A `property` of the include fills its name in with fixed text.
fn included(include: Element<'_>, id: &str, includes: u8) -> Vec<Pasted> {
    let mut fragments =
        include.document().root_element().children().filter(|it| it.has_tag_name("sql"));
    let fragment = fragments.find(|it| it.attribute("id") == id.rsplit('.').next());
    let mut pasted = fragment.map(|it| pasted_by(it, includes)).unwrap_or_default();
    pasted.retain(|(name, _)| include.children().all(|it| it.attribute("name") != Some(name)));
    pasted
}

fn pasted_in(text: &str, offset: usize) -> impl Iterator<Item = Pasted> {
    text.match_indices("${").filter_map(move |(start, _)| {
        let length = text[start..].find('}')?;
        let span = Span::from(offset + start..offset + start + length + 1);
        Some((text[start + 2..start + length].trim().to_owned(), span))
    })
}
