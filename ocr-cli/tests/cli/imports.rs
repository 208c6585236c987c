//! Which of a crate's files import which. It reads text as rustfmt leaves it, and leaves tests out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const ITEMS: [&str; 8] = ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];

/// The modules' texts, by their paths, which start with `crate`.
pub(crate) struct Modules(BTreeMap<String, Module>);

struct Module {
    code: String,
    /// What each `use` binds, which is `*` for a glob, and its path.
    uses: Vec<(String, String)>,
}

impl Modules {
    pub(crate) fn read(source_folder: &Path) -> Self {
        let files = walkdir::WalkDir::new(source_folder).into_iter().map(Result::unwrap);
        let texts = files.filter_map(|file| {
            let path = file.path().strip_prefix(source_folder).unwrap().to_str()?;
            let path = path.strip_suffix(".rs")?.replace('\\', "/");
            let is_test = path.split('/').any(|it| it == "tests");
            (!is_test && path != "main")
                .then(|| (path, std::fs::read_to_string(file.path()).unwrap()))
        });
        Modules::new(texts)
    }

    /// Each file comes as its path without `.rs`, and its text.
    pub(crate) fn new(files: impl Iterator<Item = (String, String)>) -> Self {
        let module = |(path, text): (String, String)| {
            let parts = path.split('/').filter(|it| !["lib", "mod"].contains(it));
            (parts.fold("crate".to_owned(), |path, it| path + "::" + it), Module::new(&text))
        };
        Modules(files.map(module).collect())
    }

    /// The groups of files that lead to each other. A parent and its children may use each other,
    /// so a ring counts if it closes without a step down to a child, or without one up to a parent.
    pub(crate) fn rings(&self) -> BTreeSet<BTreeSet<&str>> {
        let is_inside = |inner: &str, outer: &str| inner.starts_with(&format!("{outer}::"));
        let mut rings = self.rings_without(&|from, to| is_inside(to, from));
        rings.extend(self.rings_without(&is_inside));
        rings
    }

    fn rings_without(&self, is_left_out: &dyn Fn(&str, &str) -> bool) -> BTreeSet<BTreeSet<&str>> {
        let mut reached: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (from, module) in &self.0 {
            let imported = module.paths().filter_map(|it| self.resolve(from, it));
            reached
                .insert(from, imported.filter(|to| to != from && !is_left_out(from, to)).collect());
        }
        for between in self.0.keys().map(String::as_str) {
            let beyond = reached[between].clone();
            reached
                .values_mut()
                .filter(|it| it.contains(between))
                .for_each(|it| it.extend(&beyond));
        }
        let ring_of =
            |from| reached[from].iter().copied().filter(|to| reached[to].contains(from)).collect();
        reached.keys().map(ring_of).filter(|it: &BTreeSet<_>| !it.is_empty()).collect()
    }

    /// The file that declares what `path` names in the module `at`. `None` for another crate's.
    fn resolve(&self, at: &str, path: &str) -> Option<&str> {
        let (at, module) = self.0.get_key_value(at)?;
        let (name, rest) = path.split_once("::").unwrap_or((path, ""));
        let child = format!("{at}::{name}");
        let is_itself = |target: &str| target.split("::").next() == Some(name);
        let imported =
            module.uses.iter().find(|(bound, target)| bound == name && !is_itself(target));
        match (name, imported) {
            ("" | "*", _) => Some(at),
            ("crate", _) => self.resolve("crate", rest),
            ("self", _) => self.resolve(at, rest),
            ("super", _) => self.resolve(at.rsplit_once("::")?.0, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some((_, target))) => self.resolve(at, &format!("{target}::{rest}")),
            _ if module.declares(name) => Some(at),
            _ => (module.uses.iter().filter(|(bound, target)| bound == "*" && !is_itself(target)))
                .filter_map(|(_, glob)| self.resolve(at, glob))
                .find(|it| self.0[*it].declares(name)),
        }
    }
}

impl Module {
    fn new(text: &str) -> Self {
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = text.lines().map(str::trim).filter(|it| !it.starts_with("//"));
        let code = lines.fold(String::new(), |code, line| code + "\n" + line);
        let mut uses = Vec::new();
        for start in ["\nuse ", "\npub use ", "\npub(crate) use ", "\npub(super) use "] {
            for rest in code.split(start).skip(1) {
                flatten(rest.split(';').next().unwrap(), &mut uses);
            }
        }
        Module { code, uses }
    }

    /// Those of its `use` items, and those that stand in its code.
    fn paths(&self) -> impl Iterator<Item = &str> {
        let words = self.code.split(|it| !is_in_name(it) && it != ':');
        let in_code =
            words.filter(|it| it.contains("::") && !it.starts_with(':') && !it.ends_with(':'));
        self.uses.iter().map(|(_, path)| path.as_str()).chain(in_code)
    }

    fn declares(&self, name: &str) -> bool {
        self.code.match_indices(&format!(" {name}")).any(|(at, found)| {
            ITEMS.iter().any(|it| self.code[..at].ends_with(it))
                && !self.code[at + found.len()..].starts_with(is_in_name)
        })
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Takes the braces out of `a::{b, c as d}`.
fn flatten(tree: &str, uses: &mut Vec<(String, String)>) {
    let mut prefixes = vec![String::new()];
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (item, sign) = piece.split_at(piece.len() - 1);
        let path = format!("{}{}", prefixes.last().unwrap(), item.trim());
        if sign == "{" {
            prefixes.push(path);
        } else if !item.trim().is_empty() {
            let (path, alias) =
                path.split_once(" as ").map_or((&*path, None), |it| (it.0, Some(it.1)));
            let path = path.trim_end_matches("::self");
            uses.push((alias.or(path.rsplit("::").next()).unwrap().to_owned(), path.to_owned()));
        }
        prefixes.truncate(prefixes.len() - usize::from(sign == "}"));
    }
}

#[test]
fn a_ring_is_seen_through_re_exports_and_a_family_is_none() {
    let rings = |files: &[(&str, &str)]| {
        let modules = Modules::new(files.iter().map(|it| (it.0.to_owned(), it.1.to_owned())));
        Vec::from_iter(modules.rings().into_iter().map(|it| Vec::from_iter(it).join(" ")))
    };
    let root = ("lib", "pub use a::{inner::Deep as Far, A};\npub use b::*;\npub use other::C;");
    let a = ("a/mod", "use self::inner::Deep;\npub struct A;");
    let b = ("b", "pub struct B(crate::A, crate::C);");
    assert_eq!(rings(&[root, a, b, ("a/inner", "use super::A;\npub struct Deep;")]), [""; 0]);
    assert_eq!(
        rings(&[root, a, b, ("a/inner", "use crate::{B, C};\npub struct Deep;")]),
        ["crate::a crate::a::inner crate::b"]
    );
    let b = ("b", "use crate::Far;\npub struct B;");
    assert_eq!(
        rings(&[root, a, b, ("a/inner", "pub struct Deep(super::super::b::B);")]),
        ["crate::a::inner crate::b"]
    );
}
