//! Finds the types that stand for tables, and their fields that stand for columns.

use ocr_analysis::syntax::{annotations, arguments, has_word, links, name_of, options, plain};
use ocr_index::digest;
use ocr_uast::{Form, Kind, Node, Role};
use rustc_hash::FxHashMap;

use super::model::{Column, Model};
use super::prisma;
use crate::code::fields::{Field, fields, marks, types};

/// Annotations and derived traits that make a type a table's.
const TYPE_MARKS: [&str; 12] = [
    "Entity",
    "Table",
    "TableName",
    "Queryable",
    "Selectable",
    "Insertable",
    "Identifiable",
    "QueryableByName",
    "FromRow",
    "DeriveEntityModel",
    "diesel",
    "sea_orm",
];
/// Annotations and calls that make a field a column.
const COLUMN_MARKS: [&str; 13] = [
    "Column",
    "mapped_column",
    "PrimaryColumn",
    "PrimaryGeneratedColumn",
    "CreateDateColumn",
    "UpdateDateColumn",
    "DeleteDateColumn",
    "ManyToOne",
    "JoinColumn",
    "ForeignKey",
    "OneToOneField",
    "Attribute",
    "Property",
];
/// Words in the marks of a field that is kept elsewhere, or nowhere.
const NO_COLUMN: [&str; 11] = [
    "transient",
    "many",
    "formula",
    "virtual",
    "ignore",
    "skip",
    "relationship",
    "embedded",
    "collection",
    "flatten",
    "generic",
];
const TAGS: [&str; 5] = ["db", "gorm", "bun", "xorm", "pg"];
/// Calls that declare a table by its name and a map of its columns.
const TABLE_CALLS: [&str; 5] = ["pgTable", "mysqlTable", "sqliteTable", "define", "init"];

pub(super) fn read(path: &str, text: &str, tree: Option<Node<'_>>) -> Vec<Model> {
    match tree {
        Some(root) => {
            types(root).filter_map(of_type).chain(root.subtree().filter_map(of_call)).collect()
        }
        None if path.ends_with(".prisma") => prisma::models(text),
        None => Vec::new(),
    }
}

pub(crate) fn is_stored(class: Node<'_>) -> bool {
    of_type(class).is_some_and(|it| it.is_marked)
}

fn of_type(class: Node<'_>) -> Option<Model> {
    let all = fields(class);
    let (table, has_mark) = (table_of(class), marks(class).any(|it| TYPE_MARKS.contains(&it)));
    let methods = class.children().filter(|it| it.kind() == Kind::Function);
    let methods = FxHashMap::from_iter(methods.map(|it| (plain(it.text()), it)));
    let mut columns = Vec::from_iter(all.iter().filter_map(|it| column(class, &methods, it)));
    let has_columns = columns.iter().any(|it| it.shape.is_none());
    // Where columns are made by a call, or must be annotated, any other field is none.
    let needs_marks = has_columns
        && (all.iter().any(|it| it.whole.kind() == Kind::Assign)
            || class
                .children_in(Role::Member)
                .any(|it| it.native_kind().ends_with("field_definition")));
    columns.retain(|it| !needs_marks || it.shape.is_none());
    let is_sql_model = class.source().lines().take(3).any(|it| it.contains("table=True"));
    let is_marked = has_mark || has_columns || table.is_some() || is_sql_model;
    (!columns.is_empty() && class.form() != Form::Enum).then(|| Model {
        name: class.text().to_owned(),
        table,
        is_marked,
        columns,
    })
}

fn table_of(class: Node<'_>) -> Option<String> {
    const KEYS: [&str; 5] = ["name", "tableName", "table_name", "db_table", "__tablename__"];
    let marks = annotations(class)
        .filter(|it| has_word(name_of(*it), &["table", "entity", "storage", "diesel", "orm"]));
    let in_marks = marks.flat_map(|it| {
        options(it)
            .filter(|it| KEYS.contains(&it.0))
            .map(|it| it.1)
            .chain(it.positional_arguments().take(1))
    });
    let in_marks = in_marks.filter(|it| {
        it.kind() == Kind::StringLiteral || it.parent().is_some_and(|it| it.text() == "table_name")
    });
    let settings = class.children().chain(types(class).skip(1).flat_map(Node::children));
    let in_body = settings
        .filter(|it| it.child(Role::Target).is_some_and(|it| KEYS[3..].contains(&it.text())))
        .filter_map(|it| it.child(Role::Value));
    let named = in_marks.chain(in_body.filter(|it| it.kind() == Kind::StringLiteral)).next();
    named.and_then(|it| it.text().rsplit(['.', ':']).next()).map(str::to_owned)
}

