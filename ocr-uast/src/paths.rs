//! Helpers for project paths, which are relative and use `/`.

/// The folder that holds `path`, with its final `/`. Empty at the root.
pub fn folder(path: &str) -> &str {
    &path[..path
        .trim_end_matches('/')
        .bytes()
        .rposition(|byte| byte == b'/')
        .map_or(0, |slash| slash + 1)]
}

/// The last part of `path`.
pub fn file_name(path: &str) -> &str {
    &path[folder(path).len()..]
}

/// What follows the last dot of the file's name.
pub fn extension(path: &str) -> Option<&str> {
    let end = path.trim_end_matches('/').len();
    let sign = path.as_bytes()[..end].iter().rposition(|byte| matches!(byte, b'.' | b'/'))?;
    path[sign..].strip_prefix('.')
}

/// The folders that hold `path`, from the nearest to the root.
pub fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder(path)), |above| (!above.is_empty()).then(|| folder(above)))
}

/// How many folders two paths have in common, counted from the root.
pub fn shared_depth(one: &str, other: &str) -> usize {
    let pairs = folder_names(one).zip(folder_names(other));
    pairs.take_while(|(a, b)| a == b).count()
}

fn folder_names(path: &str) -> impl Iterator<Item = &str> {
    path.split_inclusive('/').filter(|part| part.ends_with('/'))
}

/// `relative` as seen from `folder`, without `.` and `..`. `None` if it leaves the root.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => parts.truncate(parts.len().checked_sub(1)?),
            part => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joining_stays_inside_the_root() {
        assert_eq!(join("a/b/", "../c/./d").as_deref(), Some("a/c/d"));
        assert_eq!(join("a/", "../../c"), None);
    }

    #[test]
    fn only_whole_folders_are_shared() {
        assert_eq!(shared_depth("a/bc/d.go", "a/b/d.go"), 1);
        assert_eq!(shared_depth("a/b/", "a/b/d.go"), 2);
    }

    #[test]
    fn folders_run_up_to_the_root() {
        assert_eq!(folders_above("a/b/c.py").collect::<Vec<_>>(), ["a/b/", "a/", ""]);
    }
}
