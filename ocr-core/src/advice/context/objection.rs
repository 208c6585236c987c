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
    #[error("it asserts something that can be checked, but not of which name")]
    NoName,
    #[error("the project has nothing called `{0}`")]
    InventedName(String),
    #[error("the quoted code does not hold `{0}`")]
    UnquotedName(String),
    #[error("`{0}` is declared, or is no variable or function")]
    Declared(String),
    #[error("the graph cannot show that nothing supplies `{0}`")]
    MayBeSupplied(String),
    #[error("`{0}` is used")]
    Used(String),
    #[error("a framework or a base type may use `{0}`")]
    MayBeUsed(String),
    #[error("`{0}` is closed, handed on, or no local resource")]
    NotLeftOpen(String),
}
