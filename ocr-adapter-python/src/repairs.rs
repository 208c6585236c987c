//! Valid Python that the grammar rejects.

use std::ops::Range;

use ocr_uast::lower::Repair;

pub(crate) const ROUNDS: &[&[Repair]] = &[&[
    Repair::blank_ranges(breaks_before_dedented_lines),
    // Type parameters, from the first default on.
    Repair::blank(
        r"(?m)^\s*(?:async\s+)?(?:def|class|type)\s+\w+\[(?:[^\[\]=]|\[[^\[\]]*\])*(=(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])+)\]",
    ),
    // A literal that is spread into a tuple without parentheses.
    Repair::blank(r#"(?:[=,]|\b(?:return|yield|in))\s*(\*)[\[({"']"#)
        .only_in("expression_list assignment return_statement yield for_statement"),
    Repair::replace(r"(?m)^(lazy\s+import)\s", "import"),
    Repair::replace(r"(?m)^(lazy\s+from)\s", "from"),
]];

/// Inside brackets indentation means nothing, but the grammar ends a block at a line with less of
/// it. Each range runs from the last token before such a line to the line's first.
fn breaks_before_dedented_lines(source: &str) -> Vec<Range<usize>> {
    let text = source.as_bytes();
    let mut breaks = Vec::new();
    let (mut at, mut depth, mut token_end) = (0, 0_usize, 0);
    let mut statement_indent = 0;
    // The least indentation of the lines that began since the last token.
    let mut least_indent = Some(indentation(text));
    while let Some(&byte) = text.get(at) {
        match byte {
            b'\n' => {
                at += 1;
                let indent = indentation(&text[at..]);
                least_indent = Some(match least_indent {
                    Some(least) if depth > 0 => least.min(indent),
                    _ => indent,
                });
            }
            b'#' => at += text[at..].iter().take_while(|it| **it != b'\n').count(),
            b'\\' => at += if text[at..].starts_with(b"\\\r\n") { 3 } else { 2 },
            _ if byte.is_ascii_whitespace() => at += 1,
            _ => {
                match least_indent.take() {
                    Some(indent) if depth == 0 => statement_indent = indent,
                    Some(indent) if indent < statement_indent => breaks.push(token_end..at),
                    _ => {}
                }
                match byte {
                    b'(' | b'[' | b'{' => depth += 1,
                    b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                    _ => {}
                }
                at += if matches!(byte, b'"' | b'\'') { string_length(&text[at..]) } else { 1 };
                token_end = at;
            }
        }
    }
    // After a bracket that is never closed, joining lines would only hide the functions below.
    if depth == 0 { breaks } else { Vec::new() }
}

/// As the grammar counts it.
fn indentation(line: &[u8]) -> usize {
    let widths = line.iter().map_while(|byte| match byte {
        b' ' => Some(1),
        b'\t' => Some(8),
        _ => None,
    });
    widths.sum()
}

/// The length of the string that `text` starts with, from its opening quote.
fn string_length(text: &[u8]) -> usize {
    let quote = &text[..if text.starts_with(&[text[0]; 3]) { 3 } else { 1 }];
    let mut at = quote.len();
    while at < text.len() && !text[at..].starts_with(quote) {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    (at + quote.len()).min(text.len())
}
