//! Compares pieces of code, whatever their formatting.

use ocr_analysis::syntax::is_bytes;
use ocr_uast::{Kind, Node};

/// Whether two nodes spell the same thing.
pub(crate) fn same_code(a: Node<'_>, b: Node<'_>) -> bool {
    let same_node = |(x, y): (Node<'_>, Node<'_>)| {
        (x.kind(), x.form(), x.text(), x.subtree().len())
            == (y.kind(), y.form(), y.text(), y.subtree().len())
            && is_bytes(x) == is_bytes(y)
            && (x == a || x.role() == y.role())
    };
    a.subtree().zip(b.subtree()).all(same_node)
}

/// Whether evaluating a node twice must give the same value, with no effect.
pub(crate) fn is_pure(node: Node<'_>) -> bool {
    node.subtree().all(|part| match part.kind() {
        Kind::VariableRef
        | Kind::SelfRef
        | Kind::Member
        | Kind::Index
        | Kind::Is
        | Kind::TypeRef
        | Kind::Cast => true,
        Kind::Binary | Kind::Unary => !matches!(part.text(), "<-" | "delete"),
        kind => kind.is_literal(),
    })
}

/// Splits `hashPassword` and `HASH_PASSWORD` alike into `hash_password`.
pub(crate) fn snake_case(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let mut words = String::with_capacity(name.len() + 4);
    for (at, &character) in characters.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| characters[at]);
        let ends_acronym = before.is_some_and(char::is_uppercase)
            && characters.get(at + 1).is_some_and(|it| it.is_lowercase());
        if character.is_uppercase()
            && (ends_acronym || before.is_some_and(|it| it.is_lowercase() || it.is_numeric()))
        {
            words.push('_');
        }
        words.push(if character.is_alphanumeric() { character.to_ascii_lowercase() } else { '_' });
    }
    words.trim_matches('_').to_owned()
}
