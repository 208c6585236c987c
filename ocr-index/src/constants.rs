//! Values that are known without running the program.

use ocr_uast::{Behaviour, Constant, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::scopes::owner;
use crate::variables::Write;

/// Doubling a string twenty times would otherwise fill the memory.
const MAX_TEXT_BYTES: usize = 1 << 16;

impl<'a> Resolver<'a> {
    pub fn evaluate(&self, node: Node<'a>) -> Option<Constant> {
        match node.kind() {
            Kind::StringLiteral => Some(Constant::Text(node.text().to_owned())),
            Kind::NumberLiteral => parse_number(node.text()).map(Constant::Number),
            Kind::BooleanLiteral => Some(Constant::Boolean(node.text() == "true")),
            Kind::NullLiteral => Some(Constant::Null),
            _ => self.remember(&self.constants, node, None, || self.compute(node)),
        }
    }

    fn compute(&self, node: Node<'a>) -> Option<Constant> {
        let of = |role| self.evaluate(node.child(role)?);
        match node.kind() {
            Kind::VariableRef | Kind::Member | Kind::Bind => {
                self.variable_constant(self.referent(node).declaration()?)
            }
            Kind::Cast | Kind::Arg => of(Role::Value),
            Kind::Unary => match (node.text(), of(Role::Value)?) {
                ("!", Constant::Boolean(truth)) => Some(Constant::Boolean(!truth)),
                ("-", Constant::Number(number)) => Some(Constant::Number(-number)),
                ("&" | "*" | "+", operand) => Some(operand),
                _ => None,
            },
            Kind::Binary => self.fold_chain(node),
            Kind::If => match of(Role::Condition)? {
                Constant::Boolean(truth) => of(if truth { Role::Then } else { Role::Else }),
                _ => None,
            },
            Kind::Block if node.children().count() == 1 => of(Role::Tail),
            Kind::Template if node.callee().is_none() => {
                node.children().try_fold(Constant::Text(String::new()), |text, part| {
                    fold("+", text, self.evaluate(part)?)
                })
            }
            Kind::FunctionCall
                if node
                    .callee()
                    .is_some_and(|it| self.behaviour(it) == Some(Behaviour::Setting)) =>
            {
                self.setting(node, of(Role::Argument)?.as_text()?)
            }
            Kind::FunctionCall => {
                let transparent = self.file_of(node).profile().transparent_methods;
                self.evaluate(
                    node.receiver().filter(|_| {
                        node.callee().is_some_and(|it| transparent.contains(&it.text()))
                    })?,
                )
            }
            _ => None,
        }
    }

    fn setting(&self, user: Node<'a>, key: &str) -> Option<Constant> {
        self.file_of(user).language.adapter().setting(self.project, user, key).map(Constant::Text)
    }

    /// The setting that an annotation puts into a field.
    fn injected_setting(&self, declaration: Node<'a>) -> Option<Constant> {
        let is_setting = |it: &Node<'a>| {
            it.callee().is_some_and(|it| self.behaviour(it) == Some(Behaviour::Setting))
        };
        let annotation = owner(declaration)?.children_in(Role::Annotation).find(is_setting)?;
        self.setting(annotation, self.evaluate(annotation.child(Role::Argument)?)?.as_text()?)
    }

    /// Walks down the left side in a loop, since such chains run to thousands of operands.
    fn fold_chain(&self, node: Node<'a>) -> Option<Constant> {
        let chain: Vec<Node<'a>> =
            std::iter::successors(Some(node), |it| it.child(Role::Left)).collect();
        let (first, operations) = chain.split_last()?;
        operations.iter().rev().try_fold(self.evaluate(*first)?, |left, operation| {
            fold(operation.text(), left, self.evaluate(operation.child(Role::Right)?)?)
        })
    }

    fn variable_constant(&self, declaration: Node<'a>) -> Option<Constant> {
        match declaration.kind() {
            Kind::Variant => return self.evaluate(declaration.child(Role::Value)?),
            Kind::Pair => {
                let scopes = self.file_of(declaration).scopes();
                let mut mentions =
                    scopes.mentions(declaration.tree().root(), declaration.entry_name()?);
                let is_reassigned =
                    mentions.any(|it| it.kind() == Kind::Member && it.role() == Role::Target);
                return self.evaluate(declaration.child(Role::Value).filter(|_| !is_reassigned)?);
            }
            _ if self.is_open_to_writes(declaration) => return self.injected_setting(declaration),
            _ => {}
        }
        let is_final =
            owner(declaration).is_some_and(|it| it.modifiers().contains(Modifiers::CONST));
        let writes = self.writes(declaration);
        let mut values =
            writes.iter().filter(|&&it| !(is_final && it == Write::Default)).map(|write| {
                match *write {
                    Write::Value(value) => self.evaluate(value),
                    Write::Part(whole, name) => self.member_constant(whole, name),
                    _ => None,
                }
            });
        let first = values.next()??;
        values.all(|value| value.as_ref() == Some(&first)).then_some(first)
    }

    fn member_constant(&self, whole: Node<'a>, name: &str) -> Option<Constant> {
        let declaration = self.member(whole, &self.value(whole), name).declaration()?;
        self.remember(&self.constants, declaration, None, || self.variable_constant(declaration))
    }
}

