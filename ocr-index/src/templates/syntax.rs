//! Finds what a template writes with escaping switched off, in the syntax of the usual engines.

use std::sync::LazyLock;

use ocr_uast::Span;
use regex::Regex;

/// A variable, and fields of it.
const NAME: &str = r"(?<name>[A-Za-z_]\w*(?:\.\w+)*)";
/// These filters make no text safe.
const FILTERS: &str =
    r"(?:\s*\|\s*(?:default|upper|lower|title|trim|truncate\w*|capitalize)\b[^|}]*)*";

fn compile(patterns: &[&str]) -> Vec<Regex> {
    let spelled = patterns.iter().map(|it| it.replace("FILTERS", FILTERS).replace("NAME", NAME));
    spelled.filter_map(|it| Regex::new(&it).ok()).collect()
}

static UNESCAPED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    compile(&[
        // Jinja, Django, Nunjucks, Tera and Pebble.
        r"\{\{-?\s*NAMEFILTERS\s*\|\s*(?:safe|raw)\s*-?\}\}",
        // Handlebars and Mustache.
        r"\{\{[{&]\s*NAME\s*\}\}\}?",
        // EJS, Pug and Thymeleaf.
        r"<%-\s*(?:locals\.)?NAME\s*-?%>",
        r"!\{NAME\}",
        r#"(?:th:utext="|\[\()\$\{NAME\}"#,
        // Go's templates escape all but what a function gives the type of HTML.
        r"\{\{-?\s*(?:safe\w*|raw|unescaped?|no[eE]scape|[sS]tr2html)\s+\$?\.NAME\s*-?\}\}",
        r"\{\{-?\s*\$?\.NAME\s*\|\s*(?:safe\w*|raw|unescaped?|no[eE]scape|[sS]tr2html)\s*-?\}\}",
    ])
});
static UNESCAPED_BLOCK: LazyLock<Vec<Regex>> =
    LazyLock::new(|| compile(&[r"(?s)\{%-?\s*autoescape\s+(?i:off|false).*?endautoescape"]));
static OUTPUT: LazyLock<Vec<Regex>> =
    LazyLock::new(|| compile(&[r"\{\{-?\s*NAMEFILTERS\s*-?\}\}"]));
/// JSP and FreeMarker's `.ftl` escape nothing. What a tag such as `<c:out>` is given is its own business.
static RAW_OUTPUT: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    compile(&[
        r#"(?s)<%--.*?--%>|<#--.*?-->|<\w+:\w+(?:[^>"']|"[^"]*"|'[^']*')*>|\$\{\s*NAME\s*\}"#,
    ])
});
static LOOP: LazyLock<Vec<Regex>> =
    LazyLock::new(|| compile(&[r"\{%-?\s*for\s+(?<item>\w+)\s+in\s+NAME"]));
static COMMENT: LazyLock<Vec<Regex>> =
    LazyLock::new(|| compile(&[r"(?s)\{#.*?#\}|\{\{!--.*?--\}\}|\{%\s*comment\b.*?endcomment"]));
static INCLUDE: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    compile(&[r#"(?:\{%-?\s*(?:include|extends)\s+|\binclude\(\s*)["'](?<path>[\w./-]+)["']"#])
});

/// Each name with its place. A loop's item goes by the name of its list.
pub(super) fn unescaped<'t>(path: &str, text: &'t str) -> Vec<(&'t str, Span)> {
    let found = |patterns: &'static [Regex]| patterns.iter().flat_map(|it| it.captures_iter(text));
    let ranges = |patterns| Vec::from_iter(found(patterns).map(|it| it.get_match().range()));
    let (blocks, comments) = (ranges(&UNESCAPED_BLOCK), ranges(&COMMENT));
    let in_blocks = found(&OUTPUT)
        .filter(|it| blocks.iter().any(|block| block.contains(&it.get_match().start())));
    let escapes = || ["<#escape", "output_format", "<#autoesc"].iter().any(|it| text.contains(it));
    let is_raw = path.ends_with(".jsp") || path.ends_with(".ftl") && !escapes();
    let raw = is_raw.then(|| found(&RAW_OUTPUT)).into_iter().flatten();
    let outputs = found(&UNESCAPED).chain(in_blocks).chain(raw).filter_map(|output| {
        let (whole, name) = (output.get_match(), output.name("name")?.as_str());
        let looped =
            found(&LOOP).filter(|it| it.get_match().start() < whole.start() && it["item"] == *name);
        let list = looped.last().and_then(|it| it.name("name"));
        let is_comment = comments.iter().any(|it| it.contains(&whole.start()));
        (!is_comment).then(|| (list.map_or(name, |it| it.as_str()), whole.range().into()))
    });
    outputs.collect()
}

/// The templates that see this one's variables.
pub(super) fn included(text: &str) -> impl Iterator<Item = &str> {
    INCLUDE
        .iter()
        .flat_map(|it| it.captures_iter(text))
        .filter_map(|it| Some(it.name("path")?.as_str()))
}
