//! A constant that is cheap to copy, and that can be a key.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use ocr_uast::Constant;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Literal {
    Text(Arc<str>),
    Number(f64),
    Boolean(bool),
    Null,
}

impl Literal {
    pub fn text(text: &str) -> Self {
        Literal::Text(text.into())
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Literal::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Literal::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn is_truthy(&self) -> bool {
        match self {
            Literal::Text(text) => !text.is_empty(),
            Literal::Number(number) => *number != 0.0,
            Literal::Boolean(truth) => *truth,
            Literal::Null => false,
        }
    }

    /// The result of an operator, where all languages agree on it.
    pub fn fold(&self, operator: &str, right: &Literal) -> Option<Literal> {
        ocr_index::fold(operator, self.into(), right.into()).map(Literal::from)
    }

    fn identity(&self) -> (u8, u64, &str) {
        match self {
            Literal::Text(text) => (0, 0, text),
            // Adding zero makes the two zeros one.
            Literal::Number(number) => (1, (number + 0.0).to_bits(), ""),
            Literal::Boolean(truth) => (2, u64::from(*truth), ""),
            Literal::Null => (3, 0, ""),
        }
    }
}

impl From<Constant> for Literal {
    fn from(constant: Constant) -> Self {
        match constant {
            Constant::Text(text) => Literal::Text(text.into()),
            Constant::Number(number) => Literal::Number(number),
            Constant::Boolean(truth) => Literal::Boolean(truth),
            _ => Literal::Null,
        }
    }
}

impl From<&Literal> for Constant {
    fn from(literal: &Literal) -> Self {
        match *literal {
            Literal::Text(ref text) => Constant::Text(text.to_string()),
            Literal::Number(number) => Constant::Number(number),
            Literal::Boolean(truth) => Constant::Boolean(truth),
            Literal::Null => Constant::Null,
        }
    }
}

impl PartialEq for Literal {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Literal {}

impl PartialOrd for Literal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Literal {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Literal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// Text is shown by its length alone, since it could be a secret.
impl fmt::Display for Literal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Literal::Text(text) => write!(out, "text({})", text.chars().count()),
            other => Constant::from(other).fmt(out),
        }
    }
}
