//! What Rust's own maps and strings cost.

use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};

pub(crate) const IS_LOCKED_MAP: ConstraintFn =
    ConstraintFn::new("is_locked_map", &[], is_locked_map);

/// `+` and `+=` reuse a `String`'s buffer, and `format!` makes a new one.
pub(crate) const APPENDS_IN_PLACE: ConstraintFn =
    ConstraintFn::new("appends_in_place", &[], |query| {
        query
            .node
            .child(Role::Value)
            .is_none_or(|it| it.kind() != Kind::MacroCall || query.node.text() != "=")
    });

/// How many guards, clones and aliases a map is followed through.
const MAX_STEPS: usize = 12;
const LOCKS: [&str; 2] = ["Mutex", "RwLock"];
const MAPS: [&str; 3] = ["HashMap", "BTreeMap", "FxHashMap"];

/// Whether a value is, or is a guard of, a map that one lock protects as a whole.
fn is_locked_map<'a>(query: &Query<'_, 'a>) -> bool {
    let step = |node: &Node<'a>| match node.kind() {
        Kind::VariableRef | Kind::Member | Kind::TypeRef => {
            let declaration = query.semantics.declaration(*node);
            let holder = declaration
                .and_then(|it| if it.kind() == Kind::Bind { it.parent() } else { Some(it) });
            holder.or(node.child(Role::TypeArgument))
        }
        Kind::FunctionCall => match node.callee()?.text() {
            "new" | "clone" => node.child(Role::Argument).or(node.receiver()),
            "lock" | "write" | "unwrap" | "expect" => node.receiver(),
            _ => None,
        },
        _ => node.child(Role::Type).or(node.child(Role::Value)),
    };
    std::iter::successors(Some(query.node), step).take(MAX_STEPS).any(wraps_map)
}

/// `Mutex<HashMap<…>>` or `Mutex::new(HashMap::new())`.
fn wraps_map(node: Node<'_>) -> bool {
    let is_one_of = |it: Node<'_>, names: &[&str]| {
        let written = it.receiver().unwrap_or(it).text();
        written.rsplit('.').next().is_some_and(|it| names.contains(&it))
    };
    let inner = node.child(Role::TypeArgument).or(node.child(Role::Argument));
    is_one_of(node, &LOCKS) && inner.is_some_and(|it| is_one_of(it, &MAPS))
}
