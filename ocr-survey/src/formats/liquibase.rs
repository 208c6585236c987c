//! Reads Liquibase's changelogs, in XML and in YAML.

use ocr_index::digest;
use ocr_uast::Span;

use super::operation::{Action, Script};
use super::sql;
use super::yaml::Yaml;

const MAX_DEPTH: usize = 16;
/// What Liquibase leaves out of a change set's checksum.
const UNSUMMED: [&str; 4] = ["comment", "rollback", "preConditions", "validCheckSum"];

/// An element of XML, or a map of YAML under its key.
struct Element {
    name: String,
    span: Span,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
}

pub(crate) struct ChangeSet {
    pub(crate) id: String,
    pub(crate) span: Span,
    /// `None` if it says that it may be edited.
    pub(crate) digest: Option<u64>,
}

pub(crate) fn is_changelog(text: &str) -> bool {
    text.contains("databaseChangeLog")
}

pub(crate) fn read(text: &str) -> Result<(Script, Vec<ChangeSet>), String> {
    let root = match text.trim_start().starts_with('<') {
        true => Element::of_xml(
            roxmltree::Document::parse(text).map_err(|it| it.to_string())?.root_element(),
            0,
        ),
        false => Element::of_yaml("", &Yaml::parse(text)?),
    };
    let (mut script, mut sets) = (Script::default(), Vec::new());
    for set in root.named("changeSet") {
        let changes = || set.children.iter().filter(|it| !UNSUMMED.contains(&it.name.as_str()));
        changes().for_each(|it| it.add_to(&mut script));
        let may_change = [set.get("runOnChange"), set.get("runAlways")].contains(&"true")
            || !set.get("validCheckSum").is_empty()
            || set.named("validCheckSum").next().is_some();
        let digest = (!may_change).then(|| digest(Vec::from_iter(changes().map(Element::digest))));
        sets.push(ChangeSet { id: set.get("id").to_owned(), span: set.span, digest });
    }
    Ok((script, sets))
}

impl Element {
    fn of_xml(node: roxmltree::Node<'_, '_>, depth: usize) -> Self {
        let name = node.tag_name().name().to_owned();
        let text =
            String::from_iter(node.children().filter(|it| it.is_text()).filter_map(|it| it.text()));
        let attributes = node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned()));
        let children = node.children().filter(|it| it.is_element() && depth < MAX_DEPTH);
        let start = node.range().start;
        Element {
            span: (start..start + 1 + name.len()).into(),
            attributes: attributes.chain([(name.clone(), text)]).collect(),
            children: children.map(|it| Element::of_xml(it, depth + 1)).collect(),
            name,
        }
    }

    /// Lists such as `changes` and `columns` hold what XML has as children.
    fn of_yaml(name: &str, map: &Yaml) -> Self {
        let mut element = Element {
            name: name.to_owned(),
            span: map.span,
            attributes: Vec::new(),
            children: Vec::new(),
        };
        for (key, value) in map.entries() {
            if !value.text.is_empty() {
                element.attributes.push((key.text.clone(), value.text.clone()));
            } else if value.items().next().is_none() || UNSUMMED.contains(&key.text.as_str()) {
                element
                    .children
                    .push(Element { span: key.span, ..Element::of_yaml(&key.text, value) });
            } else {
                element
                    .children
                    .extend(value.items().flat_map(|it| Element::of_yaml("", it).children));
            }
        }
        element
    }

    fn get(&self, attribute: &str) -> &str {
        self.attributes.iter().find(|it| it.0 == attribute).map_or("", |it| &it.1)
    }

    fn named(&self, name: &'static str) -> impl Iterator<Item = &Element> {
        self.children.iter().filter(move |it| it.name == name)
    }

    fn digest(&self) -> u64 {
        let attributes = self
            .attributes
            .iter()
            .map(|(name, value)| (name, Vec::from_iter(value.split_whitespace())));
        let mut attributes = Vec::from_iter(attributes);
        attributes.sort_unstable();
        digest((&self.name, attributes, Vec::from_iter(self.children.iter().map(Element::digest))))
    }

    fn needs_value(&self) -> bool {
        let gives_value = |name: &str| {
            ["default", "value", "autoIncrement", "computed"].iter().any(|it| name.starts_with(it))
        };
        self.named("constraints").any(|it| it.get("nullable") == "false")
            && !self.attributes.iter().any(|it| gives_value(&it.0))
    }

    fn add_to(&self, script: &mut Script) {
        let (table, own) = (self.get("tableName"), |name| self.get(name).to_owned());
        let columns = || self.named("column").map(|it| (it, it.get("name").to_owned()));
        match self.name.as_str() {
            "createTable" => {
                script.add(table, Action::CreateTable, self.span);
                columns()
                    .for_each(|(it, name)| script.add(table, Action::DefineColumn(name), it.span));
            }
            "addColumn" => columns().for_each(|(it, name)| {
                script.add(
                    table,
                    Action::AddColumn { name, needs_value: it.needs_value() },
                    it.span,
                );
            }),
            "dropColumn" if own("columnName").is_empty() => {
                columns()
                    .for_each(|(it, name)| script.add(table, Action::DropColumn(name), it.span));
            }
            "dropColumn" => script.add(table, Action::DropColumn(own("columnName")), self.span),
            "renameColumn" => {
                let action =
                    Action::RenameColumn { from: own("oldColumnName"), to: own("newColumnName") };
                script.add(table, action, self.span);
            }
            "modifyDataType"
            | "addNotNullConstraint"
            | "dropNotNullConstraint"
            | "addDefaultValue" => {
                script.add(table, Action::AlterColumn(own("columnName")), self.span);
            }
            "renameTable" => script.add(
                self.get("oldTableName"),
                Action::RenameTable(own("newTableName")),
                self.span,
            ),
            "dropTable" => script.add(table, Action::DropTable, self.span),
            "createIndex" => script.add(table, Action::AddIndex, self.span),
            "delete" if self.children.is_empty() => script.add(table, Action::Clear, self.span),
            "sql" => script.absorb(sql::read(self.get("sql")).unwrap_or_default(), |_| self.span),
            _ => {}
        }
    }
}
