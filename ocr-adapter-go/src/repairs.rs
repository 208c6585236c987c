//! Valid Go that the grammar rejects.

use ocr_uast::lower::Repair;

pub(crate) const ROUNDS: &[&[Repair]] = &[&[
    // `new(expr)`: without its name, the argument parses as an expression in parentheses.
    Repair::blank(
        r#"(?x)
        # Neither a function of that name, nor a type with brackets in it.
        \bfunc\s*(?:\([^()]*\)\s*)?new\(
        | [^.\w]new\(\s*(?:[*\w]*\[[^\[\]]*\])*\**(?:struct|interface|func|(?:<-\s*)?chan)\b
        | [^.\w](new)\(\s*(?:
            ["'`\d&!^+(.-] | <-
            | (?:[*\w.]|\[[^\[\]]*\])*(?:
                \w\s*[-+*/%|&^<>=!({] | \w\.\w+\. | \.\( | \w\[["\d] | \][.({] | \]\s+[-+*/%|&^<>=!]
            )
        )"#,
    ),
    // A method's own type parameters.
    Repair::blank(r"(?m)^func\s*\([^()]*\)\s*\w+(\[(?:[^\[\]]|\[[^\[\]]*\])*\])\("),
]];
