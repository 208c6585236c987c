//! Parses a pattern, and checks its kinds, fields, captures and calls.

mod conditions;

use ocr_uast::{Constant, Form, Kind, Modifiers, Role};

use super::lexer::{self, SyntaxError, Token};
use super::{Compiler, Condition, Field, Item, LazyRegex, Pattern, Text};
use ocr_analysis::unknown;

const MAX_NESTING: usize = 32;

type Result<T> = std::result::Result<T, SyntaxError>;

impl Compiler<'_> {
    pub(crate) fn pattern(&mut self, source: &str) -> Result<Pattern> {
        let mut parser = Parser::new(source, self)?;
        let pattern = parser.pattern()?;
        parser.end("`|`, `as`, `where` or the end of the pattern").map(|()| pattern)
    }

    /// What may follow `where`.
    pub(crate) fn condition(&mut self, source: &str) -> Result<Condition> {
        let mut parser = Parser::new(source, self)?;
        let condition = parser.condition()?;
        parser.end("`and`, `or` or the end of the condition").map(|()| condition)
    }
}

struct Parser<'p, 'c> {
    /// The next token is the last one.
    tokens: Vec<(usize, Token<'p>)>,
    compiler: &'p mut Compiler<'c>,
    depth: usize,
}

impl<'p, 'c> Parser<'p, 'c> {
    fn new(source: &'p str, compiler: &'p mut Compiler<'c>) -> Result<Self> {
        let mut tokens = lexer::tokens(source)?;
        tokens.reverse();
        Ok(Parser { tokens, compiler, depth: 0 })
    }

    fn end(&self, what: &str) -> Result<()> {
        if *self.peek() == Token::End { Ok(()) } else { self.expected(what) }
    }

    fn peek(&self) -> &Token<'p> {
        self.tokens.last().map_or(&Token::End, |(_, token)| token)
    }

    fn second_is(&self, word: &str) -> bool {
        self.tokens.iter().nth_back(1).is_some_and(|(_, token)| *token == Token::Word(word))
    }

    fn offset(&self) -> usize {
        self.tokens.last().map_or(0, |(offset, _)| *offset)
    }

    /// Takes the token that `value` was read from.
    fn advance<T>(&mut self, value: T) -> Result<T> {
        self.tokens.pop();
        Ok(value)
    }

    fn eat(&mut self, word: &str) -> bool {
        self.tokens.pop_if(|(_, token)| *token == Token::Word(word)).is_some()
    }

    fn error<T>(&self, message: String) -> Result<T> {
        Err(SyntaxError { offset: self.offset(), message })
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        self.error(format!("expected {what}, but found {}", self.peek()))
    }

