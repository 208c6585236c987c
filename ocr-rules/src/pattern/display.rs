//! Writes a compiled pattern in the pattern language, to show which part of it failed.

use ocr_uast::Kind;

use super::{Condition, Field, Item, Operand, Pattern, Text, variant};

#[derive(Clone, Copy)]
pub(super) struct Writer<'w> {
    pub(super) captures: &'w [String],
    pub(super) language: &'w str,
}

fn joined<T>(items: &[T], separator: &str, write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(separator)
}

fn grouped<T>(items: &[T], separator: &str, write: impl Fn(&T) -> String) -> String {
    let text = joined(items, separator, write);
    if items.len() > 1 { format!("({text})") } else { text }
}

fn texts(texts: &[Text]) -> String {
    joined(texts, " | ", |text| match text {
        Text::Any => "_".to_owned(),
        Text::Exact(exact) => format!("{exact:?}"),
        Text::Regex(regex) => format!("/{}/", regex.source),
    })
}

impl Writer<'_> {
    pub(super) fn pattern(self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Any => "_".to_owned(),
            Pattern::Constant(value) => value.to_string(),
            Pattern::Concept(names) => {
                format!("Concept({})", joined(names, " | ", |it| format!("{it:?}")))
            }
            Pattern::Node(kind, fields) if fields.is_empty() => kind.name().to_owned(),
            Pattern::Node(kind, fields) => {
                format!("{}({})", kind.name(), joined(fields, ", ", |it| self.field(*kind, it)))
            }
            Pattern::Either(all) => grouped(all, " | ", |it| self.pattern(it)),
            Pattern::All(all) => format!(
                "(_ where {})",
                joined(all, " and ", |it| format!("is {}", self.pattern(it)))
            ),
            Pattern::Capture(inner, slot) => {
                format!("({} as {})", self.pattern(inner), self.captures[*slot])
            }
            Pattern::Where(inner, condition) => {
                format!("({} where {})", self.pattern(inner), self.condition(condition))
            }
            Pattern::Variants(all) => variant(all, self.language)
                .map_or("<another language>".to_owned(), |it| self.pattern(it)),
            Pattern::Rule(fact) => format!("Rule({:?})", fact.id),
            Pattern::Query(_) => "<query>".to_owned(),
            Pattern::Regex(regex) => format!("(_ where source_matches(/{}/))", regex.source),
        }
    }

    pub(super) fn field(self, kind: Kind, field: &Field) -> String {
        let own = kind.text_field().unwrap_or_default();
        match field {
            Field::Text(all) => format!("{own}: {}", texts(all)),
            Field::Name(slot) => format!("{own}: ${}", self.captures[*slot]),
            Field::Unspoken(..) => "...".to_owned(),
            Field::Keywords(words) => format!("<{}>", words.join(" ")),
            Field::Callee(all) => format!("callee: {}", texts(all)),
            Field::Form(forms) => {
                format!("form: {}", joined(forms, " | ", |it| format!("{:?}", it.name())))
            }
            Field::Modifier(all) => format!(
                "modifier: {}",
                joined(&all.names().collect::<Vec<_>>(), " | ", |it| format!("{it:?}"))
            ),
            Field::Child(role, pattern) => format!("{}: {}", role.field(), self.pattern(pattern)),
            Field::Sequence(role, items) => format!("{}: {}", role.field(), self.items(items)),
            Field::Statements(items) => format!("items: {}", self.items(items)),
        }
    }

    fn items(self, items: &[Item]) -> String {
        let item = |item: &Item| match item {
            Item::One(pattern) => self.pattern(pattern),
            Item::Rest(_) => "...".to_owned(),
        };
        format!("[{}]", joined(items, ", ", item))
    }

    pub(super) fn condition(self, condition: &Condition) -> String {
        match condition {
            Condition::All(all) => grouped(all, " and ", |it| self.condition(it)),
            Condition::Any(all) => grouped(all, " or ", |it| self.condition(it)),
            Condition::Not(inner) => format!("not {}", self.condition(inner)),
            Condition::On(slot, inner) => {
                let joint = if matches!(**inner, Condition::Call(..)) { "." } else { " " };
                format!("{}{joint}{}", self.captures[*slot], self.condition(inner))
            }
            Condition::Related(relation, pattern) => {
                format!("{} {}", <&str>::from(relation), self.pattern(pattern))
            }
            Condition::FollowedBy(items) => format!("<followed by {}>", self.items(items)),
            Condition::Call(callable, operands) => {
                let operand = |operand: &Operand| match operand {
                    Operand::Constant(constant) => constant.to_string(),
                    Operand::Regex(regex) => format!("/{}/", regex.source),
                    Operand::Capture(slot) => self.captures[*slot].clone(),
                };
                let any = callable
                    .shared
                    .iter()
                    .chain(callable.by_language.iter().map(|(_, it)| it))
                    .next();
                format!("{}({})", any.map_or("", |it| it.name()), joined(operands, ", ", operand))
            }
            Condition::Script(_) => "check(node)".to_owned(),
        }
    }
}
