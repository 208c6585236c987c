//! Ties the names of types and fields to those of tables and columns, across naming conventions.

use ocr_analysis::syntax::{plain, words};

/// What a type's name may end in, beyond its table's.
const TYPE_ENDINGS: [&str; 8] = ["Entity", "Model", "Record", "Row", "Table", "Schema", "DO", "PO"];

/// A plain name without the endings that its plural may change.
pub(super) fn stem(name: &str) -> String {
    plain(name).trim_end_matches(['s', 'e', 'i', 'y']).to_owned()
}

pub(super) fn type_stem(name: &str) -> String {
    stem(
        TYPE_ENDINGS
            .iter()
            .find_map(|it| name.strip_suffix(it))
            .filter(|it| !it.is_empty())
            .unwrap_or(name),
    )
}

/// A table's name may start with one word more, as Django's `shop_order` does.
pub(super) fn is_table(table: &str, wanted_stem: &str) -> bool {
    let rest = || String::from_iter(words(table).skip(1));
    !wanted_stem.is_empty()
        && (stem(table) == wanted_stem
            || type_stem(table) == wanted_stem
            || stem(&rest()) == wanted_stem)
}

/// A reference is stored under its field's name and `id`.
pub(super) fn is_column(column: &str, field: &str) -> bool {
    let (column, field) = (plain(column), plain(field));
    column == field || column.strip_suffix("id") == Some(&field)
}

/// The ways in which code may spell a column: `due_date`, `dueDate` and `DueDate`.
pub(super) fn spellings(column: &str) -> Vec<String> {
    let lower = Vec::from_iter(words(column).map(str::to_lowercase));
    let capital = |word: &String| {
        let mut letters = word.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
    };
    let camel = lower.iter().take(1).cloned().chain(lower.iter().skip(1).map(capital)).collect();
    let mut all =
        vec![column.to_owned(), lower.join("_"), camel, lower.iter().map(capital).collect()];
    all.sort_unstable();
    all.dedup();
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_finds_its_table_whatever_the_convention() {
        for (table, class) in [
            ("categories", "Category"),
            ("tc_addresses", "Address"),
            ("shop_orderline", "OrderLine"),
            ("api_keys", "ApiKeyEntity"),
            ("Notes", "Note"),
        ] {
            assert!(is_table(table, &type_stem(class)), "{table}");
        }
        assert!(
            !is_table("tc_group_user", &type_stem("User"))
                && !is_table("abusers", &type_stem("User"))
        );
    }
}
