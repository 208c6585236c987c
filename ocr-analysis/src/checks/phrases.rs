//! Words that several checks use.

use ocr_uast::sentence::{Sentence, say};

/// The last step of a value's path.
pub(super) fn it_is_used() -> Sentence {
    say!("it is used", "该值被使用")
}

pub(super) fn used_here() -> Sentence {
    say!("it is used here", "在此处使用")
}

pub(super) fn declared_here() -> Sentence {
    say!("it is declared here", "在此处声明")
}

/// The end of a sentence, with the name that was probably meant. Empty if there is none.
pub(super) fn hint(meant: Option<&str>) -> Sentence {
    meant.map(|it| say!("; did you mean `{it}`?", "；是否应为 `{it}`？")).unwrap_or_default()
}
