//! Follows a value that code gives to a template, to where the template writes it unescaped.

mod syntax;

use ocr_uast::paste::Paste;
use ocr_uast::{Files, Kind, Node, NodeId, Role, Semantics, paths};

use crate::{Program, Project, Resolver, code_around, returned_values};

const DATA: &str = "template.data";
const ENDINGS: [&str; 17] = [
    "ftl",
    "jsp",
    "html",
    "htm",
    "jinja",
    "jinja2",
    "j2",
    "njk",
    "tera",
    "peb",
    "hbs",
    "handlebars",
    "mustache",
    "ejs",
    "pug",
    "tmpl",
    "gohtml",
];
const MAX_TEMPLATES: usize = 8;

fn is_template(path: &str) -> bool {
    paths::extension(path).is_some_and(|it| ENDINGS.contains(&it))
}

pub(crate) fn paste_of<'a>(resolver: &Resolver<'a>, value: Node<'a>) -> Option<Paste> {
    let (name, render) = given_as(resolver, value)?;
    let (files, from) = (resolver.files(), resolver.path(value));
    let is_whole_input = resolver.is_concept(resolver.origin(value), "remote-input");
    let is_it = |written: &str| {
        written
            .strip_prefix(&name)
            .is_some_and(|it| it.is_empty() || is_whole_input && it.starts_with('.'))
    };
    let mut templates = Vec::from_iter(
        template_names(resolver, render).iter().filter_map(|it| find(files, from, it)),
    );
    for at in 0..MAX_TEMPLATES {
        let path = *templates.get(at)?;
        let text = files.text(path).unwrap_or_default();
        if let Some((_, span)) = syntax::unescaped(path, &text).into_iter().find(|it| is_it(it.0)) {
            return Some(Paste { path: path.to_owned(), span });
        }
        templates.extend(syntax::included(&text).filter_map(|it| find(files, path, it)));
    }
    None
}

/// The name by which a template knows `value`, and the call that gives it.
fn given_as<'a>(resolver: &Resolver<'a>, value: Node<'a>) -> Option<(String, Node<'a>)> {
    let holder = value.parent()?;
    let (key, map) = match holder.kind() {
        Kind::Pair | Kind::Arg => (holder.entry_name()?, holder.parent()?),
        Kind::Assign => {
            let target = holder.child(Role::Target)?;
            (target.child(Role::Element).unwrap_or(target).text(), target.child(Role::Object)?)
        }
        _ => (
            holder.child(Role::Argument).filter(|it| it.kind() == Kind::StringLiteral)?.text(),
            holder,
        ),
    };
    let call_with = |data: Node<'a>| {
        let data = data.parent().filter(|it| it.kind() == Kind::Spread).unwrap_or(data);
        let call = std::iter::once(data)
            .chain(data.ancestors())
            .take(3)
            .find(|it| it.kind() == Kind::FunctionCall)?;
        [data, call].iter().any(|it| resolver.is_concept(*it, DATA)).then_some(call)
    };
    if let Some(call) = call_with(map).filter(|it| *it == map || resolver.is_concept(map, DATA)) {
        return Some((key.to_owned(), call));
    }
    if map.parent().is_some_and(|it| it.kind() == Kind::Pair || it.kind() == Kind::Arg) {
        return given_as(resolver, map).map(|(outer, call)| (format!("{outer}.{key}"), call));
    }
    let statement = map.parent().filter(|_| map.role() == Role::Value);
    let variable = statement.and_then(|it| it.child(Role::Pattern).or(it.child(Role::Target)));
    let call = resolver.uses(variable.unwrap_or(map)).into_iter().find_map(call_with)?;
    Some((key.to_owned(), call))
}

/// Where the call names none, its function returns the name.
fn template_names<'a>(resolver: &Resolver<'a>, call: Node<'a>) -> Vec<String> {
    let function = code_around(call);
    let named = |within: Node<'a>| {
        let concepts = resolver.concepts_within(within).into_iter();
        Vec::from_iter(concepts.filter(|it| it.1 == "template.name").map(|it| it.0))
    };
    let names = Some(named(call)).filter(|it| !it.is_empty());
    let names = names.unwrap_or_else(|| [named(function), returned_values(function)].concat());
    names.into_iter().filter_map(|it| resolver.constant(it)?.as_text().map(str::to_owned)).collect()
}

/// The nearest template of that name, with or without its ending.
fn find<'f>(files: &'f dyn Files, from: &str, name: &str) -> Option<&'f str> {
    let name = format!("/{}", name.trim_start_matches(['.', '/']));
    let is_it = |path: &&String| {
        is_template(path)
            && [path.as_str(), path.rsplit_once('.').map_or("", |it| it.0)]
                .iter()
                .any(|it| it.ends_with(&name) || **it == name[1..])
    };
    let fitting = files.paths().iter().filter(is_it);
    fitting
        .max_by_key(|it| (paths::shared_depth(it, from), std::cmp::Reverse(it.len())))
        .map(String::as_str)
}

/// The code that may fill a template or a file of statements, if that pastes anything.
pub fn users_of(project: &Project<'_>, path: &str) -> Vec<(String, NodeId)> {
    let text = project.text(path).unwrap_or_default();
    let stem = paths::file_name(path).split('.').next().unwrap_or_default();
    let is_pasting = is_template(path) && !syntax::unescaped(path, &text).is_empty();
    let mut users = Vec::new();
    for language in project.languages().iter() {
        let mut names = language.adapter().pasting_statements(path, &text);
        names.extend(is_pasting.then(|| stem.to_owned()));
        for name in &names {
            let names_it = |node: &Node<'_>| match node.kind() {
                Kind::StringLiteral => {
                    paths::file_name(node.text()).split('.').next() == Some(name)
                }
                _ => !is_pasting && node.role() == Role::Callee && node.text() == name,
            };
            for file in project
                .files_with(language, &[name])
                .into_iter()
                .filter_map(|it| project.lowered(it))
            {
                let code = file.tree().nodes().filter(names_it).map(code_around);
                users.extend(code.map(|it| (file.path().to_owned(), it.id())));
            }
        }
    }
    users
}
