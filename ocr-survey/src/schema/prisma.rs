//! Reads the models of a Prisma schema, whose format has one field on each line, and holds the client's calls against them.

use ocr_uast::sentence::{code, say};
use ocr_uast::{Kind, Lines, Node, Role};

use super::model::{Column, Model};
use crate::change::{Change, NEW};
use crate::notes::{Flaw, FlawKind, Notes};

const METHODS: [&str; 12] = [
    "count",
    "create",
    "createMany",
    "delete",
    "deleteMany",
    "findFirst",
    "findMany",
    "findUnique",
    "findUniqueOrThrow",
    "update",
    "updateMany",
    "upsert",
];

/// `prisma.apiToken.count(…)`, where the schema has no such model.
pub(super) fn unknown_models(change: &Change<'_>, notes: &mut Notes) {
    let schemas = std::cell::LazyCell::new(|| {
        let paths = change.own_paths(|it| it.ends_with(".prisma"));
        Vec::from_iter(paths.filter_map(|it| Some((it, change.project.text(it)?))))
    });
    for file in change.product() {
        let calls = file.trees[NEW]
            .into_iter()
            .flat_map(Node::subtree)
            .filter(|it| it.callee().is_some_and(|it| METHODS.contains(&it.text())));
        let is_of_client = |it: &Node<'_>| {
            it.kind() == Kind::Member
                && it
                    .child(Role::Object)
                    .is_some_and(|it| it.text().to_lowercase().starts_with("prisma"))
        };
        for model in calls
            .filter_map(Node::receiver)
            .filter(|it| is_of_client(it) && file.is_edited(NEW, it.text_span()))
        {
            let declares = |text: &str| {
                text.lines()
                    .filter_map(|it| it.split_whitespace().nth(1))
                    .any(|it| it.trim_end_matches('{').eq_ignore_ascii_case(model.text()))
            };
            if let Some((path, _)) =
                schemas.first().filter(|_| !schemas.iter().any(|it| declares(&it.1)))
            {
                let explanation = say!(
                    "the Prisma schema has no model for {name}",
                    "Prisma schema 中没有 {name} 对应的模型",
                    name = code(model.text())
                );
                notes.flaws.push(
                    Flaw::new(FlawKind::UnknownMember, file.path(), model.text_span(), explanation)
                        .citing(change.place(path, 0), say!("the schema", "该 schema 文件")),
                );
            }
        }
    }
}

pub(super) fn models(text: &str) -> Vec<Model> {
    let (lines, mut models, mut is_inside) = (Lines::new(text), Vec::<Model>::new(), false);
    let names = Vec::from_iter(
        text.lines()
            .filter_map(|it| it.trim_start().strip_prefix("model ")?.split([' ', '{']).next()),
    );
    for (number, line) in (1..).zip(text.lines()) {
        let mapped =
            line.split_once("@map(").and_then(|it| it.1.split('"').nth(1)).map(str::to_owned);
        match (
            &Vec::from_iter(line.split("//").next().unwrap_or_default().split_whitespace())[..],
            models.last_mut(),
        ) {
            (["model", name, ..], _) if !is_inside => {
                models.push(Model {
                    name: name.trim_end_matches('{').to_owned(),
                    table: None,
                    is_marked: true,
                    columns: Vec::new(),
                });
                is_inside = true;
            }
            (["}"], _) => is_inside = false,
            ([first, ..], Some(model)) if is_inside && first.starts_with("@@") => {
                model.table = mapped.or(model.table.take())
            }
            ([name, of_type, ..], Some(model))
                if is_inside && !names.contains(&of_type.trim_end_matches(['?', '[', ']'])) =>
            {
                let start = lines.span(number).start as usize + line.find(name).unwrap_or(0);
                let (field, span) = ((*name).to_owned(), (start..start + name.len()).into());
                model.columns.push(Column {
                    name: mapped.unwrap_or_else(|| field.clone()),
                    field,
                    span,
                    shape: None,
                });
            }
            _ => {}
        }
    }
    models
}
