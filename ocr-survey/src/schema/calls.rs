//! Reads a migration that is code: SQL in its texts, and the calls that migration libraries share.

use ocr_analysis::syntax::{
    arguments, bare, has_word, later_links, links, name_of, options, plain,
};
use ocr_index::{called_name, is_stored_into};
use ocr_uast::{Kind, Node, Role, Span};

use crate::formats::operation::{Action, Script};
use crate::formats::sql;

/// What stands for a value that is put into SQL at run time.
const UNKNOWN: &str = "ocr_unknown";
const WAY_BACK: [&str; 8] =
    ["down", "downgrade", "rollback", "reverse", "revert", "backward", "backwards", "undo"];
/// Calls that name the table for the calls after them, or inside them.
const TABLE_OPENERS: [&str; 5] =
    ["altertable", "batchaltertable", "createtable", "createtableifnotexists", "table"];
/// The methods of a table's builder that make no column.
const NO_COLUMNS: [&str; 8] =
    ["index", "unique", "primary", "foreign", "comment", "engine", "charset", "collate"];

pub(super) fn read(root: Node<'_>) -> Script {
    let mut script = Script::default();
    for node in root.subtree() {
        match node.kind() {
            Kind::StringLiteral | Kind::Template | Kind::Binary if !is_piece(node) => {
                statements(node, &mut script)
            }
            Kind::FunctionCall if !is_on_the_way_back(node) => call(node, &mut script),
            _ => {}
        }
    }
    script.operations.retain(|it| {
        !it.table.is_empty() && !format!("{} {:?}", it.table, it.action).contains(UNKNOWN)
    });
    script.operations.sort_by_key(|it| it.span.start);
    script
}

fn is_on_the_way_back(node: Node<'_>) -> bool {
    std::iter::once(node).chain(node.ancestors()).any(|it| {
        let name = if it.kind() == Kind::Function {
            called_name(it)
        } else {
            it.entry_name().unwrap_or_default()
        };
        let undoes = it.role() == Role::Argument
            && it.parent().is_some_and(|call| {
                name_of(call) == "RunSQL" && call.positional_arguments().nth(1) == Some(it)
            });
        has_word(name, &WAY_BACK) || name == "state_operations" || undoes
    })
}

fn is_piece(node: Node<'_>) -> bool {
    node.parent().is_some_and(|it| {
        it.kind() == Kind::Template || it.kind() == Kind::Binary && it.text() == "+"
    })
}

fn statements(node: Node<'_>, script: &mut Script) {
    let (mut text, mut pending) = (String::new(), vec![node]);
    while let Some(part) = pending.pop() {
        match part.kind() {
            Kind::StringLiteral => text += part.text(),
            Kind::Template | Kind::Binary
                if part.kind() == Kind::Template || part.text() == "+" =>
            {
                pending.extend(
                    Vec::from_iter(part.children().filter(|it| it.role() != Role::Callee))
                        .into_iter()
                        .rev(),
                );
            }
            _ => text += UNKNOWN,
        }
    }
    let lower = text.to_ascii_lowercase();
    let starts = [
        "alter ",
        "create ",
        "drop ",
        "truncate ",
        "delete ",
        "do ",
        "begin",
        "--",
        "update ",
        "insert ",
    ];
    if !starts.iter().any(|it| lower.trim_start().starts_with(it)) || is_on_the_way_back(node) {
        return;
    }
    let Ok(mut inner) = sql::read(&text.replace("%s", UNKNOWN)) else {
        return script.unread.push(node.span());
    };
    // A statement with holes may be whole at run time.
    inner.unread.retain(|_| !text.contains(UNKNOWN) && !text.contains("%s"));
    let start = node
        .source()
        .find(&text)
        .filter(|_| !text.contains("%s"))
        .map(|it| node.span().start + it as u32);
    script.absorb(inner, |it| {
        start.map_or(node.span(), |start| Span { start: start + it.start, end: start + it.end })
    });
}

