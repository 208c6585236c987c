//! Environment variables, settings and translation keys: which are new, and which are defined nowhere.

mod definitions;
pub(crate) mod reads;
mod undefined;

use ocr_analysis::syntax::has_word;
use ocr_uast::sentence::{clauses, code, names, say};
use ocr_uast::{Node, paths};
use rustc_hash::FxHashSet;

use self::definitions::Definitions;
use self::reads::{Read, Source};
use crate::change::{Change, File, NEW, OLD, is_template};
use crate::formats::keys;
use crate::notes::{FactKind, Notes, Weight};
use crate::wording::holds_translations;

/// A change that reads more new keys has brought in a whole part, and only these are looked up.
const MAX_KEYS: usize = 64;

pub(crate) fn survey<'c>(change: &Change<'c>, notes: &mut Notes) {
    let definitions = Definitions::new(change);
    let mut seen = FxHashSet::default();
    let reads =
        change.product().flat_map(|file| reads_in(file).into_iter().map(move |it| (file, it)));
    let is_in_old_text = |read: &Read<'_>| {
        change.files.iter().any(|it| {
            read.stands_in(&it.texts[OLD]) && !it.is_test && change.language(it.path()).is_some()
        })
    };
    let fresh = reads.filter(|(file, it)| {
        file.is_edited(NEW, it.span) && seen.insert(it.key) && !is_in_old_text(it)
    });
    let fresh = Vec::from_iter(fresh.take(MAX_KEYS));
    for (file, read) in &fresh {
        undefined::check(change, &definitions, file, read, notes);
    }
    if change.wants_brief {
        for reads in fresh.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
            new_reads(change, reads, notes);
        }
        change
            .product()
            .filter(|it| holds_settings(it.path()))
            .for_each(|it| defined_keys(it, notes));
    }
}

fn reads_in<'f>(file: &'f File<'_>) -> Vec<Read<'f>> {
    let in_code = file.trees[NEW].into_iter().flat_map(Node::subtree).filter_map(Read::at);
    let in_markup =
        is_template(file.path()).then(|| Read::in_markup(&file.texts[NEW])).into_iter().flatten();
    in_code.chain(in_markup).collect()
}

fn new_reads(change: &Change<'_>, reads: &[(&File<'_>, Read<'_>)], notes: &mut Notes) {
    let file = reads[0].0;
    let is_read_elsewhere = |read: &Read<'_>| {
        let holders =
            change.language(file.path()).map(|it| change.project.files_with(it, &[read.key]));
        holders.into_iter().flatten().any(|it| !change.is_changed(it))
    };
    for source in [Source::Environment, Source::Settings] {
        let own = Vec::from_iter(
            reads.iter().map(|it| &it.1).filter(|it| it.source == source && !is_read_elsewhere(it)),
        );
        let Some((first, keys)) = own.first().zip(names(own.iter().map(|it| it.key))) else {
            continue;
        };
        let text = match source {
            Source::Environment => say!(
                "The code now reads {keys} from the environment",
                "代码新读取了环境变量 {keys:#}"
            ),
            _ => say!("The code now reads {keys} from its settings", "代码新读取了配置项 {keys:#}"),
        };
        notes.state(FactKind::Setting, Weight::Medium, file.place(NEW, first.span), text);
    }
}

fn holds_settings(path: &str) -> bool {
    let name = paths::file_name(path);
    let is_of_a_tool =
        path.starts_with('.') && !name.starts_with(".env") || name.contains(".config.");
    !is_of_a_tool
        && has_word(name, &["env", "config", "settings", "application", "defaults"])
        && !holds_translations(path)
}

fn defined_keys(file: &File<'_>, notes: &mut Notes) {
    let [Some(old), Some(new)] =
        [OLD, NEW].map(|side| keys::read(file.paths[side]?, &file.texts[side]))
    else {
        return;
    };
    let changes = clauses([
        names(new.difference(&old)).map(|it| say!("now sets {it}", "新设置了 {it:#}")),
        names(old.difference(&new)).map(|it| say!("no longer sets {it}", "不再设置 {it:#}")),
    ]);
    if let Some(changes) = changes.filter(|_| file.trees[NEW].is_none()) {
        let name = code(paths::file_name(file.path()));
        notes.state(
            FactKind::Setting,
            Weight::Medium,
            file.at_line(NEW, file.edits.first()),
            say!("{name} {changes}", "{name} {changes:#}"),
        );
    }
}
