//! `/ocr accept|reject|unclear|withdraw [FINGERPRINT] [reason]`, at the start of a comment.

use ocr_core::Opinion;

const MIN_FINGERPRINT_DIGITS: usize = 6;

pub(crate) struct Command<'c> {
    pub(crate) opinion: Opinion,
    pub(crate) fingerprint: Option<String>,
    /// It goes on over the further lines.
    pub(crate) reason: &'c str,
}

impl<'c> Command<'c> {
    pub(crate) fn is_meant(body: &str) -> bool {
        word(body.trim_start()).0.eq_ignore_ascii_case("/ocr")
    }

    /// `subject` is the fingerprint of the thread's only finding.
    pub(crate) fn read(body: &'c str, subject: Option<&str>) -> Result<Self, &'static str> {
        let (verb, rest) = word(word(body.trim_start()).1);
        let opinion = (verb.trim_end_matches([':', ',', '.']).parse())
            .map_err(|_| "`/ocr` takes `accept`, `reject`, `unclear` or `withdraw`")?;
        let (first, after) = word(rest);
        let digits = first.trim_end_matches([':', ',', '.']).trim_matches('`').to_ascii_lowercase();
        let is_hex = digits.len() >= MIN_FINGERPRINT_DIGITS
            && digits.bytes().all(|it| it.is_ascii_hexdigit());
        // Where none is needed, a reason may start with a word such as "facade".
        let is_word = digits.bytes().all(|it| it.is_ascii_alphabetic())
            && subject.is_some_and(|it| !it.starts_with(&digits));
        Ok(match is_hex && !is_word {
            true => Command { opinion, fingerprint: Some(digits), reason: after },
            false => Command { opinion, fingerprint: None, reason: rest },
        })
    }
}

/// The line's next word, and all that follows it.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|it: char| it.is_whitespace() && !"\r\n".contains(it));
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}