    fn expect(&mut self, word: &str) -> Result<()> {
        if self.eat(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    fn peek_name(&self, what: &str) -> Result<&'p str> {
        match *self.peek() {
            Token::Word(word) if word.starts_with(char::is_alphabetic) => Ok(word),
            _ => self.expected(what),
        }
    }

    fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items with commas between them, up to but without one of `ends`.
    fn listed<T>(
        &mut self,
        ends: &[&str],
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let at_end = |parser: &Self| ends.iter().any(|end| *parser.peek() == Token::Word(end));
        let mut items = Vec::new();
        while !at_end(self) {
            items.push(item(self)?);
            if !self.eat(",") && !at_end(self) {
                return self.expected(&format!("`,` or `{}`", ends[0]));
            }
        }
        Ok(items)
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return self.error(format!("a pattern may nest at most {MAX_NESTING} deep"));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn pattern(&mut self) -> Result<Pattern> {
        let pattern = self.alternatives()?;
        self.with_condition(pattern)
    }

    fn with_condition(&mut self, pattern: Pattern) -> Result<Pattern> {
        Ok(if self.eat("where") {
            Pattern::Where(Box::new(pattern), self.condition()?)
        } else {
            pattern
        })
    }

    fn alternatives(&mut self) -> Result<Pattern> {
        let mut all = self.separated("|", |parser| parser.nested(Self::primary))?;
        let pattern = if all.len() == 1 { all.remove(0) } else { Pattern::Either(all) };
        if !self.eat("as") {
            return Ok(pattern);
        }
        let name = self.peek_name("a name for the capture")?;
        let slot = self.compiler.slot(name);
        self.advance(Pattern::Capture(Box::new(pattern), slot))
    }

    fn peek_constant(&self) -> Option<Constant> {
        match self.peek() {
            Token::Text(text) => Some(Constant::Text(text.clone())),
            Token::Number(number) => Some(Constant::Number(*number)),
            Token::Word(word @ ("true" | "false")) => Some(Constant::Boolean(*word == "true")),
            Token::Word("null") => Some(Constant::Null),
            _ => None,
        }
    }

    fn primary(&mut self) -> Result<Pattern> {
        if let Some(constant) = self.peek_constant() {
            return self.advance(Pattern::Constant(constant));
        }
        if self.eat("_") {
            return Ok(Pattern::Any);
        }
        if let Token::Code(code) = *self.peek() {
            let snippet = self.compiler.snippet(code).or_else(|it| self.error(it))?;
            return self.advance(snippet);
        }
        let pattern = if self.eat("(") {
            self.pattern()?
        } else if self.eat("Rule") {
            self.expect("(")?;
            self.required_rule()?
        } else if self.eat("Concept") {
            self.expect("(")?;
            Pattern::Concept(self.separated("|", Self::concept)?)
        } else {
            let name = self.peek_name("a pattern, such as `FunctionCall(…)`")?;
            let Ok(kind) = name.parse::<Kind>() else {
                let kinds = Kind::ALL.iter().map(|kind| kind.name()).chain(["Concept", "Rule"]);
                let is_code = name.starts_with(char::is_lowercase);
                let hint = format!(
                    "`{name}` is not a node kind; write a snippet under `code:`, or in backticks"
                );
                return self.error(if is_code {
                    hint
                } else {
                    unknown("kind of node", name, kinds)
                });
            };
            self.advance(())?;
            if !self.eat("(") {
                return Ok(Pattern::Node(kind, Vec::new()));
            }
            let fields = self.listed(&[")", "where"], |parser| parser.field(kind))?;
            self.with_condition(Pattern::Node(kind, fields.into_iter().flatten().collect()))?
        };
        self.expect(")")?;
        Ok(pattern)
    }

    fn required_rule(&mut self) -> Result<Pattern> {
        let Token::Text(id) = self.peek().clone() else {
            return self.expected("a rule's id in quotes");
        };
        let pattern = self.compiler.rule(&id).or_else(|it| self.error(it))?;
        self.advance(pattern)
    }

    fn concept(&mut self) -> Result<String> {
        let Token::Text(name) = self.peek().clone() else {
            return self.expected("a concept's name in quotes");
        };
        self.compiler.check_concept(&name).or_else(|it| self.error(it))?;
        self.advance(name)
    }

    /// A field without a name is the node's own text, as in `StringLiteral("x")`.
    fn field(&mut self, kind: Kind) -> Result<Option<Field>> {
        if self.eat("...") {
            return Ok(None);
        }
        let is_call = kind.is_call() || kind.roles().contains(&Role::Callee);
        if !self.second_is(":") {
            return Ok(Some(if is_call { self.callees()? } else { self.own_text(kind)? }));
        }
        let name = self.peek_name("a field's name")?;
        let roles = kind.roles().iter().map(|role| role.field());
        let attributes = kind
            .text_field()
            .into_iter()
            .chain(is_call.then_some("callee"))
            .chain(["form", "modifier"]);
        let known = attributes.chain(roles);
        if !known.clone().any(|field| field == name) {
            return self.error(unknown(&format!("field of {}", kind.name()), name, known));
        }
        self.tokens.truncate(self.tokens.len() - 2);
        Ok(Some(match (name, kind.roles().iter().find(|role| role.field() == name)) {
            (_, Some(&role)) => self.children(role)?,
            ("callee", _) => self.callees()?,
            ("form", _) => Field::Form(self.separated("|", Self::form)?),
            ("modifier", _) => {
                Field::Modifier(self.separated("|", Self::modifier)?.into_iter().collect())
            }
            _ => self.own_text(kind)?,
        }))
    }

    fn children(&mut self, role: Role) -> Result<Field> {
        if !self.eat("[") {
            return Ok(Field::Child(role, self.alternatives()?));
        }
        let items = self.listed(&["]"], |it| {
            if it.eat("...") { Ok(Item::Rest(None)) } else { it.pattern().map(Item::One) }
        })?;
        self.advance(Field::Sequence(role, items))
    }

    fn callees(&mut self) -> Result<Field> {
        let advice = |name: &str| {
            let has_star = name
                .contains('*')
                .then(|| "a callee cannot contain `*`; write a /regex/".to_owned());
            let plain = name.trim_end_matches("()").trim_end_matches('!').replace("::", ".");
            has_star.or_else(|| (plain != name).then(|| format!("write this callee as `{plain}`")))
        };
        self.texts(advice).map(Field::Callee)
    }

    fn own_text(&mut self, kind: Kind) -> Result<Field> {
        let advice = |written: &str| {
            let universal =
                [("and", "&&"), ("or", "||"), ("not", "!"), ("is", "==="), ("is not", "!==")];
            let found = universal
                .iter()
                .find(|(word, _)| *word == written && kind.text_field() == Some("operator"));
            found.map(|(_, operator)| {
                format!("write this operator as `{operator}`, whatever the language")
            })
        };
        self.texts(advice).map(Field::Text)
    }

    /// `advice` says what is wrong with a string that could never match.
    fn texts(&mut self, advice: impl Fn(&str) -> Option<String>) -> Result<Vec<Text>> {
        self.separated("|", |parser| {
            let text = match (parser.peek(), parser.peek_constant()) {
                (Token::Word("_"), _) => Text::Any,
                (Token::Regex(source), _) => Text::Regex(parser.regex(source)?),
                (_, Some(Constant::Text(text))) => match advice(&text) {
                    Some(advice) => return parser.error(advice),
                    None => Text::Exact(text),
                },
                (_, Some(constant)) => Text::Exact(constant.to_string()),
                _ => return parser.expected("a string in quotes, a /regex/, `_` or `field: …`"),
            };
            parser.advance(text)
        })
    }

    fn regex(&self, source: &str) -> Result<LazyRegex> {
        self.compiler.regex(source).or_else(|it| self.error(it))
    }

    fn choice<T>(&mut self, what: &str, choices: Vec<(String, T)>) -> Result<T> {
        let Token::Text(name) = self.peek().clone() else {
            return self.expected(&format!("a {what} in quotes"));
        };
        let message = unknown(what, &name, choices.iter().map(|(name, _)| name.as_str()));
        match choices.into_iter().find(|(known, _)| *known == name) {
            Some((_, choice)) => self.advance(choice),
            None => self.error(message),
        }
    }

    fn form(&mut self) -> Result<Form> {
        self.choice("form", Form::ALL.iter().map(|&form| (form.name().to_owned(), form)).collect())
    }

    fn modifier(&mut self) -> Result<Modifiers> {
        self.choice("modifier", Modifiers::all().names().zip(Modifiers::all()).collect())
    }
}
