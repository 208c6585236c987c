//! Holds a model's names against source code: its library's, or the project's own.

use ocr_uast::{Form, Kind, LibraryModel, ModelSource, Node, Role};

use super::names::{expand, last_part, starts};
use super::table::places;
use crate::meaning::Meaning;
use crate::{FileError, Language, Program, Project, Resolver};

/// What some source code shows of one model.
#[derive(Debug, Default)]
pub struct Verification {
    /// Whether the source holds the model's library at all.
    pub has_library: bool,
    /// How many names were followed to their declaration.
    pub confirmed: usize,
    /// How many more the library spells somewhere.
    pub spelled: usize,
    /// The names and keywords that it does not have.
    pub mistakes: Vec<FileError>,
}

/// One name that a model gives, and the argument that it picks.
struct Claim<'m> {
    pattern: &'m str,
    name: String,
    position: Option<usize>,
    keyword: Option<&'m str>,
}

enum Found<'a> {
    Declared(Node<'a>),
    Absent,
    Unknown,
}

fn claims(model: &LibraryModel) -> Vec<Claim<'_>> {
    let keys = [&model.returns, &model.items, &model.constants, &model.extends]
        .into_iter()
        .flat_map(|it| it.keys());
    let callbacks = model.parameters.iter().flat_map(|it| &it.callback_of);
    let plain =
        keys.chain(&model.builders).chain(model.behaviours.values().flatten()).chain(callbacks);
    let of_rows = model.concepts.iter().flat_map(|row| {
        let patterns = places(row).into_iter().flat_map(|it| it.1);
        patterns.map(|it| (it, row.position, row.keyword.as_deref()))
    });
    let all = plain.map(|it| (it, None, None)).chain(of_rows);
    let claims = all.flat_map(|(pattern, position, keyword)| {
        let names = expand(pattern).unwrap_or_default().into_iter();
        names.map(move |name| Claim { pattern, name, position, keyword })
    });
    claims.collect()
}

/// The word that code must spell to use a name. A start such as `find*` has none.
fn last_word(name: &str) -> Option<&str> {
    Some(last_part(name)).filter(|it| !it.contains('*'))
}

/// Whether no file of the project spells any of the model's names.
pub fn names_nothing(project: &Project<'_>, language: &Language, model: &LibraryModel) -> bool {
    let is_spelled = |claim: &Claim<'_>| {
        last_word(&claim.name).is_none_or(|it| !project.files_with(language, &[it]).is_empty())
    };
    let claims = claims(model);
    !claims.is_empty() && !claims.iter().any(is_spelled)
}

/// Looks each name of a model up in the source that `project` holds.
pub fn verify(
    project: &Project<'_>,
    language: &Language,
    source: &ModelSource,
    model: &LibraryModel,
) -> Verification {
    let words = model
        .package
        .iter()
        .chain(&model.imports)
        .map(|it| plain(it.rsplit(['/', ':', '.']).find(|it| it.len() > 2).unwrap_or(it)));
    let words = Vec::from_iter(words);
    let is_of_library =
        |path: &str| words.is_empty() || words.iter().any(|it| plain(path).contains(it));
    let own =
        project.snapshot().paths().iter().filter(|it| language.claims(it) && is_of_library(it));
    let own = Vec::from_iter(own);
    let Some(file) = own.iter().min_by_key(|it| it.len()).and_then(|it| project.lowered(it)) else {
        return Verification::default();
    };
    let (resolver, from) = (Resolver::new(project, file), file.tree().root());
    let unchecked =
        Vec::from_iter(model.unchecked.iter().flat_map(|it| expand(it).unwrap_or_default()));
    let mut result = Verification { has_library: true, ..Verification::default() };
    for claim in claims(model)
        .into_iter()
        .filter(|it| !starts(&it.name).any(|it| unchecked.iter().any(|name| name == it)))
    {
        let is_spelled = || {
            model.imports.contains(&claim.name)
                || last_word(&claim.name)
                    .is_none_or(|word| own.iter().any(|it| project.may_mention(it, word)))
        };
        let mistake = match resolver.find(from, &claim.name) {
            Found::Declared(declaration) => {
                result.confirmed += 1;
                resolver.misfit(declaration, &claim)
            }
            Found::Unknown if is_spelled() => {
                result.spelled += 1;
                None
            }
            _ => Some(format!("the source has no `{}`", claim.name)),
        };
        let mistake =
            mistake.map(|it| FileError::at_text(&source.path, &source.text, claim.pattern, it));
        result.mistakes.extend(mistake.filter(|it| !result.mistakes.contains(it)));
    }
    result
}

fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace('-', "_")
}

impl<'a> Resolver<'a> {
    /// Follows a public name from the longest start of it that is a module.
    fn find(&self, from: Node<'a>, name: &str) -> Found<'a> {
        let is_module = |start: &&str| !self.files_of(from, start).is_empty();
        let Some(module) = starts(name).filter(is_module).last().filter(|_| !name.contains('*'))
        else {
            return Found::Unknown;
        };
        let mut parts = name[module.len()..].split('.').skip(1);
        let files = self.files_of(from, module);
        let Some(first) = parts.next() else {
            return self.open(&files[0]).map_or(Found::Unknown, Found::Declared);
        };
        let Some(mut meaning) = self.first_export(&files, first) else {
            let lacks_it =
                |path: &String| self.open(path).is_some_and(|it| self.surely_lacks(it, first));
            return if files.iter().all(lacks_it) { Found::Absent } else { Found::Unknown };
        };
        for part in parts {
            let owner = self.value_of(meaning);
            meaning = self.member(from, &owner, part);
            if meaning == Meaning::Unknown
                && owner.declaration().is_some_and(|it| self.surely_lacks(it, part))
            {
                return Found::Absent;
            }
        }
        meaning.declaration().map_or(Found::Unknown, Found::Declared)
    }

    /// Where traits, macros or merged declarations add members, no one place shows them all.
    fn surely_lacks(&self, holder: Node<'a>, name: &str) -> bool {
        let profile = self.file_of(holder).profile();
        !profile.impl_blocks
            && !profile.host_globals
            && holder.tree().syntax_error().is_none()
            && match holder.kind() {
                Kind::TypeDecl => {
                    self.has_known_members(holder, name) && !self.may_be_given(holder, name)
                }
                Kind::File => {
                    self.offer(holder, name).is_none() && self.has_known_exports(holder, name)
                }
                _ => false,
            }
    }

    /// What is wrong with a claim's keyword, if no overload takes it as the claim says.
    fn misfit(&self, declaration: Node<'a>, claim: &Claim<'_>) -> Option<String> {
        let keyword =
            claim.keyword.filter(|_| self.file_of(declaration).profile().named_arguments)?;
        let constructor = || declaration.children().find(|it| it.form() == Form::Constructor);
        let function =
            Some(declaration).filter(|it| it.kind() == Kind::Function).or_else(constructor)?;
        let takes_it = |overload: Node<'a>| {
            let mut parameters = overload.children_in(Role::Parameter);
            let is_it =
                |it: Node<'a>| it.child(Role::Pattern).is_some_and(|it| it.text() == keyword);
            match parameters.clone().enumerate().find(|it| is_it(it.1)) {
                Some((at, found)) => {
                    found.form() == Form::KeywordOnly || claim.position.is_none_or(|it| it == at)
                }
                None => parameters.any(|it| it.form() == Form::Map),
            }
        };
        let scopes = self.file_of(function).scopes();
        let mut overloads =
            scopes.declared_in(scopes.home(function), function.text()).chain([function]);
        let place = claim.position.map(|it| format!(" at position {it}")).unwrap_or_default();
        (!overloads.any(takes_it))
            .then(|| format!("`{}` has no parameter `{keyword}`{place}", claim.name))
    }
}
