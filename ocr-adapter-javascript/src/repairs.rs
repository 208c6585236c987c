//! Valid JavaScript and TypeScript that the grammars reject.

use std::ops::Range;

use ocr_uast::lower::Repair;

/// Bounds the search for the start of one list of type arguments.
const MAX_TYPE_ARGUMENT_BYTES: usize = 4096;

pub(crate) const ROUNDS: &[&[Repair]] = &[COMMON, RARE];

const COMMON: &[Repair] = &[
    Repair::blank_ranges(type_arguments_of_tags).only_in("call_expression"),
    // Variance marks on type parameters.
    Repair::blank(r"(?m)(?:[<,]|^|\*/)\s*((?:in\s+out|in|out)\s+)[A-Z_$]")
        .only_in("type_parameters"),
    Repair::blank(r"\bexport\s+(type)\s*\*"),
    // The type parameters of an overload that follows another with no semicolon between.
    Repair::blank(r"(?m)^\s*(<[^()]*>)\(").only_in("interface_body object_type"),
    // The module of a type that is imported in place.
    Repair::blank(r#"(\bimport\(["'][^"'\n]*["']\)\.)[A-Z]"#),
    Repair::replace(r#"\btypeof\s+(import\(\s*["'][^"'\n]*["']\s*\))\s*>"#, "______"),
    // An attribute in markup that is named like an operator.
    Repair::replace(r#"\s(i)n(?:stanceof)?=[{"']"#, "_"),
];

const RARE: &[Repair] = &[
    // In markup, a `&` that starts no character reference. Wherever it is an operator, `|` is too.
    Repair::replace(r"(&)(?:#?[[:alnum:]]*[^;#[:alnum:]]|#?;)", "|")
        .only_in("jsx_text string_fragment"),
    Repair::blank(r#"\b(?:from|import)\s*["'][^"'\n]*["'][ \t]*((?:assert|with)\s*\{[^{}]*\})"#),
    Repair::blank(r"\bimport\s+(defer)\s*\*"),
    Repair::blank(r"\b(export)\s+import\s+[\w$]+\s*=\s*require\b"),
    Repair::blank(r"(?m)(?:^|[{;])\s*(global)\s*\{").only_in("statement_block"),
    // The signature of a function without a name.
    Repair::replace(
        r"\bexport\s+default\s+function\s*(?:<[^()]*>)?\([^{};]*\)(\s*:[^{};\n]+;)",
        "{}",
    ),
    Repair::replace(r"\bfor\s*(?:await\s*)?\(\s*((?:await\s+)?using)\s+[\w$]+\s+of\b", "const"),
    // Modifiers of a member that the grammar takes only in another order, or not at all.
    Repair::blank(r"\b(accessor)[ \t]+[#\w$\[]")
        .only_in("class_body field_definition public_field_definition"),
    Repair::blank(r"\babstract\s+(override)\s+[#\w$\[]"),
    Repair::blank(r"\b(?:static|readonly)\s+(declare)\s+[#\w$\[]"),
    Repair::blank(r"\b(static)\s+(?:readonly\s+)?\[[\w$]+\s*:"),
    // Names that are keywords only in other places.
    Repair::replace(
        r"\b(abstract|accessor|asserts|infer|keyof|readonly|unique|using)(?:\s*[.,;:)=>\]}?]|\s+[-+*/<&|]+\s|!)",
        "________",
    ),
    Repair::replace(r"\b(accessor|using)\(", "________"),
    Repair::replace(
        r"[\[(,]\s*(any|boolean|never|number|object|string|symbol|unknown)(?:\??\s*:|\s*\)\s*=>)",
        "_______",
    ),
    // A line that starts like the operator `in`, after one without a semicolon.
    Repair::replace(r"(?m)^\s*(i)n(?:stanceof)?(?:[_$\d]|\??\s*:)", "_"),
];

/// The `<…>` of each ``tag<…>`text` ``.
fn type_arguments_of_tags(source: &str) -> Vec<Range<usize>> {
    let text = source.as_bytes();
    let ends = source.match_indices(">`").map(|(at, _)| at + 1);
    let ranges = ends.filter_map(|end| Some(opening_angle(&text[..end])?..end));
    let follows_tag = |range: &Range<usize>| {
        text[..range.start]
            .last()
            .is_some_and(|it| it.is_ascii_alphanumeric() || b"_$)".contains(it))
    };
    // Markup in a template may look the same, and its closing tags most often.
    ranges.filter(|it| follows_tag(it) && text[it.start + 1] != b'/').collect()
}

/// Where the `<` stands that the last byte of `text` closes.
fn opening_angle(text: &[u8]) -> Option<usize> {
    let (mut angles, mut brackets) = (0_usize, 0_usize);
    for at in (1..text.len()).rev().take(MAX_TYPE_ARGUMENT_BYTES) {
        match text[at] {
            b')' | b']' | b'}' => brackets += 1,
            b'(' | b'[' | b'{' => brackets = brackets.checked_sub(1)?,
            // Members have comments, which may hold anything.
            _ if brackets > 0 => {}
            b'>' if text[at - 1] != b'=' => angles += 1,
            b'<' if angles == 1 => return Some(at),
            b'<' => angles = angles.checked_sub(1)?,
            b'`' | b';' => return None,
            _ => {}
        }
    }
    None
}
