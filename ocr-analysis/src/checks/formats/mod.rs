//! Placeholders that do not fit their arguments.

pub(super) mod interpolation;
mod templates;

use ocr_index::Meaning;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::{self, Sentence, say};
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};
use rustc_hash::FxHashMap;

use self::templates::{Placeholders, Style};
use super::file::File;
use super::syntax::called;

/// A call that prints its arguments as they are.
const VERBATIM: &str = "format.none";
/// How many of the project's wrappers a template is followed through.
const MAX_WRAPPERS: u32 = 3;

/// A call or an operation, with the first text that it is given and the values after that.
struct Use<'a> {
    whole: Node<'a>,
    template: Node<'a>,
    text: String,
    values: Vec<Node<'a>>,
}

pub(super) fn misfits<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let uses: Vec<_> = file.all(Kind::FunctionCall).filter_map(Use::of_call).collect();
    let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
    uses.iter().for_each(|it| by_name.entry(it.family()).or_default().push(it));
    let habits: FxHashMap<_, _> =
        by_name.into_iter().map(|(name, it)| (name, habit(file, &it))).collect();
    let of_calls = uses.iter().filter_map(|it| {
        match (style_of(file, it.template, MAX_WRAPPERS), &habits[&it.family()]) {
            (Some(Style::Percent), _) if it.may_have_a_logger_for_braces(file, &uses) => None,
            (Some(style), _) => it.misfit(file, style),
            (None, Some((style, fitting))) => {
                let has_placeholders = style.placeholders(&it.text)?.count > 0;
                let may_be_meant = *style == Style::Logged
                    && style.placeholders(&it.text)?.count < it.positional().count();
                Some(it.misfit(file, *style).filter(|_| has_placeholders && !may_be_meant)?.citing(
                    fitting.iter().copied(),
                    say!("its placeholders are filled here", "此处的调用填充了占位符"),
                ))
            }
            (None, None) => it.unfilled(file).or_else(|| it.in_the_wrong_place(file)),
        }
    });
    let operations = file
        .all(Kind::Binary)
        .filter(|_| file.profile.overloaded_operators)
        .filter_map(Use::of_operation);
    of_calls
        .chain(file.all(Kind::Binary).filter_map(|it| joined_value(file, it)))
        .chain(operations.filter_map(|it| it.misfit(file, Style::Percent)))
        .collect()
}

/// The text of a literal, or of literals that are added up.
fn literal_text(node: Node<'_>) -> Option<String> {
    let is_joined = |it: &Node<'_>| it.kind() == Kind::Binary && it.text() == "+";
    node.subtree()
        .filter(|it| !is_joined(it))
        .map(|it| (it.kind() == Kind::StringLiteral).then(|| it.text()))
        .collect()
}

impl<'a> Use<'a> {
    fn of_call(call: Node<'a>) -> Option<Self> {
        let mut operands = call.receiver().into_iter().chain(call.children_in(Role::Argument));
        let (template, text) =
            operands.by_ref().take(4).find_map(|it| Some((it, literal_text(it)?)))?;
        Some(Use { whole: call, template, text, values: operands.collect() })
    }

    /// `"…" % (a, b)`. Any other right side may be a tuple itself.
    fn of_operation(whole: Node<'a>) -> Option<Self> {
        let (template, right) = whole
            .child(Role::Left)
            .zip(whole.child(Role::Right))
            .filter(|_| whole.text() == "%")?;
        let text = literal_text(template)?;
        let values = match (right.kind(), right.form()) {
            (Kind::Collection, Form::Tuple) => right.children().collect(),
            // `"%s %s" % a, b` lacks its brackets.
            _ if super::syntax::next_sibling(whole)
                .is_some_and(|it| it.role() == Role::Argument && it.kind() != Kind::Arg)
                && !text.contains("%(") =>
            {
                vec![right]
            }
            _ if right.kind().is_literal() || !text.contains('%') => vec![right],
            _ => return None,
        };
        Some(Use { whole, template, text, values })
    }

    /// Calls that take their text in the same way: one function's, or all of one logger's in a language of `{}`.
    fn family(&self) -> (String, &'a str) {
        let receiver = self
            .whole
            .receiver()
            .filter(|it| *it != self.template)
            .map(Node::spelling)
            .unwrap_or_default();
        let is_of_logger = !receiver.is_empty() && self.text.contains("{}");
        (receiver, if is_of_logger { "" } else { called(self.whole) })
    }

