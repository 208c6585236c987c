//! Names that nothing declares.

use ocr_index::{Meaning, Resolved, includes_code, is_guarded, is_stored_into};
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role, Semantics, paths};
use rustc_hash::{FxHashMap, FxHashSet};

use super::near_name;
use crate::checks::file::File;
use crate::checks::phrases::{hint, it_is_used};
use crate::checks::syntax::is_module;

/// A name that more files hold is looked for only in this one.
const MAX_FILES: usize = 400;
/// Each suggestion compares all of a file's names, so only its first faults get one.
const MAX_SUGGESTIONS: usize = 50;

pub(in crate::checks) fn undefined<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let profile = file.profile;
    // A file of declarations runs nothing, and may give a name to what it declares.
    if profile.host_globals && only_declares(file, file.root) {
        return Vec::new();
    }
    let given: FxHashSet<&str> = [profile.built_in_names, profile.host_names]
        .iter()
        .flat_map(|it| it.split_whitespace())
        .collect();
    let is_free =
        |it: &Node<'a>| !given.contains(it.text()) && file.lookup(*it, it.text()).is_none();
    let mut is_supplied = FxHashMap::default();
    let mut reported = FxHashSet::default();
    let mut faults = Vec::new();
    for name in file.all(Kind::VariableRef).filter(is_free) {
        let place = (name.text(), name.enclosing(Kind::Function));
        if reported.contains(&place) {
            continue;
        }
        let is_absent = match profile.host_globals {
            true => is_meant_to_be_declared(file, name),
            false => {
                !may_mean_no_variable(file, name)
                    && file.resolver.resolve(name) == Resolved::Undefined
            }
        };
        if is_absent
            && !is_guarded(name, name.text(), profile)
            && file.analyzer.breakage(name).is_none()
            && !*is_supplied.entry(name.text()).or_insert_with(|| is_supplied_unseen(file, name))
        {
            reported.insert(place);
            faults.push(describe(file, name, faults.len() < MAX_SUGGESTIONS));
        }
    }
    faults
}

/// A case of an enum, a field of a literal, a macro's token, or a package that is not called after its path.
fn may_mean_no_variable<'a>(file: &File<'_, 'a>, name: Node<'a>) -> bool {
    let (text, profile) = (name.text(), file.profile);
    let spells = |it: Node<'a>| it.source().contains(text);
    let is_package = || {
        file.all(Kind::Import).any(|it| it.text().to_lowercase().replace('-', "").contains(text))
    };
    let is_member = |it: Node<'a>| {
        profile.implicit_receiver
            && it.kind() == Kind::TypeDecl
            && file.resolver.member(name, &Meaning::Declared(it), text).known().is_some()
    };
    name.role() == Role::Alternative
        || name.ancestors().any(is_misread_closure)
        || name.parent().is_some_and(|it| it.kind() == Kind::Annotation && profile.open_packages)
        || name.ancestors().any(is_member)
        || name.role() == Role::Key && !profile.dynamic_types
        || name
            .ancestors()
            .any(|it| it.kind() == Kind::MacroCall || it.child(Role::Receiver).is_some_and(spells))
        || file.all(Kind::MacroCall).any(|it| {
            it.enclosing(Kind::Function).is_none() && (spells(it) || includes_code(it))
                || may_declare(it, name)
        })
        || name.role() == Role::Object && profile.packages_are_folders && is_package()
}

/// Rust's grammar reads `|it| _ = f(it)` as an assignment to a closure, outside of its scope.
fn is_misread_closure(node: Node<'_>) -> bool {
    node.kind() == Kind::Assign
        && node.child(Role::Target).is_some_and(|it| it.source().ends_with("| _"))
}

/// A macro that stands as a statement can make a variable of a bare name that it is given.
fn may_declare(call: Node<'_>, name: Node<'_>) -> bool {
    let arguments = || call.children_in(Role::Argument);
    call.id() < name.id()
        && call.parent().is_some_and(|it| it.kind() == Kind::Block && it.contains(name))
        && arguments().any(|it| it.kind() == Kind::VariableRef && it.text() == name.text())
        && arguments().all(|it| !matches!(it.kind(), Kind::StringLiteral | Kind::Template))
}

