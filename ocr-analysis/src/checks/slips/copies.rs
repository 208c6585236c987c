//! A copied piece of code that keeps one name of the original.

use ocr_index::is_stored_into;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashMap;

use crate::checks::file::File;
use crate::checks::phrases::{hint, used_here};
use crate::checks::syntax::{
    awaited, called, code_digest, is_name, mentions, next_sibling, null_comparison, plain,
    statements, value_given,
};

/// A table needs so many rows that follow its habit.
const MIN_ROWS: usize = 3;
const MAX_SLIPS: usize = 2;
const MAX_ROW_NODES: usize = 24;

pub(in crate::checks) fn stale_names<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let mut faults = tests_of_the_original(file);
    faults.extend(
        file.all(Kind::If)
            .filter_map(|it| default_for_another(it).or_else(|| test_of_the_twin(file, it))),
    );
    let tables =
        file.all(Kind::Match).chain(file.all(Kind::TypeDecl)).chain(file.all(Kind::Collection));
    faults.extend(tables.flat_map(|it| repeated_cells(file, it)));
    faults
}

/// The only name that a statement stores into, and the value. A trailing error does not count.
fn assignment<'a>(statement: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
    let target = statement
        .child(Role::Pattern)
        .or(statement.child(Role::Target))
        .filter(|it| is_name(*it))?;
    Some((target, value_given(target)?))
}

/// `a = get(); if (!a) fail(); b = get(); if (!a) fail()`.
fn tests_of_the_original<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let mut sound = FxHashMap::default();
    let mut faults = Vec::new();
    let mut statements: Vec<_> = file.all(Kind::Assign).chain(file.all(Kind::VarDecl)).collect();
    statements.sort_by_key(|it| it.id());
    for statement in statements {
        let branch = next_sibling(statement)
            .filter(|it| it.kind() == Kind::If && statement.role() == Role::Item);
        let Some(((target, value), branch)) = assignment(statement).zip(branch) else { continue };
        let Some(condition) = branch
            .child(Role::Condition)
            .filter(|_| awaited(value).subtree().any(|it| it.kind().is_call()))
        else {
            continue;
        };
        let key = (statement.enclosing(Kind::Function), code_digest(condition), called(value));
        if mentions(condition, target.text()) {
            sound.insert(key, (target, branch));
        } else if let Some(&(original, first)) =
            sound.get(&key).filter(|_| !mentions(branch, target.text()))
        {
            let is_copy = first.subtree().map(Node::kind).eq(branch.subtree().map(Node::kind))
                && !mentions(value, original.text());
            let is_written_since = file
                .spelled(key.0.unwrap_or(file.root), original.text())
                .any(|it| is_stored_into(it) && it.id() > first.id() && it.id() < branch.id());
            faults.extend((is_copy && !is_written_since).then(|| {
                let explanation = say!(
                    "`{assigned}` is assigned, and then `{tested}` is tested, as in the code above",
                    "赋值的是 `{assigned}`，随后判断的却和上方代码一样是 `{tested}`",
                    assigned = target.text(),
                    tested = original.text()
                );
                Fault::new(condition, explanation)
                    .citing([first], say!("this looks like the original", "疑似从此处复制"))
            }));
        }
    }
    faults
}

/// `if b is None: a = 1` beside `if b is None: b = 2`.
fn default_for_another(branch: Node<'_>) -> Option<Fault<'_>> {
    let next = next_sibling(branch).filter(|it| it.kind() == Kind::If)?;
    let parts = |it| {
        let mut then = statements(Node::child(it, Role::Then)?);
        let (target, _) = assignment(then.next()?)
            .filter(|_| then.next().is_none() && Node::child(it, Role::Else).is_none())?;
        Some((Node::child(it, Role::Condition)?, target))
    };
    let (first, second) =
        parts(branch).zip(parts(next)).filter(|(a, b)| code_digest(a.0) == code_digest(b.0))?;
    let tests_its_own =
        |(condition, target): (Node<'_>, Node<'_>)| mentions(condition, target.text());
    let (wrong, right) = if tests_its_own(first) { (second, first) } else { (first, second) };
    (tests_its_own(right) && !tests_its_own(wrong)).then(|| {
        let explanation = say!(
            "`{tested}` is tested, and `{assigned}` is given the value",
            "判断的是 `{tested}`，赋值的却是 `{assigned}`",
            tested = right.1.text(),
            assigned = wrong.1.text()
        );
        Fault::new(wrong.0, explanation)
            .citing([right.0], say!("the same test appears here", "此处有相同的判断"))
    })
}

/// `b = find(); if (a != null) use(b.x)`, where `a` is of no use in the branch.
fn test_of_the_twin<'a>(file: &File<'_, 'a>, branch: Node<'a>) -> Option<Fault<'a>> {
    let (test, then) = branch.child(Role::Condition).zip(branch.child(Role::Then))?;
    let (tested, _) =
        null_comparison(test).filter(|(it, is_null)| !is_null && it.kind() == Kind::VariableRef)?;
    let is_read = |it: Node<'a>| it.kind() == Kind::VariableRef && !is_stored_into(it);
    if file.spelled(branch, tested.text()).any(|it| it != tested && is_read(it)) {
        return None;
    }
    let before = statements(branch.parent()?).take_while(|it| *it != branch).last()?;
    let (twin, _) = assignment(before)
        .filter(|(it, value)| it.text() != tested.text() && value.kind() == Kind::FunctionCall)?;
    let used = file.spelled(then, twin.text()).next().filter(|it| it.role() == Role::Object)?;
    let [_, only] = file.resolver.mentions_of(file.lookup(used, used.text())?)[..] else {
        return None;
    };
    let given = file
        .spelled(branch.parent()?, tested.text())
        .filter(|it| it.id() < before.id())
        .last()
        .and_then(value_given)?;
    (only == used && given.kind() != Kind::NullLiteral && !given.kind().is_call()).then(|| {
        let explanation = say!(
            "`{tested}` is tested for null, and `{twin}` is used",
            "判空的是 `{tested}`，使用的却是 `{twin}`",
            tested = tested.text(),
            twin = twin.text()
        );
        Fault::new(test, explanation).citing([used], used_here())
    })
}