fn column<'c>(
    class: Node<'c>,
    methods: &FxHashMap<String, Node<'c>>,
    field: &Field<'c>,
) -> Option<Column> {
    let (own, maker) = (field.name.text(), field.maker());
    let accessors =
        ["get", "is"].iter().filter_map(|it| methods.get(&format!("{it}{}", plain(own))).copied());
    let holders = Vec::from_iter([field.whole].into_iter().chain(accessors));
    let declared = || {
        holders
            .iter()
            .flat_map(|it| annotations(*it))
            .filter(|it| {
                !name_of(*it).to_lowercase().starts_with("json") && name_of(*it) != "serde"
            })
            .chain(maker)
    };
    let tags = || TAGS.iter().filter_map(|it| field.tag(it));
    let is_elsewhere = |mark: Node<'_>| {
        name_of(mark) != "ManyToOne" && has_word(name_of(mark), &NO_COLUMN)
            || name_of(mark).ends_with("ToOne") && options(mark).any(|it| it.0 == "mappedBy")
            || arguments(mark).flat_map(Node::own_code).any(|it| {
                matches!(it.kind(), Kind::VariableRef | Kind::Member)
                    && has_word(it.text(), &["virtual", "skip", "ignore", "flatten"])
            })
            || options(mark).any(|it| it.0 == "exist" || it.0.contains("expression"))
    };
    let is_transient = field.whole.source().split_whitespace().any(|it| it == "transient");
    if declared().any(is_elsewhere)
        || is_transient
        || own.starts_with("__")
        || tags().any(|it| {
            it.starts_with('-')
                || ["foreignKey", "many2many", "rel:", "->", "scanonly"]
                    .iter()
                    .any(|word| it.contains(word))
        })
    {
        return None;
    }
    let is_of_orm = |call: Node<'_>| {
        name_of(call).ends_with("Field")
            && name_of(call) != "Field"
            && !has_word(&call.spelling(), &["forms", "serializers", "fields"])
            && class
                .children_in(Role::Base)
                .all(|it| !has_word(it.text(), &["form", "serializer", "schema"]))
    };
    let mark = declared()
        .find(|it| COLUMN_MARKS.contains(&name_of(*it)) || Some(*it) == maker && is_of_orm(*it));
    let is_mapped = field.whole.child(Role::Type).is_some_and(|it| it.text().ends_with("Mapped"))
        && maker.is_none();
    let in_tag = tags()
        .find_map(|it| it.split(';').find_map(|it| it.strip_prefix("column:")))
        .or(field.tag("db").or(field.tag("bun")).and_then(|it| it.split(',').next()));
    let in_marks = declared()
        .filter(|it| has_word(name_of(*it), &["column", "field", "key", "sqlx", "diesel", "orm"]))
        .find_map(|mark| {
            let named = options(mark)
                .find(|it| ["name", "field", "db_column", "column_name", "rename"].contains(&it.0))
                .map(|it| it.1);
            let first = mark
                .positional_arguments()
                .next()
                .filter(|_| Some(mark) == maker && has_word(name_of(mark), &["column"]));
            named.or(first).filter(|it| it.kind() == Kind::StringLiteral).map(Node::text)
        });
    let is_marked = mark.is_some() || is_mapped || tags().next().is_some();
    let written = field.whole.child(Role::Type);
    let is_collection = written.is_some_and(|it| {
        it.subtree().any(|it| {
            matches!(it.form(), Form::List | Form::Map)
                || has_word(it.text(), &["list", "set", "map", "collection"])
        })
    });
    let shape = digest((
        is_collection,
        own.starts_with(char::is_uppercase),
        field.whole.modifiers().bits() & ocr_uast::Modifiers::CONST.bits(),
    ));
    Some(Column {
        name: in_tag.or(in_marks).filter(|it| !it.is_empty()).unwrap_or(own).to_owned(),
        field: own.to_owned(),
        span: field.name.span(),
        shape: (!is_marked).then_some(shape),
    })
}

/// `pgTable("users", { id: serial("id") })`, `define("User", { … })` and `User.init({ … })`.
fn of_call(call: Node<'_>) -> Option<Model> {
    if call.kind() != Kind::FunctionCall || !TABLE_CALLS.contains(&name_of(call)) {
        return None;
    }
    let map = call
        .positional_arguments()
        .find(|it| it.kind() == Kind::Collection && it.form() == Form::Map)?;
    let label = call.positional_arguments().next().filter(|it| it.kind() == Kind::StringLiteral);
    let name = label.or(call.receiver())?.text().to_owned();
    let column = |entry: Node<'_>| {
        let (field, value) = (entry.entry_name()?, entry.child(Role::Value)?);
        let given = value
            .named("field")
            .or(links(value).last().and_then(|it| it.positional_arguments().next()));
        let name = given
            .filter(|it| it.kind() == Kind::StringLiteral)
            .map_or(field, Node::text)
            .to_owned();
        (!value.source().contains("VIRTUAL")).then(|| Column {
            name,
            field: field.to_owned(),
            span: entry.child(Role::Key).unwrap_or(entry).span(),
            shape: None,
        })
    };
    let table = options(call)
        .find(|it| it.0 == "tableName" && it.1.kind() == Kind::StringLiteral)
        .map(|it| it.1.text().to_owned());
    let is_table = name_of(call).ends_with("Table")
        || map.source().contains("DataTypes.")
        || map.source().contains("Sequelize.");
    is_table.then(|| Model {
        name,
        table,
        is_marked: true,
        columns: map.children().filter_map(column).collect(),
    })
}