    /// Any code can make a logger fill `{}`, so one counts only in a file that uses `%` too.
    fn may_have_a_logger_for_braces(&self, file: &File<'_, 'a>, all: &[Use<'a>]) -> bool {
        let fills = |it: &Use<'a>, style: Style| {
            style.placeholders(&it.text).is_some_and(|it| it.count > 0)
        };
        let is_of_same_logger =
            |it: &&Use<'a>| it.family().0 == self.family().0 && !it.values.is_empty();
        file.profile.dynamic_members
            && self.text.contains('{')
            && !all
                .iter()
                .filter(is_of_same_logger)
                .any(|it| fills(it, Style::Percent) && !it.text.contains('{'))
    }

    fn positional(&self) -> impl Iterator<Item = Node<'a>> {
        self.values.iter().copied().filter(|it| it.kind() != Kind::Arg)
    }

    fn misfit(&self, file: &File<'_, 'a>, style: Style) -> Option<Fault<'a>> {
        let Placeholders { count, names, verbs } = style.placeholders(&self.text)?;
        if self.values.iter().any(|it| it.kind() == Kind::Spread) {
            return None;
        }
        let fault = |explanation: Sentence| Some(Fault::new(self.whole, explanation));
        if let Some(name) =
            names.iter().find(|name| !self.values.iter().any(|it| it.entry_name() == Some(name)))
        {
            return fault(say!(
                "nothing is given for the placeholder `{name}`",
                "没有为占位符 `{name}` 提供值"
            ));
        }
        let given = self.positional().count();
        let last = self.positional().last();
        // A last value can be an array of all of them, or an error that a logger prints apart.
        let is_simple = |it: Node<'a>| {
            let (words, of_type) = (&file.profile.types, file.resolver.type_of(it));
            [words.text, words.integers, words.truth].iter().any(|it| it.contains(&of_type.name()))
        };
        let may_be_all =
            given == 1 && count > 1 && file.profile.overloading && !last.is_some_and(is_simple);
        let is_spare = match style {
            Style::Lenient => true,
            Style::Logged => given == count + 1 && !last.is_some_and(is_simple),
            Style::Percent | Style::Braces => false,
        };
        if given < count && !may_be_all || given > count && !is_spare {
            return fault(say!(
                "the format string has {wanted}, but is given {given}",
                "格式字符串有 {wanted:#}，但传入了 {given:#}",
                wanted = sentence::count(count, "placeholder", "个占位符"),
                given = sentence::count(given, "value", "个值")
            ));
        }
        let (method, _) = self
            .positional()
            .zip(verbs)
            .find(|(it, verb)| !"pT".contains(*verb) && is_bare_method(file, *it))?;
        fault(say!(
            "the method `{name}` is printed, and not called",
            "打印的是方法 `{name}` 本身，没有调用它",
            name = method.text()
        ))
    }

    /// The text and its values stand one place too early.
    fn in_the_wrong_place(&self, file: &File<'_, 'a>) -> Option<Fault<'a>> {
        let count = Style::Percent.placeholders(&self.text)?.count;
        let next = *self.values.first().filter(|_| {
            count > 0 && count == self.values.len() && self.template.role() == Role::Argument
        })?;
        style_of(file, next, MAX_WRAPPERS).map(|_| {
            let explanation = say!(
                "`{name}` expects its format string as the next argument",
                "`{name}` 的格式字符串应在后一个参数位置",
                name = called(self.whole)
            );
            Fault::new(self.whole, explanation)
        })
    }

    /// Placeholders and a value for each go to a call that fills none.
    fn unfilled(&self, file: &File<'_, 'a>) -> Option<Fault<'a>> {
        let count = Style::Percent.placeholders(&self.text)?.count;
        let takes_only_values = |function: Node<'a>| {
            function.child(Role::Parameter).is_some_and(|it| it.form() == Form::Rest)
                && function.own_code().all(|it| it.kind() != Kind::Index)
                && !function.text().ends_with('f')
        };
        let is_verbatim = || {
            file.resolver.is_concept(self.whole, VERBATIM)
                || !file.profile.dynamic_types
                    && file.resolver.target(self.whole).is_some_and(takes_only_values)
        };
        (count > 0
            && count == self.positional().count()
            && self.text.contains(' ')
            && is_verbatim())
        .then(|| {
            let explanation = say!(
                "`{name}` fills no placeholders",
                "`{name}` 不会填充占位符",
                name = called(self.whole)
            );
            Fault::new(self.whole, explanation)
        })
    }
}