/// A text, a type that stands for its table, or an object with a `name`.
fn named(value: Node<'_>) -> Option<&str> {
    let value = bare(value);
    match value.kind() {
        Kind::StringLiteral => Some(value.text()),
        Kind::New if arguments(value).next().is_none() => value.child(Role::Type).map(name_of),
        Kind::FunctionCall | Kind::New => {
            let name = option(value, &["name"]).or_else(|| value.positional_arguments().next());
            name.filter(|it| it.kind() == Kind::StringLiteral).map(Node::text)
        }
        _ => None,
    }
}

fn option<'a>(holder: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    options(holder).find(|it| keys.contains(&it.0)).map(|it| it.1)
}

/// The call that names the table which `call` works on, if `call` does not name it itself.
fn opener(call: Node<'_>) -> Option<Node<'_>> {
    let opens = |it: &Node<'_>| {
        it.kind() == Kind::FunctionCall && TABLE_OPENERS.contains(&plain(name_of(*it)).as_str())
    };
    let builder = links(call).last()?.receiver().map(Node::text);
    let gives_builder = |holder: Node<'_>, role| {
        holder
            .children_in(role)
            .flat_map(Node::subtree)
            .any(|it| Some(it.text()) == builder && (it.kind() == Kind::Bind || is_stored_into(it)))
    };
    let around = call.ancestors().find_map(|it| match it.kind() {
        Kind::With if gives_builder(it, Role::Resource) => {
            it.child(Role::Resource)?.subtree().find(opens)
        }
        Kind::Function if gives_builder(it, Role::Parameter) => it.parent().filter(opens),
        _ => None,
    });
    links(call).skip(1).find(opens).or(around)
}

fn call(call: Node<'_>, script: &mut Script) {
    let (name, opener) = (plain(name_of(call)), opener(call));
    let mut given = call.positional_arguments();
    let is_model = name.ends_with("model");
    let own =
        option(call, if is_model { &["name", "old_name"] } else { &["model_name", "table_name"] });
    let table =
        opener.and_then(|it| it.positional_arguments().next()).or(own).or_else(|| given.next());
    let Some(table) = table.and_then(named) else { return };
    let first = option(call, &["name", "old_name", "column_name"])
        .filter(|_| own.is_some() && !is_model)
        .or_else(|| given.next());
    let span = first
        .filter(|_| opener.is_some() || !name.contains("table"))
        .map_or(call.span(), Node::span);
    let column = first.and_then(named).map(str::to_owned);
    let new_name = option(call, &["new_name", "new_column_name"])
        .or_else(|| given.next())
        .and_then(named)
        .map(str::to_owned);
    let is_creating = opener.is_some_and(|it| plain(name_of(it)).starts_with("create"));
    let action = match name.as_str() {
        "createtable" | "createtableifnotexists" | "createmodel" => {
            script.add(table, Action::CreateTable, call.span());
            return defined_columns(call).for_each(|(name, span)| {
                script.add(table, Action::DefineColumn(name.to_owned()), span)
            });
        }
        "droptable" | "droptableifexists" | "deletemodel" => Some(Action::DropTable),
        "renametable" | "renamemodel" => new_name.or(column).map(Action::RenameTable),
        "addindex" | "addindexconcurrently" => Some(Action::AddIndex),
        "dropcolumn" | "dropcolumns" | "removecolumn" | "removefield" => {
            column.map(Action::DropColumn)
        }
        "renamecolumn" | "renamefield" => {
            column.zip(new_name).map(|(from, to)| Action::RenameColumn { from, to })
        }
        "altercolumn" if option(call, &["new_column_name"]).is_some() => {
            column.zip(new_name).map(|(from, to)| Action::RenameColumn { from, to })
        }
        "altercolumn" | "changecolumn" | "alterfield" | "modifycolumn" => {
            column.map(Action::AlterColumn)
        }
        "addcolumn" | "addfield" if !is_creating => {
            column.map(|name| Action::AddColumn { name, needs_value: needs_value(call) })
        }
        "addcolumn" => column.map(Action::DefineColumn),
        // Knex names a column's type: `table.string("name")`.
        other
            if opener.is_some_and(|it| it.contains(call) && it.child(Role::Argument).is_some())
                && links(call).count() == 1
                && !other.starts_with("drop")
                && !NO_COLUMNS.contains(&other) =>
        {
            column.map(|name| match is_creating {
                true => Action::DefineColumn(name),
                false if later_links(call).any(|it| name_of(it) == "alter") => {
                    Action::AlterColumn(name)
                }
                false => Action::AddColumn { name, needs_value: needs_value(call) },
            })
        }
        _ => None,
    };
    action.into_iter().for_each(|it| script.add(table, it, span));
}

