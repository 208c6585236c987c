//! Finds the other files that mount a router or register a handler, without parsing the rest.

use std::rc::Rc;

use ocr_index::called_name;
use ocr_uast::{Kind, Modifiers, Node, Role, Semantics, paths};

use super::Route;
use super::registered::is_registrar;
use super::scopes::{is_mount, is_router_call};
use crate::access::Access;
use crate::access::syntax::name_of;

/// Where more files hold a name, they must also spell its module or its type.
const FEW_FILES: usize = 6;
const MANY_FILES: usize = 200;
const MAX_FILES: usize = 32;
const MANY_NAMESAKES: usize = 8;
/// How far before a handler's name the call that takes it may start.
const MAX_BYTES_BEFORE: usize = 400;

impl<'a> Access<'_, 'a> {
    /// The routes that `code` handles, or whose class it is.
    pub(in crate::access) fn routes_handled_by(&self, code: Node<'a>) -> Vec<Rc<Route<'a>>> {
        let class = code.parent().filter(|it| it.kind() == Kind::TypeDecl);
        let of_file = |root: Node<'a>| {
            let routes = self.routes_with(root, code).into_iter().map(|(_, route)| route);
            Vec::from_iter(
                routes.filter(|route| route.handler == Some(code) || route.class == Some(code)),
            )
        };
        let own = of_file(code.tree().root());
        if !own.is_empty() || !self.may_be_registered(code) {
            return own;
        }
        let named =
            [Some(code), class].into_iter().flatten().filter(|it| self.is_worth_a_search(*it));
        let tables = named.flat_map(|named| {
            let name = called_name(named);
            let is_table = move |path: &&str| {
                self.resolver.program().text(path).is_some_and(|text| registers(&text, name))
            };
            self.files_naming(named).into_iter().filter(is_table)
        });
        let mut tables = Vec::from_iter(tables);
        tables.sort_unstable();
        tables.dedup();
        tables.into_iter().filter_map(|it| self.resolver.open(it)).flat_map(of_file).collect()
    }

    /// Where a change edits many namesakes, one look at all files that hold the name spares a search for each.
    fn is_worth_a_search(&self, declaration: Node<'a>) -> bool {
        let (program, language) =
            (self.resolver.program(), self.resolver.file_of(declaration).language());
        let name = called_name(declaration);
        let mut searches = self.memos.searches.borrow_mut();
        let (count, is_registered) = searches.entry((language.name(), name)).or_insert((0, true));
        *count += 1;
        if *count == MANY_NAMESAKES && !name.is_empty() {
            let mut holders = program.files_with(language, &[name]).into_iter();
            *is_registered =
                holders.any(|it| program.text(it).is_some_and(|it| registers(&it, name)));
        }
        *is_registered
    }

    fn may_be_registered(&self, code: Node<'a>) -> bool {
        !called_name(code).is_empty()
            && code.enclosing(Kind::Function).is_none_or(|_| code.role() != Role::Item)
            && !code.modifiers().contains(Modifiers::PRIVATE)
            || code.modifiers().contains(Modifiers::PRIVATE)
                && self.resolver.profile(code).impl_blocks
    }

    /// The other files, outside tests, that may name a declaration.
    pub(super) fn files_naming(&self, declaration: Node<'a>) -> Vec<&'a str> {
        let (program, file) = (self.resolver.program(), self.resolver.file_of(declaration));
        let (name, module) = (called_name(declaration), self.module_word(declaration));
        let is_default = file.profile().default_exports
            && self.resolver.offer(file.tree().root(), "default").is_some_and(|it| {
                it == declaration || it.contains(declaration) || it.text() == name
            });
        let word = if is_default || name.is_empty() { module } else { name };
        let owner = self
            .resolver
            .own_type(declaration)
            .declaration()
            .map(Node::text)
            .filter(|it| *it != name);
        let is_related = |path: &str| {
            file.profile().shared_package_scope && paths::folder(path) == paths::folder(file.path())
                || [Some(module), owner]
                    .iter()
                    .flatten()
                    .any(|word| program.may_mention(path, word))
        };
        // The files that hold a very common name are not read, unless they are related.
        let is_common = program.is_common(file.language(), None, word, MANY_FILES);
        let starts_from_module = is_common
            && owner.is_none()
            && !module.is_empty()
            && !file.profile().shared_package_scope;
        let mut holders = match starts_from_module {
            true => program.files_with(file.language(), &[module, word]),
            false => program
                .wanted_files_with(file.language(), word, &|path| !is_common || is_related(path)),
        };
        holders.retain(|it| *it != file.path() && !program.is_test_file(file.language(), it));
        if holders.len() > FEW_FILES {
            holders.retain(|path| is_related(path));
        }
        holders.sort_by_key(|it| std::cmp::Reverse(shared_start(it, file.path())));
        holders.truncate(MAX_FILES);
        holders
    }

    /// The word by which other files import the one that holds `node`.
    fn module_word(&self, node: Node<'a>) -> &'a str {
        let file = self.resolver.file_of(node);
        match file.profile().packages_are_folders && file.profile().capitals_export {
            true => paths::file_name(paths::folder(file.path()).trim_end_matches('/')),
            false => crate::impact::module_word(file.path(), file.profile()),
        }
    }

    /// Each place that names a function, in its own file first.
    pub(super) fn mentions_of_code(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let name = called_name(function);
        let is_it = |mention: &Node<'a>| {
            let is_declaration =
                function.parent().is_some_and(|it| it.child(Role::Pattern) == Some(*mention));
            let named = self.resolver.as_callable(self.resolver.value(*mention)).declaration();
            !is_declaration
                && (named == Some(function)
                    || named.is_some_and(|it| {
                        it.text() == name
                            && it.kind() == Kind::Function
                            && it.child(Role::Body).is_none()
                    }))
        };
        let in_file = |root: Node<'a>| {
            Vec::from_iter(
                self.resolver
                    .file_of(root)
                    .scopes()
                    .mentions(root, name)
                    .filter(|it| !name.is_empty() && is_it(it) && !self.resolver.is_test(*it)),
            )
        };
        let mut mentions = in_file(function.tree().root());
        mentions.retain(|it| {
            !matches!(
                it.parent().map(Node::kind),
                Some(Kind::Export | Kind::Assign | Kind::Pair | Kind::Annotation)
            )
        });
        if mentions.is_empty() && !self.resolver.is_file_local(function) {
            let others =
                self.files_naming(function).into_iter().filter_map(|it| self.resolver.open(it));
            mentions.extend(others.flat_map(|root| {
                in_file(root)
                    .into_iter()
                    .chain(self.imported_mentions(root, function).into_iter().filter(is_it))
            }));
        }
        mentions
    }

    /// Where other files hand on a variable of this one.
    pub(super) fn mentions_elsewhere(&self, variable: Node<'a>) -> Vec<Node<'a>> {
        let (program, file) = (self.resolver.program(), self.resolver.file_of(variable));
        let module = self.module_word(variable);
        let folder = paths::file_name(paths::folder(file.path()).trim_end_matches('/'));
        let dotted = format!("{folder}.{module}");
        let mut holders = program.files_with(file.language(), &[module]);
        if file.profile().default_exports && folder != module {
            holders.extend(program.files_with(file.language(), &[folder]));
            holders.sort_unstable();
            holders.dedup();
        }
        let is_imported = |text: &str| {
            [module, folder].iter().any(|name| {
                text.match_indices(&format!("/{name}"))
                    .any(|(at, found)| text[at + found.len()..].starts_with(['\'', '"', '.']))
            })
        };
        let may_mount = |path: &str| {
            program.text(path).is_some_and(|text| {
                text.match_indices('(').any(|(at, _)| {
                    is_mount(word_before(&text, at))
                        && !matches!(word_before(&text, at), "push" | "at" | "merge")
                }) && (is_imported(&text) || !file.profile().default_exports)
            })
        };
        holders.retain(|it| {
            *it != file.path() && !program.is_test_file(file.language(), it) && may_mount(it)
        });
        holders.sort_by_key(|it| {
            (
                paths::folder(it) == paths::folder(file.path())
                    && !it.contains("index")
                    && !it.contains("__init__"),
                std::cmp::Reverse(shared_start(it, file.path())),
            )
        });
        let in_file = |root: Node<'a>| {
            // A table of routes can be included by its module's name.
            let by_text = root.subtree().filter(|it| {
                it.kind() == Kind::StringLiteral
                    && it.text().ends_with(&dotted)
                    && it.role() != Role::Imported
            });
            let is_it = |it: &Node<'a>| {
                self.declaration_behind(*it) == Some(variable)
                    || it.parent().is_some_and(|call| name_of(call) == "include")
                        && self
                            .resolver
                            .module_roots(&self.resolver.referent(*it))
                            .is_some_and(|it| it.contains(&variable.tree().root()))
            };
            Vec::from_iter(
                self.imported_mentions(root, variable).into_iter().filter(is_it).chain(by_text),
            )
        };

        let opened = holders.into_iter().take(MAX_FILES).filter_map(|it| self.resolver.open(it));
        opened
            .map(in_file)
            .find(|found| found.iter().any(|it| self.destination(*it).is_mounted))
            .unwrap_or_default()
    }

    /// The uses, in one file, of what it imports from the module that holds `declaration`.
    fn imported_mentions(&self, root: Node<'a>, declaration: Node<'a>) -> Vec<Node<'a>> {
        let module = self.module_word(declaration);
        let folder =
            paths::file_name(paths::folder(self.resolver.path(declaration)).trim_end_matches('/'));
        let is_of_module = |import: &Node<'a>| {
            import.text().contains(module)
                || !folder.is_empty() && import.text().ends_with(folder)
                || import
                    .child(Role::Imported)
                    .is_some_and(|it| it.text() == module || it.text() == declaration.text())
        };
        let imports = root.subtree().filter(|it| it.kind() == Kind::Import).filter(is_of_module);
        let uses = imports.flat_map(|import| {
            let bound = import.child(Role::Pattern).or_else(|| {
                import.parent()?.child(Role::Pattern).filter(|it| it.kind() == Kind::Bind)
            });
            let mentions = bound.into_iter().flat_map(|it| {
                self.resolver
                    .file_of(root)
                    .scopes()
                    .mentions(root, it.text())
                    .filter(move |mention| *mention != it)
            });
            mentions.chain(bound.is_none().then_some(import))
        });
        uses.flat_map(|it| {
            std::iter::successors(Some(it), |it| {
                it.parent().filter(|above| above.kind() == Kind::Member)
            })
            .take(4)
        })
        .collect()
    }
}

fn shared_start(one: &str, other: &str) -> usize {
    one.split('/').zip(other.split('/')).take_while(|(a, b)| a == b).count()
}

fn word_before(text: &str, at: usize) -> &str {
    text[..at].rsplit(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap_or_default()
}

/// Whether a text has `name` inside the brackets of a registration, or in an entry with a path.
fn registers(text: &str, name: &str) -> bool {
    let is_registered = |at: usize| {
        let mut closed = 0;
        let before = text.as_bytes()[..at].iter().enumerate().rev().take(MAX_BYTES_BEFORE);
        let mut open = before.filter(|(_, byte)| {
            closed += i32::from(b")}".contains(byte)) - i32::from(b"({".contains(byte));
            let is_open = closed < 0;
            closed = closed.max(0);
            is_open
        });
        open.any(|(bracket, _)| {
            let (called, inside) = (word_before(text, bracket), &text[bracket..at]);
            is_registrar(called)
                || is_router_call(called)
                || !inside.contains(';') && ["\"/", "'/"].iter().any(|it| inside.contains(it))
        })
    };
    name.is_empty() || text.match_indices(name).any(|(at, _)| is_registered(at))
}
