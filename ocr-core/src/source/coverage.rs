//! A report of what the tests ran.

use crate::Error;
use crate::source::store::decode;

/// Which lines the tests ran on a change's new side, for [`Builder::coverage`](crate::Builder::coverage).
#[derive(Debug, Clone)]
pub struct Coverage {
    pub(crate) name: String,
    pub(crate) lines: ocr_survey::Coverage,
}

impl Coverage {
    /// Reads LCOV, Cobertura, JaCoCo or a Go profile, whichever the text is. A report remembers `name`.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let lines =
            ocr_survey::Coverage::read(&decode(bytes)).map_err(|it| Error::path(name, it))?;
        Ok(Coverage { name: name.to_owned(), lines })
    }
}