/// `Column("id", …)`, `("id", field)`, `{ name: "id" }` or `id: { … }`.
fn defined_columns(call: Node<'_>) -> impl Iterator<Item = (&str, Span)> {
    arguments(call).flat_map(Node::own_code).filter_map(move |it| {
        let is_listed = it
            .parent()
            .and_then(Node::parent)
            .and_then(Node::entry_name)
            .is_some_and(|it| it == "fields" || it == "columns");
        let name = match it.kind() {
            Kind::FunctionCall if name_of(it) == "Column" => named(it),
            Kind::Collection if is_listed => {
                it.named("name").or(it.children().next()).and_then(named)
            }
            Kind::Pair if it.parent() == call.positional_arguments().nth(1) => it.entry_name(),
            _ => None,
        };
        Some((name?, it.span()))
    })
}

/// Whether the column that a call adds refuses null, and has nothing to give the rows that are there.
fn needs_value(call: Node<'_>) -> bool {
    let parts = || arguments(call).flat_map(Node::subtree);
    let says = |keys: &[&str], value: &str| {
        parts().any(|it| {
            it.entry_name().is_some_and(|it| keys.contains(&it))
                && it.child(Role::Value).is_some_and(|it| it.text().eq_ignore_ascii_case(value))
        })
    };
    let has = |keys: &[&str]| parts().filter_map(Node::entry_name).any(|it| keys.contains(&it));
    let chained = later_links(call).take_while(|_| name_of(call) != "addColumn");
    let methods = Vec::from_iter(
        parts().filter(|it| it.kind().is_call()).chain(chained).chain([call]).map(name_of),
    );
    let calls = |names: &[&str]| methods.iter().any(|it| names.contains(it));
    let is_generated = has(&["autoIncrement", "autoincrement", "isGenerated", "primary_key"])
        || calls(&["increments", "Computed", "Identity"]);
    let is_required = match name_of(call) {
        // Django gives a text field that may be blank the empty text.
        "AddField" => {
            let is_blank_text = says(&["blank"], "true")
                && calls(&[
                    "CharField",
                    "TextField",
                    "EmailField",
                    "URLField",
                    "SlugField",
                    "FileField",
                    "ImageField",
                    "BinaryField",
                ]);
            option(call, &["field"]).is_some_and(|it| it.source().starts_with("models."))
                && !(says(&["null"], "true")
                    || is_blank_text
                    || has(&["default", "db_default", "auto_now", "auto_now_add"])
                    || calls(&["ManyToManyField", "GeneratedField"]))
        }
        _ if calls(&["TableColumn"]) => !says(&["isNullable"], "true") && !has(&["default"]),
        // SQLAlchemy's `default` is applied in Python, and so not to old rows.
        _ => {
            (says(&["nullable", "allowNull"], "false") || calls(&["notNull", "notNullable"]))
                && !has(&["server_default", "defaultValue"])
                && !calls(&["defaultTo"])
        }
    };
    is_required && !is_generated && !parts().any(|it| it.kind() == Kind::Spread)
}
