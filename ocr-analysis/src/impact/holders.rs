//! Picks the files that are parsed for uses of the changed symbols, by the words that they hold.

use std::collections::{BTreeMap, BTreeSet};

use aho_corasick::AhoCorasick;
use ocr_index::{Project, is_in_word};
use ocr_uast::paths;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{ChangedSymbol, SymbolChange};

/// The time to build one automaton grows with the square of its words.
const WORDS_PER_SEARCH: usize = 2048;

/// Every file that a change could break, and as many others as the budget allows, rarest names first.
pub(super) fn choose<'s>(
    new: &Project<'s>,
    symbols: &mut [ChangedSymbol],
    is_reviewed: &(dyn Fn(&str) -> bool + Sync),
    budget: &mut usize,
) -> Vec<&'s str> {
    let groups = searched_alike(symbols);
    let samples: Vec<_> = groups.iter().map(|it| &symbols[it[0]]).collect();
    let mut searches: Vec<_> = groups.iter().zip(holders(new, &samples, is_reviewed)).collect();
    searches
        .sort_by_key(|(group, holders)| (!symbols[group[0]].can_break(), holders.len(), group[0]));
    let mut chosen = BTreeSet::new();
    for (group, holders) in searches {
        if !symbols[group[0]].can_break() {
            let cost = holders.iter().filter(|path| !chosen.contains(*path)).count();
            group.iter().for_each(|index| symbols[*index].is_complete = cost <= *budget);
            let Some(left) = budget.checked_sub(cost) else { continue };
            *budget = left;
        }
        chosen.extend(holders);
    }
    chosen.into_iter().collect()
}

/// The symbols' indexes, in groups that the same files may use. A package may have one name a thousand times.
fn searched_alike(symbols: &[ChangedSymbol]) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, it) in symbols.iter().enumerate().filter(|(_, it)| it.change != SymbolChange::Added)
    {
        let needs = it.also_needs.as_ref().map(|word| (word, paths::folder(&it.path)));
        groups
            .entry((it.language, &it.words, &it.only_in, needs, it.can_break()))
            .or_default()
            .push(index);
    }
    groups.into_values().collect()
}

/// For each symbol, the files of its language that hold one of its names as a word.
fn holders<'s>(
    new: &Project<'s>,
    symbols: &[&ChangedSymbol],
    is_reviewed: &(dyn Fn(&str) -> bool + Sync),
) -> Vec<Vec<&'s str>> {
    let mut by_word: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (index, symbol) in symbols.iter().enumerate() {
        symbol.words.iter().for_each(|word| by_word.entry(word).or_default().push(index));
    }
    let words: Vec<&str> = by_word.keys().copied().collect();
    let languages: FxHashSet<&str> = symbols.iter().map(|it| it.language).collect();
    let mut holders = vec![Vec::new(); symbols.len()];
    let searches = words.chunks(WORDS_PER_SEARCH).map(|it| Some((it, AhoCorasick::new(it).ok()?)));
    let Some(searches) = searches.collect::<Option<Vec<_>>>() else { return holders };
    let indexed = symbols.iter().flat_map(|symbol| {
        let language = new.languages().named(symbol.language);
        symbol.words.iter().map(move |word| new.indexed_holders(language?, word))
    });
    let paths = match indexed.collect::<Option<Vec<_>>>() {
        Some(holders) => Vec::from_iter(BTreeSet::from_iter(holders.into_iter().flatten())),
        None => Vec::from_iter(new.snapshot().paths()),
    };
    let found = paths.into_par_iter().filter_map(|path| {
        let language = new
            .languages()
            .for_path(path)
            .filter(|it| languages.contains(it.name()) && is_reviewed(path))?;
        let text = new.text_to_search(path)?;
        let is_word = |at: usize| text.as_bytes().get(at).is_some_and(|byte| is_in_word(*byte));
        let present = searches.iter().flat_map(|(words, search)| {
            let found = search.find_overlapping_iter(text);
            let whole =
                found.filter(|it| !is_word(it.start().wrapping_sub(1)) && !is_word(it.end()));
            whole.map(|it| words[it.pattern().as_usize()])
        });
        let present: FxHashSet<&str> = present.collect();
        let named = present.into_iter().flat_map(|word| by_word[word].iter().copied());
        let may_use = |&index: &usize| {
            symbols[index].language == language.name() && symbols[index].may_be_used_in(path, text)
        };
        Some((path.as_str(), named.filter(may_use).collect::<FxHashSet<usize>>()))
    });
    for (path, named) in found.collect::<Vec<_>>() {
        named.into_iter().for_each(|index| holders[index].push(path));
    }
    holders
}
