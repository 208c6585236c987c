//! The objects that code may send: types that are serialised, and the maps that functions build.

use ocr_analysis::syntax::{annotations, arguments, bare, code_digest, has_word, name_of, words};
use ocr_index::{digest, is_stored_into, qualify};
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Span};

use crate::code::fields::{Field, fields, is_enum, marks, option, types};
use crate::code::functions::{own_name, owner_name, stands_alone};

/// Words in the name or the bases of a type that is made to be sent.
const REPLY_WORDS: [&str; 8] =
    ["dto", "vo", "response", "serializer", "schema", "view", "resource", "out"];

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Visibility {
    /// A mark or a base says that it is written out under these names.
    Serialised,
    /// The plain fields of a type, which a framework may write out and a template may read.
    Fields,
    /// The fields of a type that writes them out under other names, so that only a template reads these.
    TemplateFields,
    Returned,
    Built,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) span: Span,
    /// A digest of what it holds, which stays when it is renamed.
    pub(super) value: u64,
}

pub(super) struct Shape<'c> {
    /// The type, or the function that builds it.
    pub(super) owner: String,
    pub(super) node: Node<'c>,
    pub(super) is_type: bool,
    pub(super) visibility: Visibility,
    pub(super) entries: Vec<Entry>,
    /// How many other objects it takes entries from: its bases, and what it embeds or spreads.
    pub(super) parts: usize,
}

impl Shape<'_> {
    pub(super) fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|it| it.name == name)
    }

    pub(super) fn digest(&self) -> u64 {
        digest((
            &self.owner,
            self.visibility,
            Vec::from_iter(self.entries.iter().map(|it| &it.name)),
        ))
    }
}

/// A literal that stands deeper in its function is no reply.
const MAX_NESTING: usize = 64;

pub(super) fn read(root: Node<'_>) -> Vec<Shape<'_>> {
    let of_types = types(root).filter(|it| !is_enum(*it) && it.text() != "Meta").flat_map(of_type);
    let functions = root.subtree().filter(|it| stands_alone(*it));
    let all = of_types
        .chain(root.subtree().filter_map(of_literal))
        .chain(functions.filter_map(of_stores));
    all.filter(|it| !it.entries.is_empty()).collect()
}

fn of_type(class: Node<'_>) -> Vec<Shape<'_>> {
    let all = fields(class);
    let has_tags = all.iter().any(|it| it.tag("json").is_some());
    let is_marked = marks(class).any(|it| it == "Serialize")
        || all.iter().any(|it| marks(it.whole).any(|it| it == "JsonProperty"));
    let is_named_so = has_word(words(class.text()).last().unwrap_or_default(), &REPLY_WORDS)
        || class.children_in(Role::Base).any(|it| has_word(it.text(), &["serializer", "schema"]));
    let shape = |visibility, entries| {
        let takes_in = |it: &Node<'_>| {
            it.modifiers().contains(Modifiers::EMBEDDED)
                || it.role() == Role::Base
                || annotations(*it).flat_map(arguments).any(|it| it.text() == "flatten")
        };
        let parts = class.children().filter(takes_in).count();
        Shape {
            owner: class.text().to_owned(),
            node: class,
            is_type: true,
            visibility,
            entries,
            parts,
        }
    };
    let entry = |field: &Field<'_>, name: String, is_renamed: bool| {
        let value = if is_renamed {
            digest(field.name.text())
        } else {
            digest(
                field
                    .whole
                    .children()
                    .filter(|it| *it != field.name)
                    .map(code_digest)
                    .collect::<Vec<_>>(),
            )
        };
        Entry { name, span: field.name.span(), value }
    };
    let is_camel = option(class, "serde", "rename_all").is_some_and(|it| it.text() == "camelCase");
    let sent = all.iter().filter(|it| !it.name.text().starts_with('_')).filter_map(|it| {
        let name = sent_name(class, it, is_camel)?;
        Some(entry(it, name, has_tags))
    });
    let listed = listed_fields(class);
    let entries = if listed.is_empty() { sent.collect() } else { listed };
    let mut shapes = vec![shape(
        if has_tags || is_marked || is_named_so && class.form() != Form::Interface {
            Visibility::Serialised
        } else {
            Visibility::Fields
        },
        entries,
    )];
    if has_tags {
        shapes.push(shape(
            Visibility::TemplateFields,
            all.iter().map(|it| entry(it, it.name.text().to_owned(), false)).collect(),
        ));
    }
    shapes
}

/// `None` for a field that is left out.
fn sent_name(class: Node<'_>, field: &Field<'_>, is_camel: bool) -> Option<String> {
    let own = field.name.text();
    let is_skipped = annotations(field.whole).any(|it| {
        name_of(it) == "JsonIgnore"
            || name_of(it) == "serde"
                && arguments(it)
                    .any(|it| matches!(it.text(), "skip" | "skip_serializing" | "flatten"))
    });
    let property = annotations(field.whole)
        .filter(|it| ["JsonProperty", "SerializedName"].contains(&name_of(*it)))
        .flat_map(Node::descendants)
        .find(|it| it.kind() == Kind::StringLiteral);
    let aliased = field.maker().and_then(|it| {
        ["data_key", "serialization_alias", "alias"].iter().find_map(|key| it.named(key))
    });
    let given = property
        .or(aliased)
        .or(option(field.whole, "serde", "rename"))
        .map(Node::text)
        .or(field.tag("json").and_then(|it| it.split(',').next()));

    let is_hidden = own.starts_with(char::is_lowercase) && class.native_kind() == "type_spec";
    match given.filter(|it| !it.is_empty()) {
        _ if is_skipped || is_hidden || given == Some("-") => None,
        Some(name) => Some(name.to_owned()),
        None => Some(if is_camel { camel_case(own) } else { own.to_owned() }),
    }
}