/// The result of an operator on two constants, where all languages agree on it.
pub fn fold(operator: &str, left: Constant, right: Constant) -> Option<Constant> {
    use Constant::{Boolean, Number, Text};
    let result = match (operator, left, right) {
        ("+", Text(left), Text(right)) => Text(left + &right),
        ("+", Text(left), Number(right)) => Text(format!("{left}{right}")),
        ("+", Number(left), Number(right)) => Number(left + right),
        ("-", Number(left), Number(right)) => Number(left - right),
        ("*", Number(left), Number(right)) => Number(left * right),
        ("+", Number(left), Text(right)) => Text(format!("{left}{right}")),
        // Languages disagree on a division that leaves a rest, and on the sign of the rest.
        ("/", Number(left), Number(right)) if left % right == 0.0 => Number(left / right),
        ("%", Number(left), Number(right)) if left >= 0.0 && right > 0.0 => Number(left % right),
        ("|", Number(left), Number(right)) => Number((left as i64 | right as i64) as f64),
        ("<<", Number(left), Number(right)) => Number(left * right.exp2()),
        ("<", Number(left), Number(right)) => Boolean(left < right),
        ("<=", Number(left), Number(right)) => Boolean(left <= right),
        (">", Number(left), Number(right)) => Boolean(left > right),
        (">=", Number(left), Number(right)) => Boolean(left >= right),
        ("&&", Boolean(left), Boolean(right)) => Boolean(left && right),
        ("||", Boolean(left), Boolean(right)) => Boolean(left || right),
        _ => return None,
    };
    result.as_text().is_none_or(|text| text.len() <= MAX_TEXT_BYTES).then_some(result)
}

/// Reads a number with any of the languages' prefixes, separators and type suffixes.
fn parse_number(written: &str) -> Option<f64> {
    let digits = written.replace('_', "").to_ascii_lowercase();
    let is_old_octal =
        digits.len() > 1 && digits.starts_with('0') && digits.bytes().all(|it| it.is_ascii_digit());
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (16, rest),
        Some(("0o", rest)) => (8, rest),
        Some(("0b", rest)) => (2, rest),
        _ if is_old_octal => (8, digits.as_str()),
        _ => return digits.split(['u', 'i', 'l', 'f', 'd', 'n']).next()?.parse().ok(),
    };
    let digits = digits.split(|it: char| !it.is_digit(radix)).next()?;
    u128::from_str_radix(digits, radix).ok().map(|number| number as f64)
}
