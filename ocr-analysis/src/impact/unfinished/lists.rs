//! A member that was added to all of some parallel lists but one.

use ocr_uast::sentence::say;
use ocr_uast::{BreakageKind, Kind, Node, Role};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Edited, Found};

/// Lists run parallel if they have so many members in common.
const MIN_COMMON: usize = 4;

/// A literal that a variable holds, with its members' names, less the start that they all share.
struct List<'a> {
    name: &'a str,
    members: Vec<(&'a str, Node<'a>)>,
}

impl<'a> List<'a> {
    fn of(literal: Node<'a>) -> Option<Self> {
        let holder = literal
            .parent()
            .filter(|_| literal.kind() == Kind::Collection && literal.role() == Role::Value)?;
        let name = holder
            .entry_name()
            .or(holder.child(Role::Pattern).or(holder.child(Role::Target)).map(Node::text))?;
        let members: Vec<_> = literal
            .children_in(Role::Element)
            .map(|it| (it.child(Role::Key).unwrap_or(it).text(), it))
            .collect();
        let first = members
            .first()
            .filter(|_| members.len() >= MIN_COMMON && members.iter().all(|it| !it.0.is_empty()))?
            .0;
        let prefix = first
            .find('_')
            .map(|at| &first[..=at])
            .filter(|prefix| members.iter().all(|it| it.0.starts_with(prefix)));
        let members = members
            .into_iter()
            .map(|(text, node)| (&text[prefix.map_or(0, str::len)..], node))
            .collect();
        Some(List { name, members })
    }

    fn names(&self) -> FxHashSet<&'a str> {
        self.members.iter().map(|it| it.0).collect()
    }
}

pub(super) fn unlisted<'a>(file: &Edited<'_, 'a>) -> Found<'a> {
    let mut old: FxHashMap<_, Vec<_>> = FxHashMap::default();
    file.old
        .subtree()
        .filter_map(List::of)
        .for_each(|it| old.entry(it.name).or_default().push(it.names()));
    // Only a name that one list has tells which list is which.
    let paired = file
        .new
        .subtree()
        .filter_map(List::of)
        .filter_map(|it| Some((old.get(it.name).filter(|it| it.len() == 1)?.first()?, it)));
    let lists: Vec<_> = paired.collect();
    let mut gainers: FxHashMap<&str, Vec<(usize, usize)>> = FxHashMap::default();
    for (number, (before, list)) in lists.iter().enumerate() {
        for (at, (name, _)) in
            list.members.iter().enumerate().filter(|(_, it)| !before.contains(it.0))
        {
            gainers.entry(name).or_default().push((number, at));
        }
    }
    let left_out = |(name, gained): (&&str, &Vec<(usize, usize)>)| {
        let &[(first, at), _, ..] = &gained[..] else { return None };
        let common: Vec<_> = lists[first]
            .0
            .iter()
            .filter(|it| gained.iter().all(|(other, _)| lists[*other].0.contains(*it)))
            .collect();
        let is_parallel = |before: &FxHashSet<&str>| {
            before.len() <= 2 * common.len()
                && common.iter().filter(|it| !before.contains(**it)).count() * 10 <= common.len()
        };
        let lacking: Vec<_> = lists
            .iter()
            .filter(|(before, list)| {
                common.len() >= MIN_COMMON && is_parallel(before) && !list.names().contains(name)
            })
            .collect();
        let [(_, list)] = lacking[..] else { return None };
        let (example, before) = (&lists[first].1, lists[first].1.members[at.saturating_sub(1)].0);
        let place = list.members.iter().find(|it| it.0 == before).or(list.members.last())?.1;
        let explanation = say!(
            "`{list}` lacks the member that `{example}` and {more} more of its kind have gained",
            "`{list}` 缺少 `{example}` 及另外 {more} 个同类列表都新增了的成员",
            list = list.name,
            example = example.name,
            more = gained.len() - 1
        );
        let mut breakage =
            file.breakage(BreakageKind::Unlisted, explanation, example.members[at].1);
        breakage.is_guess = true;
        Some((place, breakage))
    };
    let mut found: Found<'a> = gainers.iter().filter_map(left_out).collect();
    found.sort_by_key(|(node, it)| (node.id(), it.line));
    found
}
