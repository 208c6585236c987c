//! Reads what SQL does to a schema.

use ocr_uast::{Lines, Span};
use sqlparser::ast::{
    AlterTableOperation as Alter, ColumnDef, ColumnOption, Ident, ObjectName, ObjectType,
    RenameTableNameKind, Statement,
};
use sqlparser::dialect::{
    Dialect, GenericDialect, MsSqlDialect, MySqlDialect, PostgreSqlDialect, SQLiteDialect,
};
use sqlparser::keywords::Keyword;
use sqlparser::parser::Parser;
use sqlparser::tokenizer::{Location, Token, TokenWithSpan, Tokenizer};

use super::operation::{Action, Script};

const DIALECTS: [&dyn Dialect; 5] = [
    &GenericDialect {},
    &PostgreSqlDialect {},
    &MySqlDialect {},
    &SQLiteDialect {},
    &MsSqlDialect {},
];
/// Where goose, dbmate, sql-migrate, Play and MyBatis start the way back, in lower case.
const DOWN_MARKS: [&str; 5] = ["+goose down", "migrate:down", "+migrate down", "!downs", "//@undo"];
/// A longer statement holds data, or is no hand's work.
const MAX_STATEMENT_TOKENS: usize = 20_000;

/// The tokens of the way up, without spaces and comments.
fn tokens(text: &str) -> Result<Vec<TokenWithSpan>, String> {
    let lower = text.to_ascii_lowercase();
    let up = &text[..DOWN_MARKS.iter().filter_map(|it| lower.find(it)).min().unwrap_or(text.len())];
    let tokens = Tokenizer::new(&GenericDialect {}, up).tokenize_with_location();
    let tokens = tokens.or_else(|_| Tokenizer::new(&MySqlDialect {}, up).tokenize_with_location());
    let tokens =
        tokens.map_err(|it| format!("the SQL parser stopped at line {}", it.location.line))?;
    Ok(tokens.into_iter().filter(|it| !matches!(it.token, Token::Whitespace(_))).collect())
}

/// Equal for scripts that differ only in layout, comments, quotes and the case of words.
pub(crate) fn digest(text: &str) -> Option<u64> {
    let spelled = |it: &TokenWithSpan| match &it.token {
        Token::Word(word) => word.value.to_lowercase(),
        other => other.to_string(),
    };
    let tokens = tokens(text).ok()?;
    Some(ocr_index::digest(Vec::from_iter(
        tokens.iter().filter(|it| it.token != Token::SemiColon).map(spelled),
    )))
}

pub(crate) fn read(text: &str) -> Result<Script, String> {
    let mut reader = Reader { lines: Lines::new(text), script: Script::default() };
    let tokens = tokens(text)?;
    for statement in tokens.split(|it| it.token == Token::SemiColon) {
        match (0..statement.len()).find(|&at| starts_operation(&statement[at..])) {
            Some(start) => reader.statement(&statement[start..]),
            None => reader.block(statement),
        }
    }
    Ok(reader.script)
}

fn keyword(token: &TokenWithSpan) -> Keyword {
    match &token.token {
        Token::Word(word) => word.keyword,
        _ => Keyword::NoKeyword,
    }
}

/// A statement may stand after the `THEN` or `BEGIN` of a procedure.
fn starts_operation(tokens: &[TokenWithSpan]) -> bool {
    use Keyword::{ALTER, CREATE, DELETE, DROP, FROM, INDEX, TABLE, TRUNCATE, UNIQUE};
    let word = |at: usize| tokens.get(at).map_or(Keyword::NoKeyword, keyword);
    match (word(0), word(1)) {
        (ALTER | DROP, TABLE) | (CREATE, TABLE | INDEX | UNIQUE) | (TRUNCATE, _) => true,
        (DELETE, FROM) => tokens.len() == 3,
        _ => false,
    }
}

struct Reader<'t> {
    lines: Lines<'t>,
    script: Script,
}

