//! Reads the models of a Prisma schema, whose format has one field on each line.

use ocr_uast::Lines;

use super::models::{Column, Model};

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
