//! The tree as JSON, and the JSON Schema that describes it.

use std::io::{self, Write};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{Form, Kind, Lines, Modifiers, Node, Role, Tree};

/// Indentation stops growing here, so that a deep tree prints in linear space.
const MAX_INDENT: usize = 60;

/// What surrounds a call when it runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ControlFlowContext {
    /// It runs once for each round of a loop.
    pub in_loop: bool,
    /// It runs inside a database transaction.
    pub in_transaction: bool,
    /// An error from it is caught, checked or passed on.
    pub has_error_handling: bool,
}

enum Step<'a> {
    Node(Node<'a>, usize),
    Text(String),
}

impl Tree {
    /// Writes the tree as indented JSON. `context` is asked about each call.
    pub fn write_json<'a>(
        &'a self,
        out: &mut dyn Write,
        context: &dyn Fn(Node<'a>) -> ControlFlowContext,
    ) -> io::Result<()> {
        let lines = Lines::new(self.source());
        let mut steps = vec![Step::Text("\n".to_owned()), Step::Node(self.root(), 0)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Text(text) => out.write_all(text.as_bytes())?,
                Step::Node(node, depth) => {
                    write!(
                        out,
                        "{{{}\"node_type\": \"{}\"",
                        new_line(depth + 1),
                        node.kind().name()
                    )?;
                    for (key, value) in attributes(node, &lines, context) {
                        write!(out, ",{}\"{key}\": {value}", new_line(depth + 1))?;
                    }
                    steps.extend(child_steps(node, depth).into_iter().rev());
                }
            }
        }
        Ok(())
    }
}

fn new_line(depth: usize) -> String {
    format!("\n{}", "  ".repeat(depth.min(MAX_INDENT)))
}

fn attributes<'a>(
    node: Node<'a>,
    lines: &Lines<'_>,
    context: &dyn Fn(Node<'a>) -> ControlFlowContext,
) -> Vec<(&'static str, Value)> {
    let mut attributes = Vec::new();
    if let Some(field) = node.kind().text_field() {
        let is_boolean = node.kind() == Kind::BooleanLiteral;
        attributes.push((
            field,
            if is_boolean { json!(node.text() == "true") } else { json!(node.text()) },
        ));
    }
    if node.kind().is_call() {
        attributes.push(("callee", json!(node.callee().map(Node::spelling).unwrap_or_default())));
        attributes.push(("control_flow_context", json!(context(node))));
    }
    if node.form() != Form::Plain {
        attributes.push(("form", json!(node.form().name())));
    }
    if !node.modifiers().is_empty() {
        attributes.push(("modifiers", node.modifiers().names().collect()));
    }
    attributes.push(("native_kind", json!(node.native_kind())));
    attributes.push(("line", json!(lines.line(node.span().start))));
    attributes.push(("range", json!([node.span().start, node.span().end])));
    attributes
}

fn child_steps(node: Node<'_>, depth: usize) -> Vec<Step<'_>> {
    let mut steps = Vec::new();
    for role in roles_of(node.kind()) {
        let key = format!(",{}\"{}\": ", new_line(depth + 1), role.field());
        match node.child(role) {
            Some(child) if !role.is_list() => {
                steps.extend([Step::Text(key), Step::Node(child, depth + 1)]);
            }
            Some(_) => {
                let mut separator = key + "[";
                for child in node.children_in(role) {
                    steps.push(Step::Text(separator + &new_line(depth + 2)));
                    steps.push(Step::Node(child, depth + 2));
                    separator = ",".to_owned();
                }
                steps.push(Step::Text(new_line(depth + 1) + "]"));
            }
            None if role == Role::Argument => steps.push(Step::Text(key + "[]")),
            None => {}
        }
    }
    steps.push(Step::Text(new_line(depth) + "}"));
    steps
}

fn roles_of(kind: Kind) -> impl Iterator<Item = Role> {
    kind.roles().iter().copied().chain([Role::Child])
}

/// The JSON Schema of what [`Tree::write_json`] writes.
pub fn json_schema() -> Schema {
    let context = ControlFlowContext::json_schema(&mut SchemaGenerator::default());
    let names: Vec<&str> = Kind::ALL.iter().map(|kind| kind.name()).collect();
    let by_kind = names.iter().map(|name| {
        json!({
            "if": { "properties": { "node_type": { "const": name } } },
            "then": { "$ref": format!("#/$defs/{name}") },
        })
    });
    let mut definitions: Map<String, Value> =
        Kind::ALL.iter().map(|&kind| (kind.name().to_owned(), kind_schema(kind))).collect();
    definitions.insert("control_flow_context".to_owned(), context.to_value());
    json_schema!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A node of ocr's universal AST",
        "type": "object",
        "required": ["node_type", "native_kind", "line", "range"],
        "properties": {
            "node_type": { "enum": names },
            "form": { "enum": Form::ALL.iter().map(|form| form.name()).collect::<Vec<_>>() },
            "modifiers": { "items": { "enum": Modifiers::all().names().collect::<Vec<_>>() } },
            "native_kind": { "type": "string" },
            "line": { "type": "integer", "minimum": 1 },
            "range": {
                "description": "The first byte, and one past the last, in the UTF-8 text.",
                "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2,
            },
        },
        "allOf": by_kind.collect::<Vec<_>>(),
        "$defs": definitions,
    })
}

fn kind_schema(kind: Kind) -> Value {
    let common = ["node_type", "form", "modifiers", "native_kind", "line", "range"];
    let mut properties: Map<String, Value> =
        common.iter().map(|&name| (name.to_owned(), json!(true))).collect();
    let mut add = |name: &str, schema| properties.insert(name.to_owned(), schema);
    if let Some(field) = kind.text_field() {
        add(
            field,
            json!({ "type": if kind == Kind::BooleanLiteral { "boolean" } else { "string" } }),
        );
    }
    if kind.is_call() {
        add("callee", json!({ "type": "string" }));
        add("control_flow_context", json!({ "$ref": "#/$defs/control_flow_context" }));
    }
    for role in roles_of(kind) {
        let node = json!({ "$ref": "#" });
        add(
            role.field(),
            if role.is_list() { json!({ "type": "array", "items": node }) } else { node },
        );
    }
    json!({ "description": kind.description(), "properties": properties, "additionalProperties": false })
}