impl Reader<'_> {
    fn offset(&self, at: Location) -> u32 {
        let line = at.line.max(1) as u32;
        let before = self.lines.text(line).chars().take((at.column as usize).saturating_sub(1));
        self.lines.span(line).start + before.map(char::len_utf8).sum::<usize>() as u32
    }

    fn span(&self, place: sqlparser::tokenizer::Span) -> Span {
        Span { start: self.offset(place.start), end: self.offset(place.end) }
    }

    /// PostgreSQL's `DO $$ … $$` runs its statements at once.
    fn block(&mut self, tokens: &[TokenWithSpan]) {
        let [first, body, ..] = tokens else { return };
        if let (Keyword::DO, Token::DollarQuotedString(code)) = (keyword(first), &body.token) {
            let start =
                self.offset(body.span.start) + 2 + code.tag.as_ref().map_or(0, String::len) as u32;
            // Only one level, since a nested block needs a tag of its own.
            let inner = code.tag.is_none() || !code.value.contains('$');
            let script = inner.then(|| read(&code.value).ok()).flatten().unwrap_or_default();
            self.script.absorb(script, |it| Span { start: start + it.start, end: start + it.end });
        }
    }

    fn statement(&mut self, tokens: &[TokenWithSpan]) {
        let whole = self.span(tokens[0].span);
        if matches!(keyword(&tokens[0]), Keyword::TRUNCATE | Keyword::DELETE) {
            let names = tokens.iter().filter_map(|it| match &it.token {
                Token::Word(word) => Some(&word.value),
                _ => None,
            });
            return names.for_each(|it| self.script.add(it, Action::Clear, whole));
        }
        let parse = |dialect: &&dyn Dialect| {
            Parser::new(*dialect).with_tokens_with_locations(tokens.to_vec()).parse_statement().ok()
        };
        match DIALECTS.iter().filter(|_| tokens.len() <= MAX_STATEMENT_TOKENS).find_map(parse) {
            Some(Statement::CreateTable(table)) => {
                let name = last_part(&table.name);
                self.script.add(name, Action::CreateTable, whole);
                for column in &table.columns {
                    self.add(name, Action::DefineColumn(column.name.value.clone()), &column.name);
                }
            }
            Some(Statement::AlterTable(table)) => {
                table
                    .operations
                    .iter()
                    .for_each(|it| self.alteration(last_part(&table.name), it, whole));
            }
            Some(Statement::Drop { object_type: ObjectType::Table, names, .. }) => {
                names
                    .iter()
                    .for_each(|it| self.script.add(last_part(it), Action::DropTable, whole));
            }
            Some(Statement::CreateIndex(index)) => {
                self.script.add(last_part(&index.table_name), Action::AddIndex, whole);
            }
            Some(_) => {}
            None => self.script.unread.push(whole),
        }
    }

    fn add(&mut self, table: &str, action: Action, column: &Ident) {
        self.script.add(table, action, self.span(column.span));
    }

    fn alteration(&mut self, table: &str, alteration: &Alter, whole: Span) {
        match alteration {
            Alter::AddColumn { column_def: column, .. } => {
                let action = Action::AddColumn {
                    name: column.name.value.clone(),
                    needs_value: needs_value(column),
                };
                self.add(table, action, &column.name);
            }
            Alter::DropColumn { column_names, .. } => {
                column_names
                    .iter()
                    .for_each(|it| self.add(table, Action::DropColumn(it.value.clone()), it));
            }
            Alter::RenameColumn { old_column_name: from, new_column_name: to }
            | Alter::ChangeColumn { old_name: from, new_name: to, .. }
                if !from.value.eq_ignore_ascii_case(&to.value) =>
            {
                self.add(
                    table,
                    Action::RenameColumn { from: from.value.clone(), to: to.value.clone() },
                    from,
                );
            }
            Alter::AlterColumn { column_name: column, .. }
            | Alter::ModifyColumn { col_name: column, .. }
            | Alter::ChangeColumn { new_name: column, .. } => {
                self.add(table, Action::AlterColumn(column.value.clone()), column);
            }
            Alter::RenameTable {
                table_name: RenameTableNameKind::As(name) | RenameTableNameKind::To(name),
            } => {
                self.script.add(table, Action::RenameTable(last_part(name).to_owned()), whole);
            }
            _ => {}
        }
    }
}

fn last_part(name: &ObjectName) -> &str {
    name.0.last().and_then(|it| it.as_ident()).map_or("", |it| &it.value)
}

/// MySQL, which alone quotes with backticks, fills such a column with its type's zero.
fn needs_value(column: &ColumnDef) -> bool {
    use ColumnOption::{Default, DialectSpecific, Generated, Identity, NotNull};
    let options = || column.options.iter().map(|it| &it.option);
    options().any(|it| *it == NotNull)
        && !options().any(|it| {
            matches!(it, Default(_) | Generated { .. } | Identity(_) | DialectSpecific(_))
        })
        && !column.data_type.to_string().to_lowercase().contains("serial")
        && column.name.quote_style != Some('`')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn actions(text: &str) -> Vec<String> {
        let script = read(text).unwrap();
        let shown = script
            .operations
            .iter()
            .map(|it| format!("{} {:?} at {}", it.table, it.action, &text[it.span.range()]));
        shown.chain(script.unread.iter().map(|_| "unread".to_owned())).collect()
    }

    #[test]
    fn statements_are_found_inside_blocks_and_not_on_the_way_down() {
        let text = "-- größe; DROP TABLE a;\r\nDO $$ BEGIN IF true THEN ALTER TABLE public.\"u\" ADD n int NOT NULL; END IF; END $$;\r\n\
                    ALTER TABLE u DROP COLUMN old, RENAME COLUMN a TO b; ALTER TABLE 1 2;\n-- +goose Down\nDROP TABLE u;";
        assert_eq!(
            actions(text),
            [
                "u AddColumn { name: \"n\", needs_value: true } at n",
                "u DropColumn(\"old\") at old",
                "u RenameColumn { from: \"a\", to: \"b\" } at a",
                "unread",
            ]
        );
    }

    #[test]
    fn layout_and_comments_are_no_part_of_a_digest() {
        let plain = digest("alter table a add b int");
        assert_eq!(digest("-- why\nALTER TABLE \"a\"\n  ADD b INT;"), plain);
        assert_ne!(digest("alter table a add b text"), plain);
    }
}