/// A row's key, and the other names in it.
fn row(node: Node<'_>) -> Option<(String, Vec<Node<'_>>)> {
    let (key, rest) = match node.kind() {
        _ if node.subtree().len() > MAX_ROW_NODES => return None,
        Kind::Variant => (node.text(), node),
        Kind::Case if node.children_in(Role::Alternative).count() == 1 => {
            (node.child(Role::Alternative)?.text(), node.child(Role::Body)?)
        }
        Kind::Pair => (node.child(Role::Key)?.text(), node.child(Role::Value)?),
        _ => return None,
    };
    let is_cell = |it: &Node<'_>| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member)
            && !matches!(it.role(), Role::Object | Role::Callee | Role::Target)
    };
    Some((plain(key), rest.subtree().filter(is_cell).collect())).filter(|it| it.0.len() > 2)
}

/// In a table whose cells are named after their rows, a cell that repeats the one above.
fn repeated_cells<'a>(file: &File<'_, 'a>, table: Node<'a>) -> Vec<Fault<'a>> {
    if table.children().nth(MIN_ROWS).is_none() {
        return Vec::new();
    }
    let rows: Vec<_> = table
        .children()
        .filter_map(row)
        .filter_map(|(key, cells)| Some((key, *cells.last()?)))
        .collect();
    let is_named_after = |key: &str, cell: Node<'a>| {
        let name = plain(cell.text());
        name.contains(key) || name.len() > 2 && key.contains(&name)
    };
    let named: Vec<_> =
        rows.iter().filter(|(key, cell)| is_named_after(key, *cell)).map(|it| it.1).collect();
    if named.len() < MIN_ROWS {
        return Vec::new();
    }
    let is_repeated = |pair: &&[(String, Node<'a>)]| {
        pair[0].1.text() == pair[1].1.text() && !is_named_after(&pair[1].0, pair[1].1)
    };
    let is_constant = |name: &str| !name.contains(char::is_lowercase);
    let repeats: Vec<_> = rows.windows(2).filter(is_repeated).collect();
    // A slip is rare. In a table of aliases or groups, many rows share a value.
    if repeats.len() > MAX_SLIPS {
        return Vec::new();
    }
    let fault = |pair: &&[(String, Node<'a>)]| {
        let (key, cell) = (&pair[1].0, pair[1].1);
        let is_own = |it: &Node<'a>| {
            is_constant(it.text()) && plain(it.text()) == *key && !table.contains(*it)
        };
        let own = is_constant(cell.text())
            .then(|| file.all(Kind::VariableRef).chain(file.all(Kind::Bind)).find(is_own))
            .flatten();
        let is_alone = named.len() * 2 >= rows.len()
            && table.kind() == Kind::TypeDecl
            && is_named_after(&pair[0].0, pair[0].1);
        if own.is_none() && !is_alone {
            return None;
        }
        let (name, meant) = (cell.text(), hint(own.map(Node::text)));
        let explanation = say!(
            "`{name}` is repeated from the row above, where the other rows each have their own{meant}",
            "`{name}` 与上一行重复，而其他各行都有各自的值{meant:#}"
        );
        let note = say!("this row has its own", "此行有自己的值");
        Some(Fault::new(cell, explanation).citing(named.iter().copied(), note))
    };
    repeats.iter().filter_map(fault).collect()
}
