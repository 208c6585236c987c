//! The import aliases in a bundler's settings.
//!
//! Settings are programs, which are never run. An alias counts where its strings spell its target.

use ocr_uast::paths;

const TOOLS: &[&str] =
    &["vite", "vitest", "webpack", "rollup", "rspack", "vue", "svelte", "craco", "next", "babel"];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Whether a file is named like `vite.config.ts` or `webpack.base.conf.js`.
pub(crate) fn is_settings_file(path: &str) -> bool {
    let name = paths::file_name(path);
    let tool = name.split('.').next().unwrap_or_default();
    name == ".babelrc" || TOOLS.contains(&tool) && (tool == "webpack" || name.contains(".config."))
}

/// Each alias, with its target as seen from the file's folder.
pub(crate) fn aliases(text: &str) -> Vec<(String, String)> {
    let tables = text.match_indices("alias").filter_map(|(at, word)| {
        let rest = text[at + word.len()..].trim_start_matches(QUOTES).trim_start();
        Some(rest.strip_prefix([':', '='])?.trim_start()).filter(|it| it.starts_with(['{', '[']))
    });
    let read = |entry: String| {
        let (name, target) = match entry.starts_with('{') {
            true => (setting(&entry, "find")?, setting(&entry, "replacement")?),
            false => entry.split_once(':').map(|(key, value)| (key.into(), value.into()))?,
        };
        let strings: Vec<&str> = target.split(QUOTES).skip(1).step_by(2).collect();
        let target = strings.join("/").replace("${__dirname}", "");
        (!strings.is_empty()).then(|| (name.trim().trim_matches(QUOTES).to_owned(), target))
    };
    tables.flat_map(entries).filter_map(read).collect()
}

fn setting(object: &str, key: &str) -> Option<String> {
    entries(object).iter().find_map(|entry| {
        let (name, value) = entry.split_once(':')?;
        (name.trim().trim_matches(QUOTES) == key).then(|| value.to_owned())
    })
}

/// The parts between the commas of the object or list that `text` starts with, without comments.
fn entries(text: &str) -> Vec<String> {
    let (mut entries, mut entry) = (Vec::new(), String::new());
    let (mut depth, mut quote) = (0_u32, None);
    let mut letters = text.chars().skip(1).peekable();
    while let Some(letter) = letters.next() {
        match letter {
            _ if quote.is_some() => quote = quote.filter(|it| *it != letter),
            '"' | '\'' | '`' => quote = Some(letter),
            '/' if letters.peek() == Some(&'/') => {
                letters.find(|it| *it == '\n');
                continue;
            }
            '/' if letters.peek() == Some(&'*') => {
                while letters.find(|it| *it == '*').is_some() && letters.next_if_eq(&'/').is_none()
                {
                }
                continue;
            }
            '{' | '[' | '(' => depth += 1,
            '}' | ']' | ')' if depth == 0 => break,
            '}' | ']' | ')' => depth -= 1,
            ',' if depth == 0 => {
                entries.push(std::mem::take(&mut entry).trim().to_owned());
                continue;
            }
            _ => {}
        }
        entry.push(letter);
    }
    entries.push(entry.trim().to_owned());
    entries
}
