//! What a change does to one file, as rules can ask.

#[derive(Debug, Clone)]
pub struct TouchedFile {
    /// A deleted file has its old one.
    pub path: String,
    pub is_new: bool,
    /// The lines that the change adds, by number and as one text. Another indentation adds none.
    pub added_lines: Vec<u32>,
    pub added_text: String,
    pub deleted_text: String,
}
