//! Valid Rust that the grammar rejects.

use ocr_uast::lower::Repair;

pub(crate) const ROUNDS: &[&[Repair]] = &[COMMON, RARE];

const COMMON: &[Repair] = &[
    // A macro that is named like a primitive type or a later keyword.
    Repair::replace(r"\b(str|bool|char|try|[iuf](?:8|16|32|64|128|size))![(\[{]", "_____"),
    // Items of an `extern` block.
    Repair::blank(r"\b(safe)\s+(?:fn|static)\b"),
    Repair::blank(r"\b(unsafe)\s+static\b"),
    Repair::blank(r"\b(pub(?:\([^()]*\))?)\s+type\s+\w+\s*;"),
    // A parameter's attributes, but for the last.
    Repair::blank(
        r"[(,]\s*((?:#\[[^\[\]]*\]\s*)+)#\[[^\[\]]*\]\s*(?:(?:mut\s+)?\w+|\w*\([^()]*\))\s*:",
    )
    .only_in("parameters"),
];

const RARE: &[Repair] = &[
    Repair::blank(r"[{(,=|]\s*((?:#\[(?:[^\[\]]|\[[^\[\]]*\])*\]\s*)+)").only_in(
        "struct_pattern tuple_expression field_initializer_list let_declaration closure_parameters",
    ),
    // Tokens that only macros take.
    Repair::blank(r"(~|\$\$)")
        .only_in("token_tree token_tree_pattern token_repetition token_repetition_pattern"),
    Repair::blank(r"\$\w+:expr(_2021)\b"),
    // The rest of a struct that is assigned to.
    Repair::blank(r"[{,]\s*(\.\.)\s*\}\s*=[^=>]").only_in("field_initializer_list"),
    // Type arguments in a struct's pattern.
    Repair::blank(r"\w(::<[^{};]*>)\s*\{").only_in("struct_pattern"),
    // Bounds that start with a lifetime or end in a `+`.
    Repair::blank(r"\b(?:dyn|impl)\s+('\w+\s*\+)"),
    Repair::blank(r"[\w>]\s*(\+)\s*>").only_in("type_arguments type_parameters"),
    Repair::blank(r"[<,]\s*(-)\d+\s*[,>]").only_in("type_arguments"),
];