/// `"type=%d" + kind`, as the only argument of a call.
fn joined_value<'a>(file: &File<'_, 'a>, sum: Node<'a>) -> Option<Fault<'a>> {
    let (text, value) = sum
        .child(Role::Left)
        .zip(sum.child(Role::Right))
        .filter(|_| sum.text() == "+" && sum.role() == Role::Argument)?;
    let ends_in_placeholder = text.kind() == Kind::StringLiteral
        && text.text().contains(' ')
        && ["%s", "%d", "%v", "{}"].iter().any(|it| text.text().ends_with(it));
    let is_last =
        super::syntax::next_sibling(sum).is_none() && sum.parent()?.role() != Role::Object;
    (ends_in_placeholder && is_last && file.resolver.evaluate(value).is_none()).then(|| {
        Fault::new(
            sum,
            say!(
                "the value is concatenated to the string, so the placeholder is not filled",
                "该值被拼接到字符串上，占位符因此不会被替换"
            ),
        )
    })
}

fn is_bare_method<'a>(file: &File<'_, 'a>, value: Node<'a>) -> bool {
    let is_getter = |it: Node<'a>| {
        it.form() == Form::Method
            && it.child(Role::Parameter).is_none()
            && it.child(Role::Annotation).is_none()
            && !it.modifiers().contains(Modifiers::PROPERTY)
    };
    value.kind() == Kind::Member
        && !file.profile.separate_field_names
        && file.resolver.referent(value).declaration().is_some_and(is_getter)
}

/// How the call that `template` goes to fills it, by a model or through the project's wrappers.
fn style_of<'a>(file: &File<'_, 'a>, template: Node<'a>, depth: u32) -> Option<Style> {
    let resolver = file.resolver;
    if let Some(style) = resolver.concepts(template).into_iter().find_map(Style::of_concept) {
        // The project's own kind of logger may fill texts in its own way.
        let object = template.parent()?.receiver().map(|it| resolver.value(it));
        return Some(style).filter(
            |_| !matches!(object, Some(Meaning::Object(class)) if class.declaration().is_some()),
        );
    }
    let call = template.parent().filter(|_| template.role() == Role::Argument && depth > 0)?;
    let function = resolver.target(call).filter(|it| it.kind() == Kind::Function)?;
    let position = call.positional_arguments().position(|it| it == template)?;
    let mut parameters = function.children_in(Role::Parameter).skip(position);
    let (text, rest) =
        parameters.next().zip(parameters.next()).filter(|(_, it)| it.form() == Form::Rest)?;
    let (text, rest) = text.child(Role::Pattern).zip(rest.child(Role::Pattern))?;
    let is_rest = |it: Node<'a>| it.child(Role::Value).unwrap_or(it).text() == rest.text();
    let is_handed_on = |it: &Node<'a>| {
        it.role() == Role::Argument && super::syntax::next_sibling(*it).is_some_and(is_rest)
    };
    // A wrapper that looks at its values may leave some out, or add some.
    let is_plain = !file.profile.dynamic_types && !file.profile.overloading
        || resolver.mentions_of(rest).iter().all(|it| {
            *it == rest
                || it.role() == Role::Argument
                || it.parent().is_some_and(|it| it.kind() == Kind::Spread)
        });
    let handed = resolver
        .mentions_of(text)
        .iter()
        .copied()
        .find(is_handed_on)
        .filter(|_| is_plain && resolver.writes(text).len() == 1)?;
    style_of(file, handed, depth - 1)
}

/// The style in which nearly all of a file's calls of one function fill their placeholders, and those calls.
fn habit<'a>(file: &File<'_, 'a>, uses: &[&Use<'a>]) -> Option<(Style, Vec<Node<'a>>)> {
    let percent = if file.profile.host_globals { Style::Lenient } else { Style::Percent };
    [Style::Logged, percent].into_iter().filter(|_| uses.len() > 2).find_map(|style| {
        let counts = uses
            .iter()
            .filter_map(|it| Some((it, style.placeholders(&it.text)?.count)))
            .filter(|it| it.1 > 0);
        let is_filled = |(it, count): &(&&Use<'a>, usize)| {
            (*count..=count + usize::from(style == Style::Logged))
                .contains(&it.positional().count())
        };
        let (fitting, others): (Vec<_>, Vec<_>) = counts.partition(is_filled);
        (fitting.len() >= 2 && fitting.len() >= 3 * others.len())
            .then(|| (style, fitting.iter().map(|it| it.0.whole).collect()))
    })
}
