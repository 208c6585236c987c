//! Parses what follows `where`.

use ocr_uast::{Constant, Parameter};
use strum::VariantArray;

use super::{Parser, Result};
use crate::pattern::lexer::Token;
use crate::pattern::{Condition, Operand, Relation, Slot};
use ocr_analysis::unknown;

impl Parser<'_, '_> {
    pub(super) fn condition(&mut self) -> Result<Condition> {
        let all = |parser: &mut Self| {
            parser.separated("and", |it| it.nested(Self::test)).map(Condition::All)
        };
        self.separated("or", all).map(Condition::Any)
    }

    fn test(&mut self) -> Result<Condition> {
        if self.eat("not") {
            return Ok(Condition::Not(Box::new(self.nested(Self::test)?)));
        }
        if self.eat("(") {
            let inner = self.condition()?;
            return self.expect(")").map(|()| inner);
        }
        if self.second_is(".") || Relation::VARIANTS.iter().any(|it| self.second_is(it.into())) {
            let slot = self.captured()?;
            self.eat(".");
            return Ok(Condition::On(slot, Box::new(self.relation_or_call()?)));
        }
        self.relation_or_call()
    }

    fn captured(&mut self) -> Result<Slot> {
        let name = self.peek_name("a capture's name")?;
        let slot = self.compiler.known_slot(name).or_else(|it| self.error(it))?;
        self.advance(slot)
    }

    fn relation_or_call(&mut self) -> Result<Condition> {
        if let Some(&relation) = Relation::VARIANTS.iter().find(|&it| self.eat(it.into())) {
            return Ok(Condition::Related(relation, Box::new(self.alternatives()?)));
        }
        let name = self.peek_name("a condition, such as `in_loop()` or `inside …`")?;
        let Some((callable, signature)) = self.compiler.registry.get(name) else {
            return self.error(unknown("function", name, self.compiler.registry.names()));
        };
        self.advance(())?;
        self.expect("(")?;
        self.compiler.is_about_the_change |= signature.is_about_the_change();
        let parameters = signature.parameters();
        let wrong_count = || format!("`{name}` takes {}", describe_all(parameters));
        let mut remaining = parameters.iter();
        let operands = self.listed(&[")"], |parser| {
            match remaining.next().or(parameters.last().filter(|_| signature.is_variadic())) {
                Some(&parameter) => parser.operand(parameter),
                None => parser.error(wrong_count()),
            }
        })?;
        if operands.len() < parameters.len() {
            return self.error(wrong_count());
        }
        self.advance(Condition::Call(callable.clone(), operands))
    }

    fn operand(&mut self, parameter: Parameter) -> Result<Operand> {
        let operand = match (parameter, self.peek(), self.peek_constant()) {
            (Parameter::Capture, ..) => return self.captured().map(Operand::Capture),
            (Parameter::Concept, ..) => {
                return self.concept().map(|name| Operand::Constant(Constant::Text(name)));
            }
            (Parameter::Regex, Token::Regex(source), _) => Operand::Regex(self.regex(source)?),
            (Parameter::Regex, Token::Text(source), _) => Operand::Regex(self.regex(source)?),
            (Parameter::Text, _, Some(constant @ Constant::Text(_)))
            | (Parameter::Number, _, Some(constant @ Constant::Number(_)))
            | (Parameter::Constant, _, Some(constant)) => Operand::Constant(constant),
            _ => return self.expected(describe(parameter)),
        };
        self.advance(operand)
    }
}

fn describe_all(parameters: &[Parameter]) -> String {
    let each: Vec<&str> = parameters.iter().map(|&it| describe(it)).collect();
    if each.is_empty() { "no arguments".to_owned() } else { each.join(" and ") }
}

fn describe(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Text => "a string",
        Parameter::Number => "a number",
        Parameter::Concept => "a concept's name",
        Parameter::Regex => "a /regex/",
        Parameter::Capture => "a capture's name",
        _ => "a string, a number, `true`, `false` or `null`",
    }
}
