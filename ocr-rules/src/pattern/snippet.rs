//! Turns code with metavariables into a pattern, by lowering it as any other code is.

use std::sync::LazyLock;

use ocr_analysis::Language;
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Constant, Form, Kind, Node, Role, Tree};
use regex::Regex;

use super::matcher::{keywords, statements};
use super::{Compiler, Condition, Field, Item, Pattern, Relation, Text};

const MAX_BYTES: usize = 4096;
const MAX_DEPTH: usize = 48;
/// The names that stand for `$X` and for `...` while the snippet is parsed.
const ONE: &str = "ocr_one_";
const MANY: &str = "ocr_many_";

static HOLES: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"\$(\.\.\.)?([A-Z_][A-Z0-9_]*)\b|\.\.\.").ok());
static LOWER_CASE_HOLES: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#""[^"]*"|'[^']*'|`[^`]*`|\B\$([a-z]\w*)"#).ok());

impl Compiler<'_> {
    /// A variant for each language that can parse it.
    pub(crate) fn snippet(&mut self, code: &str) -> Result<Pattern, String> {
        let code = code.trim();
        if code.len() > MAX_BYTES {
            return Err(format!("a snippet may have at most {MAX_BYTES} bytes"));
        }
        if code.contains("$$$") {
            return Err(
                "write any number of nodes as `...`, or as `$...NAME` to capture them".to_owned()
            );
        }
        let mut variants = Vec::new();
        for language in self.languages.clone() {
            // Among members, no name can stand for `...`. It is left out, and then any members match.
            let has_no_block: fn(&Node<'_>) -> bool =
                |it| it.subtree().all(|it| it.kind() != Kind::Block);
            let any: fn(&Node<'_>) -> bool = |_| true;
            let mut spellings =
                [(Some(";"), any), (Some(""), any), (None, has_no_block)].into_iter();
            let Some((tree, roots)) = spellings
                .find_map(|(end, fit)| parse_in_frame(language, &with_names(code, end), fit))
            else {
                continue;
            };
            let roots: Vec<_> = roots.into_iter().map(|it| tree.node(it)).collect();
            if roots.iter().flat_map(|it| it.subtree()).any(|it| it.ancestors().count() > MAX_DEPTH)
            {
                return Err(format!("a snippet may nest at most {MAX_DEPTH} deep"));
            }
            variants.push((language.name(), self.whole(&roots)));
        }
        // `$http` is a name where the language allows it. `$x` hardly ever is.
        let is_slip = |name: &&str| name.len() == 1 || variants.len() < self.languages.len();
        if let Some(name) = lower_case_holes(code).find(is_slip) {
            return Err(format!(
                "write `${name}` in capitals, as `${}`, to match any code",
                name.to_uppercase()
            ));
        }
        if variants.is_empty() {
            let names: Vec<_> = self.languages.iter().map(|it| it.name()).collect();
            return Err(format!("this snippet does not parse as {}", names.join(" or ")));
        }
        Ok(Pattern::Variants(variants))
    }

    /// Several statements match where they follow each other. The first is the matched node.
    fn whole(&mut self, roots: &[Node<'_>]) -> Pattern {
        let mut roots = roots.iter().skip_while(|it| hole(**it, MANY).is_some());
        let first = match roots.next() {
            Some(&it) if it.kind().is_literal() => self.shape(it),
            Some(&it) => self.node(it),
            None => Pattern::Any,
        };
        let mut later: Vec<Item> = roots.map(|it| self.item(*it)).collect();
        if later.is_empty() {
            return first;
        }
        later.push(Item::Rest(None));
        Pattern::Where(Box::new(first), Condition::FollowedBy(later))
    }

    fn item(&mut self, node: Node<'_>) -> Item {
        match hole(node, MANY) {
            Some("" | "_") => Item::Rest(None),
            Some(name) => Item::Rest(Some(self.slot(name))),
            None => Item::One(self.node(node)),
        }
    }

    fn node(&mut self, node: Node<'_>) -> Pattern {
        match (hole(node, ONE).or(hole(node, MANY)), literal_value(node)) {
            (Some("" | "_"), _) => Pattern::Any,
            (Some(name), _) => Pattern::Capture(Box::new(Pattern::Any), self.slot(name)),
            (None, Some(value)) => {
                Pattern::Either(vec![self.shape(node), Pattern::Constant(value)])
            }
            (None, None) => self.shape(node),
        }
    }

    fn shape(&mut self, node: Node<'_>) -> Pattern {
        if node.text() == MANY
            && node.kind() == Kind::StringLiteral
            && node.source().starts_with(['f', '`'])
        {
            return Pattern::Node(Kind::Template, Vec::new());
        }
        let mut fields = Vec::new();
        if matches!(node.kind(), Kind::VarDecl | Kind::Unary) && !node.text().starts_with('!') {
            fields.push(Field::Keywords(keywords(node)));
        }
        match (node.text().strip_prefix(ONE).filter(|it| is_name(it)), node.text()) {
            (Some("_"), _) | (_, MANY) => {}
            (Some(name), _) => fields.push(Field::Name(self.slot(name))),
            // The absent value has another name in each language.
            _ if node.kind().text_field().is_none() || node.kind() == Kind::NullLiteral => {}
            (None, text) => fields.push(Field::Text(vec![Text::Exact(as_written(text))])),
        }
        // Whether a function is a method depends on the frame that it was parsed in.
        if node.form() == Form::Lambda
            || !matches!(node.kind(), Kind::Function | Kind::StringLiteral | Kind::VarDecl)
        {
            fields.push(Field::Form(vec![node.form()]));
        }
        let modifiers = node.modifiers().names().zip(node.modifiers());
        let is_written = |name: &str| {
            name == "optional" || node.source().split_whitespace().any(|it| it == name)
        };
        fields.extend(
            modifiers.filter(|(name, _)| is_written(name)).map(|(_, it)| Field::Modifier(it)),
        );
        let by_name = node.callee().filter(|it| node.kind().is_call() && is_dotted_name(*it));
        if let Some(callee) = by_name {
            fields.push(Field::Callee(vec![Text::Exact(callee.spelling())]));
            if callee.kind() == Kind::VariableRef && node.kind() != Kind::MacroCall {
                let is_method = Condition::Related(
                    Relation::Is,
                    Box::new(Pattern::Node(Kind::Member, Vec::new())),
                );
                fields.push(Field::Child(
                    callee.role(),
                    Pattern::anything_where(Condition::Not(Box::new(is_method))),
                ));
            }
        }
        for &role in node.kind().roles() {
            let children: Vec<_> = node.children_in(role).collect();
            match role {
                _ if by_name.is_some_and(|it| it.role() == role) => {}
                Role::Item => fields
                    .push(Field::Statements(statements(node).map(|it| self.item(it)).collect())),
                Role::Tail => {}
                Role::Argument | Role::Element | Role::Parameter => {
                    self.list(role, &children, &mut fields)
                }
                // An import that gives no other name matches under any.
                Role::Pattern
                    if node.kind() == Kind::Import
                        && !node.tree().source().contains(ONE)
                        && !node.tree().source().contains(" as ") => {}
                Role::Caught if children.is_empty() && node.child(Role::Pattern).is_none() => {
                    fields.push(Field::Sequence(role, Vec::new()))
                }
                Role::Annotation | Role::Catch | Role::Caught => {
                    fields.extend(children.iter().map(|it| Field::Child(role, self.node(*it))));
                    fields.push(Field::Unspoken(role, children.len()));
                }
                // What the snippet leaves out, such as a type or an `else`, may be there or not.
                _ if children.is_empty() => fields.push(Field::Unspoken(role, 0)),
                _ => fields.push(Field::Sequence(
                    role,
                    children.iter().map(|it| self.item(*it)).collect(),
                )),
            }
        }
        Pattern::Node(node.kind(), fields)
    }

    /// Named arguments and entries match in any order, unless the rest is captured for a fix.
    fn list(&mut self, role: Role, children: &[Node<'_>], fields: &mut Vec<Field>) {
        let rests: Vec<_> = children.iter().filter_map(|it| hole(*it, MANY)).collect();
        let is_unordered = rests.iter().all(|name| name.is_empty());
        let (mut items, mut named) = (Vec::new(), Vec::new());
        for &child in children {
            if is_unordered && child.entry_name().is_some() && hole(child, MANY).is_none() {
                named.push(Field::Child(role, self.node(child)));
                items.push(if rests.is_empty() {
                    Item::One(Pattern::Any)
                } else {
                    Item::Rest(None)
                });
            } else {
                items.push(self.item(child));
            }
        }
        items.dedup_by(|a, b| matches!((a, b), (Item::Rest(None), Item::Rest(None))));
        fields.push(Field::Sequence(role, items));
        fields.extend(named);
    }
}

/// Lowers a piece of code, and gives the outermost nodes that are its own. They must all `fit`.
pub(crate) fn parse_in_frame(
    language: &Language,
    code: &str,
    fit: fn(&Node<'_>) -> bool,
) -> Option<(Tree, Vec<ocr_uast::NodeId>)> {
    let adapter = language.adapter();
    let dialects =
        adapter.languages().iter().map(|it| format!("snippet.{}", adapter.extension_for(it)));
    let mut attempts =
        dialects.flat_map(|path| adapter.snippet_frames().iter().map(move |it| (path.clone(), it)));
    attempts.find_map(|(path, (before, after))| {
        let tree = adapter
            .lower(&path, format!("{before}{code}{after}").into(), &ParseLimits::default())
            .ok()?;
        let own = before.len() as u32..(before.len() + code.len()) as u32;
        let is_own = |it: Node<'_>| {
            it.kind() != Kind::File
                && own.contains(&it.span().start)
                && it.span().end <= own.end + 1
        };
        let roots = tree.nodes().filter(|it| is_own(*it) && !it.parent().is_some_and(is_own));
        let roots: Vec<_> = roots.map(|it| fit(&it).then(|| it.id())).collect::<Option<_>>()?;
        (tree.syntax_error().is_none() && !roots.is_empty()).then_some((tree, roots))
    })
}

/// Puts names in the place of holes. `end` follows a `...` that stands for statements. With none, that is dropped.
fn with_names(code: &str, end: Option<&str>) -> String {
    let Some(holes) = &*HOLES else { return code.to_owned() };
    let name = |found: &regex::Captures<'_>| {
        let whole = found.get_match();
        let (before, after) = (&code[..whole.start()], &code[whole.end()..]);
        let touches = |it: char| it.is_alphanumeric() || "_$".contains(it);
        let is_spread = before.ends_with(|it| touches(it) || ")]".contains(it))
            || after.starts_with(|it| touches(it) || "([{".contains(it));
        let is_statement = before.trim_end().ends_with(['{', '}', ';'])
            && !after.trim_start().starts_with([',', ';', ')']);
        let is_dropped = is_statement && end.is_none();
        let end = end.filter(|_| is_statement).unwrap_or_default();
        match (found.get(1), found.get(2)) {
            (None, Some(name)) => format!("{ONE}{}", name.as_str()),
            (_, Some(name)) => format!("{MANY}{}{end}", name.as_str()),
            _ if is_spread => "...".to_owned(),
            _ if is_dropped => String::new(),
            _ => format!("{MANY}{end}"),
        }
    };
    holes.replace_all(code, name).into_owned()
}

/// The names after a `$` that are not in capitals, outside strings.
fn lower_case_holes(code: &str) -> impl Iterator<Item = &str> {
    let found = LOWER_CASE_HOLES.iter().flat_map(move |it| it.captures_iter(code));
    found.filter_map(|it| Some(it.get(1)?.as_str()))
}

/// Inside a longer string, a hole is just text.
fn as_written(text: &str) -> String {
    text.replace(ONE, "$").replace(MANY, "...")
}

fn is_name(text: &str) -> bool {
    text.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == b'_')
}

/// The name of the hole that `node` is, whatever the grammar took it for. Some kinds only hold one.
fn hole<'t>(node: Node<'t>, prefix: &str) -> Option<&'t str> {
    let name = node.source().trim_end_matches(';').strip_prefix(prefix);
    name.filter(|it| {
        is_name(it) && !matches!(node.kind(), Kind::Block | Kind::Import | Kind::Export)
    })
}

fn is_dotted_name(node: Node<'_>) -> bool {
    let is_plain = |it: Node<'_>| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member | Kind::TypeRef)
            && !it.text().starts_with(ONE)
            && !it.text().starts_with(MANY)
    };
    node.subtree().all(is_plain)
}

fn literal_value(node: Node<'_>) -> Option<Constant> {
    match node.kind() {
        Kind::StringLiteral if node.text().contains(ONE) || node.text().contains(MANY) => None,
        Kind::StringLiteral => Some(Constant::Text(node.text().to_owned())),
        Kind::NumberLiteral => node.text().parse().ok().map(Constant::Number),
        Kind::BooleanLiteral => Some(Constant::Boolean(node.text().eq_ignore_ascii_case("true"))),
        Kind::NullLiteral => Some(Constant::Null),
        _ => None,
    }
}
