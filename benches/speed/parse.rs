//! Only parses the files of a folder: the floor for any tool that stands on tree-sitter.

use std::error::Error;
use std::{env, fs};

use rayon::prelude::*;
use tree_sitter::{Language, Parser};

fn grammar(extension: &str) -> Option<Language> {
    let grammar = match extension {
        "go" => tree_sitter_go::LANGUAGE,
        "java" => tree_sitter_java_orchard::LANGUAGE,
        "js" => tree_sitter_javascript::LANGUAGE,
        "py" => tree_sitter_python::LANGUAGE,
        "rs" => tree_sitter_rust::LANGUAGE,
        "ts" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        _ => return None,
    };
    Some(grammar.into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("usage: parse FOLDER")?;
    let files: Vec<_> = ignore::Walk::new(folder).flatten().map(|it| it.into_path()).collect();
    let parsed = files.par_iter().map_init(Parser::new, |parser, path| {
        parser.set_language(&grammar(path.extension()?.to_str()?)?).ok()?;
        parser.parse(fs::read(path).ok()?, None).map(drop)
    });
    println!("{} files", parsed.flatten().count());
    Ok(())
}
