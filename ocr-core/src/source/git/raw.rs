//! Reads `git diff --raw -z`: `:mode mode id id status`, and then one path, or two for a rename.

use crate::source::change::ChangedFile;

pub(super) const LINK: &str = "120000";

/// Each pair is for the old side and the new.
pub(super) struct Record<'r> {
    pub(super) modes: [&'r str; 2],
    pub(super) ids: [&'r str; 2],
    pub(super) status: &'r str,
    pub(super) paths: [&'r str; 2],
}

pub(super) fn records(raw: &str) -> Vec<Record<'_>> {
    let mut fields = raw.split('\0');
    let mut records = Vec::new();
    while let Some((header, first)) = fields.next().zip(fields.next()) {
        let columns: Vec<&str> = header.trim_start_matches(':').split(' ').collect();
        let [old_mode, new_mode, old_id, new_id, status] = columns[..] else { continue };
        let second =
            if status.starts_with(['R', 'C']) { fields.next().unwrap_or(first) } else { first };
        records.push(Record {
            modes: [old_mode, new_mode],
            ids: [old_id, new_id],
            status,
            paths: [first, second],
        });
    }
    records
}

pub(super) fn changed_files(raw: &str) -> Vec<ChangedFile> {
    let files = records(raw).into_iter().map(
        |Record { modes: [old_mode, new_mode], status, paths: [old, new], .. }| {
            let exists = new_mode != "000000" || status == "U";
            let mut file = ChangedFile::new(
                old_mode.starts_with("100").then(|| old.to_owned()),
                exists.then(|| new.to_owned()),
            );
            let is_edited = file.old.is_some() && new_mode.starts_with("100");
            file.modes = (is_edited && old_mode != new_mode)
                .then(|| [old_mode, new_mode].map(str::to_owned));
            file.without_text = match new_mode {
                LINK => Some("a symbolic link"),
                "160000" => Some("a submodule"),
                _ => None,
            };
            file
        },
    );
    files.filter(|file| file.old.is_some() || file.new.is_some()).collect()
}