fn describe<'a>(file: &File<'_, 'a>, name: Node<'a>, suggests: bool) -> Fault<'a> {
    let text = name.text();
    let function = name.enclosing(Kind::Function).unwrap_or(file.root);
    match file.spelled(function, text).find(|it| {
        it.kind() == Kind::Bind && it.enclosing(Kind::Function).unwrap_or(file.root) == function
    }) {
        Some(inner) => Fault::new(
            name,
            say!(
                "`{text}` is used outside the block that declares it",
                "`{text}` 在声明它的代码块之外被使用"
            ),
        )
        .step(
            inner,
            say!("it is declared here, for this block alone", "在此处声明，仅在该代码块内有效"),
        )
        .step(name, it_is_used()),
        None => Fault::new(
            name,
            say!(
                "`{text}` is not defined{hint}",
                "`{text}` 未定义{hint:#}",
                hint = hint(suggests.then(|| near_name(text, visible_names(file, name))).flatten())
            ),
        )
        // The page that loads a script may define the name.
        .guessed(
            file.profile.host_globals
                && !is_module(file.root)
                && !file.spelled(file.root, "require").any(|it| it.role() == Role::Callee),
        ),
    }
}

fn declared_names<'a>(file: &File<'_, 'a>) -> impl Iterator<Item = Node<'a>> {
    let assigned = file.all(Kind::VariableRef).filter(|it| it.role() == Role::Target);
    [Kind::Bind, Kind::Function, Kind::TypeDecl]
        .into_iter()
        .flat_map(|it| file.all(it))
        .chain(assigned)
}

fn visible_names<'a>(file: &File<'_, 'a>, from: Node<'a>) -> Vec<&'a str> {
    let names: FxHashSet<_> = declared_names(file).map(Node::text).collect();
    names.into_iter().filter(|it| !it.is_empty() && file.lookup(from, it).is_some()).collect()
}

/// Where a host adds names of its own, only one that the project itself gives a meaning can be missing.
fn is_meant_to_be_declared<'a>(file: &File<'_, 'a>, name: Node<'a>) -> bool {
    let text = name.text();
    let is_tag = name.role() == Role::Callee
        && name.parent().is_some_and(|it| it.kind() == Kind::Element)
        && text.starts_with(char::is_lowercase);
    if is_tag || file.root.tree().syntax_error().is_some() || !file.resolver.is_unbound(name, text)
    {
        return false;
    }
    let is_variable = |root: Node<'a>| {
        file.spelled(root, text).any(|it| {
            it.kind() == Kind::Bind && it.parent().is_some_and(|it| it.role() != Role::Member)
        })
    };
    // A page can give its scripts any name, so there only a plain slip counts.
    let is_page_script = !is_module(file.root);
    let is_slip = |it: &str| !is_page_script || ocr_index::nearest(text, [it], 2).is_some();
    is_variable(file.root) && (!is_page_script || name.enclosing(Kind::Function).is_some())
        || text.starts_with(char::is_lowercase)
            && near_name(text, visible_names(file, name)).is_some_and(is_slip)
        || !is_page_script
            && file.files_with(text, MAX_FILES).is_some_and(|it| it.into_iter().any(is_variable))
}

fn only_declares<'a>(file: &File<'_, 'a>, root: Node<'a>) -> bool {
    file.resolver.file_of(root).language().adapter().exports_everything(file.resolver.path(root))
}