pub(super) fn camel_case(name: &str) -> String {
    let mut parts = name.split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut all, part| {
        let mut letters = part.chars();
        all.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
        all
    })
}

/// A serializer's `class Meta: fields = [...]`.
fn listed_fields(class: Node<'_>) -> Vec<Entry> {
    let is_form =
        class.children_in(Role::Base).any(|it| has_word(it.text(), &["form", "set", "admin"]));
    let settings = class
        .children()
        .filter(|it| it.kind() == Kind::TypeDecl && it.text() == "Meta" && !is_form)
        .flat_map(fields);
    let lists = settings
        .filter(|it| it.name.text() == "fields")
        .filter_map(|it| it.whole.child(Role::Value));
    let names = lists.flat_map(Node::descendants).filter(|it| it.kind() == Kind::StringLiteral);
    names
        .map(|it| Entry { name: it.text().to_owned(), span: it.span(), value: digest(it.text()) })
        .collect()
}

fn label(function: Node<'_>) -> String {
    let route = || {
        function
            .parent()?
            .child(Role::Argument)
            .filter(|it| it.kind() == Kind::StringLiteral)
            .map(Node::text)
    };
    match own_name(function) {
        "" => route().unwrap_or_default().to_owned(),
        name => qualify(owner_name(function).unwrap_or_default(), name),
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || it == '_')
}

/// A map literal, `dict(a=…)`, or `json!({ … })`, whose keys are all that is left of it in the tree.
fn of_literal(node: Node<'_>) -> Option<Shape<'_>> {
    let is_macro = node.kind() == Kind::Opaque
        && node.parent().is_some_and(|it| it.kind() == Kind::MacroCall && name_of(it) == "json");
    let is_map = matches!(node.kind(), Kind::Collection | Kind::New)
        || node.kind() == Kind::FunctionCall && ["dict", "jsonify"].contains(&name_of(node));
    if !is_map && !is_macro {
        return None;
    }

    let entry = |it: Node<'_>| {
        let is_key = is_macro
            && it.kind() == Kind::StringLiteral
            && it.tree().source()[it.span().end as usize..].starts_with(':');
        let name = if is_key {
            it.text()
        } else {
            it.entry_name()
                .filter(|_| it.kind() == Kind::Pair || node.kind() == Kind::FunctionCall)?
        };
        let value = it.child(Role::Value).map_or(digest(name), code_digest);
        is_name(name).then(|| Entry {
            name: name.to_owned(),
            span: it.child(Role::Key).unwrap_or(it).span(),
            value,
        })
    };
    let entries = if is_macro {
        Vec::from_iter(node.descendants().filter_map(entry))
    } else {
        Vec::from_iter(node.children().filter_map(entry))
    };
    let mut around = node.ancestors().take(MAX_NESTING);
    let function = around.find(|it| stands_alone(*it)).filter(|_| !entries.is_empty())?;
    let holder = node.ancestors().find(|it| !matches!(it.kind(), Kind::Cast | Kind::Unary))?;
    let is_returned = holder.kind() == Kind::Return
        && holder.enclosing(Kind::Function) == Some(function)
        || holder == function;
    let parts = node.children().filter(|it| it.kind() == Kind::Spread).count();
    let visibility = if is_returned && !own_name(function).is_empty() {
        Visibility::Returned
    } else {
        Visibility::Built
    };
    Some(Shape { owner: label(function), node, is_type: false, visibility, entries, parts })
}

/// `data["a"] = …`, `data.put("a", …)` and `model.addAttribute("a", …)` in one function.
fn of_stores(function: Node<'_>) -> Option<Shape<'_>> {
    let entry = |it: Node<'_>| {
        let (key, value) = match it.kind() {
            Kind::Index if is_stored_into(it) => {
                (it.child(Role::Element)?, it.parent()?.child(Role::Value)?)
            }
            Kind::FunctionCall
                if ["put", "Set", "addAttribute", "addObject", "setAttribute"]
                    .contains(&name_of(it)) =>
            {
                let mut given = it.positional_arguments();
                (given.next()?, given.next()?)
            }
            _ => return None,
        };
        (key.kind() == Kind::StringLiteral && is_name(key.text()) && value.kind() != Kind::Function)
            .then(|| Entry {
                name: key.text().to_owned(),
                span: key.span(),
                value: code_digest(bare(value)),
            })
    };
    let entries = Vec::from_iter(function.own_code().filter_map(entry));
    Some(Shape {
        owner: label(function),
        node: function,
        is_type: false,
        visibility: Visibility::Built,
        entries,
        parts: 0,
    })
}
