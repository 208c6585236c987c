//! Two locks that one file takes in both orders.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashMap;

use super::operations::{Locks, is_lock};
use crate::checks::file::File;

pub(in crate::checks) fn inverted<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let locks = Locks::new(file);
    let calls = locks
        .operations
        .iter()
        .filter(|it| !it.is_release)
        .filter_map(|it| Some((it.call.receiver()?, it.call)));
    let blocks = file.all(Kind::With).flat_map(|block| {
        block.children_in(Role::Resource).filter(move |it| is_lock(file, block, *it))
    });
    let mut orders: FxHashMap<(String, String), Vec<Node<'a>>> = FxHashMap::default();
    // Only the object's own locks are the same in two functions.
    for (lock, taken) in calls
        .chain(blocks.map(|it| (it, it)))
        .filter(|it| file.place(it.0).is_some_and(|it| it.root.is_none()))
    {
        let inner = lock.spelling().trim_start_matches("this.").to_owned();
        let is_same_call = |it: Node<'a>| {
            it == taken
                || it.enclosing(Kind::Function).or(Some(it)) == taken.enclosing(Kind::Function)
                || Some(it) == taken.enclosing(Kind::Function)
        };
        let held = locks.held_at(file, taken);
        for (outer, _) in
            held.iter().filter(|it| is_same_call(it.1) && held.iter().all(|it| it.0 != inner))
        {
            orders.entry((outer.clone(), inner.clone())).or_default().push(taken);
        }
    }
    let mut faults = Vec::new();
    for ((outer, inner), places) in &orders {
        let class = |it: &Node<'a>| it.enclosing(Kind::TypeDecl);
        let reverse = orders
            .get(&(inner.clone(), outer.clone()))
            .filter(|it| class(&it[0]) == class(&places[0]));
        // The rarer order is the wrong one, or else the later.
        if let Some(others) =
            reverse.filter(|it| (it.len(), places[0].id()) > (places.len(), it[0].id()))
        {
            let explanation = say!(
                "`{inner}` is taken while `{outer}` is held, and elsewhere they are taken in the other order",
                "持有 `{outer}` 时获取了 `{inner}`，而别处以相反的顺序获取这两个锁"
            );
            faults.extend(places.iter().map(|it| {
                Fault::new(*it, explanation.clone()).citing(
                    others.iter().copied(),
                    say!("they are taken in the other order here", "此处以相反的顺序获取"),
                )
            }));
        }
    }
    faults
}