/// A test of the name, a note for a linter, or another file that has it without declaring it, shows
/// that it comes from somewhere which ocr does not read.
fn is_supplied_unseen<'a>(file: &File<'_, 'a>, name: Node<'a>) -> bool {
    let (text, profile) = (name.text(), file.profile);
    let is_probed = |it: Node<'a>| {
        it.kind() == Kind::VariableRef
            && file.lookup(it, text).is_none()
            && (is_guarded(it, text, profile)
                || it.parent().is_some_and(|it| it.text() == "typeof"))
    };
    if file.spelled(file.root, text).any(is_probed)
        || is_noted(file, name)
        || has_ignored_sibling(file)
    {
        return true;
    }
    let supplies = |root: Node<'a>| {
        let scopes = file.resolver.file_of(root).scopes();
        let is_global = |it: Node<'a>| profile.global_objects.contains(&it.text());
        let is_given = |it: Node<'a>| match it.kind() {
            Kind::Member => it.child(Role::Object).is_some_and(is_global),
            Kind::Bind | Kind::Function => {
                profile.host_globals && it.enclosing(Kind::Module).is_some_and(is_global)
            }
            _ if scopes.lookup(it, text, profile).is_some() => false,
            _ if root == file.root => {
                profile.host_globals
                    && is_stored_into(it)
                    && it.parent().is_some_and(|it| it.kind() != Kind::Assign || it.text() == "=")
                    && !is_strict(root)
            }
            _ => false,
        };
        let is_named_in_text = || {
            profile.global_objects.iter().any(|it| file.spelled(root, it).next().is_some())
                && root.subtree().any(|it| it.kind() == Kind::StringLiteral && it.text() == text)
        };
        file.spelled(root, text).any(is_given)
            || is_named_in_text()
            || root != file.root
                && scopes.lookup(root, text, profile).is_some()
                && profile.host_globals
                && (only_declares(file, root) || !is_module(root) && !is_module(file.root))
    };
    let is_undeclared = |it: Node<'a>| {
        let scopes = file.resolver.file_of(it).scopes();
        it.kind() == Kind::VariableRef
            && scopes.lookup(it, text, profile).is_none()
            && (profile.host_globals || file.resolver.resolve(it) == Resolved::Undefined)
    };
    let roots = file.files_with(text, MAX_FILES).unwrap_or_else(|| vec![file.root]);
    // A name that many files declare for themselves, such as `err`, is mistyped in more than one.
    let count = |test: &dyn Fn(Node<'a>) -> bool| {
        roots.iter().filter(|it| **it != file.root && file.spelled(**it, text).any(test)).count()
    };
    roots.iter().any(|it| supplies(*it))
        || count(&is_undeclared) * 8 > count(&|it| it.kind() == Kind::Bind)
}

/// Whether git ignores a source file of this file's package, which the build then generates.
fn has_ignored_sibling(file: &File<'_, '_>) -> bool {
    let path = file.resolver.path(file.root);
    let names_sibling = |folder: &str| {
        let patterns =
            file.resolver.program().text(&format!("{folder}.gitignore")).unwrap_or_default();
        let mut ignored = patterns.lines().map(|line| line.trim().trim_start_matches('/'));
        ignored.any(|pattern| {
            !pattern.starts_with(['#', '!'])
                && paths::extension(pattern) == paths::extension(path)
                && paths::folder(pattern) == &paths::folder(path)[folder.len()..]
        })
    };
    file.profile.packages_are_folders && paths::folders_above(path).any(names_sibling)
}

/// In other code, assigning to an undeclared name makes a global of it.
fn is_strict(root: Node<'_>) -> bool {
    root.children().any(|it| it.kind() == Kind::Import || it.text() == "use strict")
}

fn is_noted<'a>(file: &File<'_, 'a>, name: Node<'a>) -> bool {
    let tree = file.root.tree();
    let line = tree.lines().line(name.span().start);
    tree.comments().iter().any(|it| {
        let comment = &tree.source()[it.range()];
        let is_beside = (line.saturating_sub(1)..=line).contains(&tree.lines().line(it.start));
        comment.contains("global") && comment.contains(name.text())
            || is_beside && file.profile.checker_directives.iter().any(|it| comment.contains(it))
    })
}
