//! Reads settings from the project's `.properties` files.

use ocr_uast::{Files, Kind, Node, paths};

/// The value that every file which `user` can mean agrees on.
pub(crate) fn find(files: &dyn Files, user: Node<'_>, key: &str) -> Option<String> {
    let is_injected = user.kind() == Kind::Annotation;
    let key = if is_injected { key.strip_prefix("${")?.split([':', '}']).next()? } else { key };
    let is_meant = |name: &str| match is_injected {
        true => name.starts_with("application"),
        false => user.tree().source().contains(name),
    };
    let meant = files
        .paths()
        .iter()
        .filter(|it| it.ends_with(".properties") && is_meant(paths::file_name(it)));
    let mut values = meant
        .filter_map(|path| java_properties::read(files.text(path)?.as_bytes()).ok()?.remove(key));
    let first = values.next().filter(|it| !it.contains("${"))?;
    values.all(|it| it == first).then_some(first)
}
