//! Tests of how a program reads one of its arguments.

use ocr_analysis::shell;
use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};

use crate::code::snake_case;

/// An option makes each of these run another program, or write a file of the caller's choice.
const PROGRAMS: [&str; 16] = [
    "git",
    "hg",
    "svn",
    "ssh",
    "scp",
    "rsync",
    "curl",
    "wget",
    "tar",
    "zip",
    "find",
    "sed",
    "yt-dlp",
    "youtube-dl",
    "sendmail",
    "psql",
];
/// A project's wrapper adds `git` itself, so its callers start with one of these.
const GIT_COMMANDS: [&str; 9] =
    ["clone", "fetch", "pull", "push", "ls-remote", "archive", "log", "diff", "checkout"];
/// A command line has few arguments, and a table of data that is none has many.
const MAX_ARGUMENTS: usize = 24;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("is_script", &[], is_script),
    ConstraintFn::new("may_be_option", &[], may_be_option),
    ConstraintFn::new("file_names_a_program", &[], |query| {
        let names = |it: Node<'_>| is_program(it.text()) || GIT_COMMANDS.contains(&it.text());
        let answer =
            || query.node.tree().nodes().any(|it| it.kind() == Kind::StringLiteral && names(it));
        query.semantics.once_for_file(query.node, "names a program", &answer)
    }),
];

/// Whether a program with dangerous options would take this argument for one, if it started with `-`.
fn may_be_option(query: &Query<'_, '_>) -> bool {
    let text = |node| query.semantics.constant(node).and_then(|it| it.as_text().map(str::to_owned));
    let before =
        std::iter::successors(argument_before(query, query.node), |it| argument_before(query, *it));
    let before = Vec::from_iter(before.take(MAX_ARGUMENTS).map(text));
    let list = query.node.parent().filter(|it| it.kind() == Kind::Collection);
    let is_of_process = ["process.argument", "shell.command"]
        .iter()
        .any(|it| query.semantics.is_concept(list.unwrap_or(query.node), it));
    // A tuple that goes to no process is more often a label with its value.
    let is_given = is_of_process
        || list.is_some_and(|list| list.form() != ocr_uast::Form::Tuple)
        || query.node.parent().is_some_and(is_addition);
    let runs_git = before.iter().flatten().any(|it| GIT_COMMANDS.contains(&it.as_str()))
        && (is_of_process || speaks_of_git(query));
    // After most options, an argument is that option's value.
    let takes_value = |it: &String| it.starts_with('-') && !it.contains('=');
    (runs_git || is_given && before.iter().flatten().any(|it| is_program(it)))
        && !before.iter().flatten().any(|it| it == "--" || it == "--end-of-options")
        && !before.first().is_some_and(|it| it.as_ref().is_some_and(takes_value))
}

fn is_program(path: &str) -> bool {
    PROGRAMS.contains(&path.rsplit('/').next().unwrap_or(path))
}

fn speaks_of_git(query: &Query<'_, '_>) -> bool {
    let names = query.node.statement().subtree().map(Node::text);
    names.chain([query.semantics.path(query.node)]).any(|name| {
        snake_case(name).split(|it: char| !it.is_alphanumeric()).any(|word| word == "git")
    })
}

/// Whether a shell is told to run this argument.
fn is_script(query: &Query<'_, '_>) -> bool {
    let text = |node| query.semantics.constant(node).and_then(|it| it.as_text().map(str::to_owned));
    let Some(flag) = argument_before(query, query.node) else { return false };
    text(flag).is_some_and(|it| shell::is_script_flag(&it))
        && argument_before(query, flag).and_then(text).is_none_or(|it| shell::may_run_scripts(&it))
}

/// The argument before this one, also across a list and across calls on one object.
fn argument_before<'a>(query: &Query<'_, 'a>, argument: Node<'a>) -> Option<Node<'a>> {
    let whole = argument.parent()?;
    let beside = whole.children_in(argument.role()).take_while(|it| *it != argument).last();
    // Go's `append` takes the list as its first argument.
    let extended = beside.filter(|it| {
        is_addition(whole) && whole.receiver().is_none() && whole.child(Role::Argument) == Some(*it)
    });
    if extended.is_none() && (beside.is_some() || whole.kind() == Kind::Collection) {
        return beside.or_else(|| argument_before(query, whole));
    }
    let object = extended.or(whole.receiver())?;
    if is_addition(whole) {
        return last_added(query, object, whole);
    }
    let earlier = query
        .semantics
        .uses(object)
        .into_iter()
        .rfind(|it| it.id() < whole.id() && it.role() == Role::Object);
    let call = earlier
        .and_then(|it| it.parent()?.parent())
        .unwrap_or_else(|| query.semantics.origin(object));
    call.children_in(Role::Argument).last()
}

fn is_addition(call: Node<'_>) -> bool {
    call.callee().is_some_and(|it| matches!(it.text(), "append" | "push" | "add" | "extend"))
}

/// The item that a list surely ends in before `call`. What a branch of its own adds may be missing.
fn last_added<'a>(query: &Query<'_, 'a>, list: Node<'a>, call: Node<'a>) -> Option<Node<'a>> {
    let statements = query.semantics.uses(list).into_iter().map(Node::statement);
    let sure = statements.filter(|it| {
        it.id() < call.statement().id() && it.parent().is_some_and(|it| it.contains(call))
    });
    let last_item = |statement: Node<'a>| {
        let value = statement.child(Role::Value).unwrap_or(statement);
        let added = value.children_in(Role::Argument).filter(|_| is_addition(value));
        value.children_in(Role::Element).chain(added).last()
    };
    Vec::from_iter(sure).into_iter().rev().find_map(last_item)
}
