//! Why a guard refuses what an advisor says.

#[derive(Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("there is no rule called `{0}`")]
    UnknownRule(String),
    #[error("it does not say what is wrong")]
    NoProblem,
    #[error("the project has no such source file")]
    NoFile,
    #[error("the quote is too short to be found")]
    ShortQuote,
    #[error("the quoted code is not in the file")]
    AbsentQuote,
    #[error("the quoted code lies outside the change and its impact")]
    OutsideTheChange,
    #[error("{0}")]
    Unparsed(String),
    #[error("it makes a checkable claim, but does not say which name it is about")]
    NoName,
    #[error("the project has nothing called `{0}`")]
    InventedName(String),
    #[error("the quoted code does not contain `{0}`")]
    UnquotedName(String),
    #[error("`{0}` is declared, or is not a variable or function")]
    Declared(String),
    #[error("ocr cannot prove that `{0}` is undefined")]
    MayBeSupplied(String),
    #[error("`{0}` is used")]
    Used(String),
    #[error("a framework or a base type may use `{0}`")]
    MayBeUsed(String),
    #[error("`{0}` is closed, passed on, or not a local resource")]
    NotLeftOpen(String),
}
