//! Tests that a change switches off, or makes easier to pass.

use std::cell::OnceCell;

use ocr_analysis::syntax::{name_of, plain};
use ocr_uast::sentence::{Sentence, code, count, say};
use ocr_uast::{Kind, Node, paths};
use rustc_hash::FxHashSet;

use super::Pairs;
use super::assertions::{self, Assertion};
use super::cases::Case;
use crate::change::{Change, NEW, OLD};
use crate::code::functions::Functions;
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Weight};
use crate::quoting::quoted;

/// A shorter word is in most files.
const MIN_WORD_BYTES: usize = 4;

pub(super) struct Weakening<'w, 'c> {
    change: &'w Change<'c>,
    functions: &'w Functions<'w, 'c>,
    /// The assertions that the change adds to any test, by their digest.
    arrived: FxHashSet<u64>,
    /// The words that the change takes out of the product's files.
    removed_words: OnceCell<FxHashSet<String>>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_')
        .filter(|it| it.len() >= MIN_WORD_BYTES)
}

/// Those of `one` that `other` lacks, counting twins.
fn only<'a, 'c>(one: &'a [Assertion<'c>], other: &[Assertion<'c>]) -> Vec<&'a Assertion<'c>> {
    let mut spare = Vec::from_iter(other.iter().map(|it| it.digest));
    one.iter()
        .filter(|own| {
            spare.iter().position(|it| *it == own.digest).map(|at| spare.swap_remove(at)).is_none()
        })
        .collect()
}

impl<'w, 'c> Weakening<'w, 'c> {
    pub(super) fn new(
        change: &'w Change<'c>,
        functions: &'w Functions<'w, 'c>,
        pairs: &Pairs<'_, 'c>,
    ) -> Self {
        let edited = pairs.iter().filter(|(before, case)| {
            !case.is_suite && before.as_ref().is_none_or(|it| it.digest != case.digest)
        });
        let in_tests = edited.flat_map(|(before, case)| {
            let old = before.as_ref().map(|it| assertions::read(it.code)).unwrap_or_default();
            Vec::from_iter(only(&assertions::read(case.code), &old).iter().map(|it| it.digest))
        });
        let in_helpers = change.files.iter().filter(|it| it.is_test).flat_map(|file| {
            let all = file.trees[NEW].map(assertions::read).unwrap_or_default();
            all.into_iter().filter(|it| file.is_edited(NEW, it.node.span())).map(|it| it.digest)
        });
        let added = in_tests.chain(in_helpers);
        Weakening { change, functions, arrived: added.collect(), removed_words: OnceCell::new() }
    }

    pub(super) fn check(
        &self,
        before: Option<&Case<'_, 'c>>,
        case: &Case<'_, 'c>,
        notes: &mut Notes,
    ) {
        let (file, name) = (case.file, code(case.name));
        let mut note = |span, text, flaw: Option<(FlawKind, Sentence)>| {
            notes.state(
                FactKind::Test,
                if before.is_some() || flaw.is_some() { Weight::High } else { Weight::Low },
                file.place(NEW, span),
                text,
            );
            notes.flaws.extend(
                flaw.map(|(kind, explanation)| Flaw::new(kind, file.path(), span, explanation)),
            );
        };
        if let Some(span) = case.focus.filter(|_| before.is_none_or(|it| it.focus.is_none())) {
            let flaw = (
                FlawKind::FocusedTest,
                say!(
                    "{name} is focused, so the runner leaves other tests out",
                    "{name} 被设为仅运行，其他测试因此不会执行"
                ),
            );
            note(span, say!("The test {name} is focused", "测试 {name} 被设为仅运行"), Some(flaw));
        }
        if let Some(skip) = case.skip.filter(|_| before.is_none_or(|it| it.skip.is_none())) {
            let flaw = (
                FlawKind::SkippedTest,
                say!(
                    "{name} is now skipped, and nothing says why",
                    "{name} 现在被跳过，且没有说明原因"
                ),
            );
            let text = match before {
                Some(_) => say!("The test {name} is now skipped", "测试 {name} 现在被跳过"),
                None => say!("The new test {name} is skipped", "新测试 {name} 被跳过"),
            };
            note(skip.span, text, Some(flaw).filter(|_| before.is_some() && !skip.has_reason));
        }
        if let Some(before) = before.filter(|it| {
            !case.is_suite && it.digest != case.digest && case.skip.is_none() && it.skip.is_none()
        }) {
            self.compare_assertions(before, case, notes);
        }
    }

    fn compare_assertions(&self, before: &Case<'_, 'c>, case: &Case<'_, 'c>, notes: &mut Notes) {
        let [old, new] = [(OLD, before), (NEW, case)].map(|(side, it)| {
            let mut all = assertions::read(it.code);
            // Of twins, the one on an edited line is the one that differs.
            all.sort_by_key(|own| it.file.is_edited(side, own.node.span()));
            // Those of a subtest are its own.
            all.retain(|own| {
                own.node
                    .ancestors()
                    .take_while(|outer| *outer != it.code)
                    .all(|it| name_of(it) != "Run")
            });
            all
        });
        let (gone, added) = (only(&old, &new), only(&new, &old));
        let loosened = gone.iter().filter(|it| it.is_exact == Some(true)).find_map(|was| {
            let is_about_same = |now: &Assertion<'c>| {
                was.subjects().any(|name| now.subjects().any(|it| it == name))
                    || was.subjects().next().is_none()
            };
            let stays_exact =
                added.iter().any(|it| it.is_exact != Some(false) && is_about_same(it));
            let line = case.file.edits.in_place_of(before.file.line(OLD, was.node.span()));
            let now = added.iter().find(|it| {
                is_about_same(it) && case.file.line(NEW, it.node.span()).abs_diff(line) <= 1
            })?;
            (!stays_exact && added.len() <= gone.len()).then_some((*was, *now))
        });
        // Assertions may move to a helper, or to another test.
        let calls = |code: Node<'c>| {
            code.subtree().filter(|it| it.kind().is_call()).map(name_of).collect::<FxHashSet<_>>()
        };
        let dropped = gone.iter().find(|it| !self.arrived.contains(&it.digest)).filter(|_| {
            new.len() < old.len()
                && (added.is_empty() || calls(case.code).is_subset(&calls(before.code)))
        });
        let (file, name) = (case.file, code(case.name));
        let (was, span, text) = match (loosened, dropped) {
            (Some((was, now)), _) => {
                let how = quoted(was.node)
                    .zip(quoted(now.node))
                    .map(|(was, now)| say!(": {was} became {now}", "：{was} 改为 {now}"))
                    .unwrap_or_default();
                (
                    was,
                    now.node.span(),
                    say!(
                        "An assertion of {name} is loosened{how}",
                        "{name} 的一个断言被放宽{how:#}"
                    ),
                )
            }
            (None, Some(was)) => {
                let (old, new) = (count(old.len(), "assertion", "个断言"), new.len());
                (
                    *was,
                    file.in_place_of(was.node.span()),
                    say!(
                        "The test {name} had {old}, and now has {new}",
                        "测试 {name} 原有 {old:#}，现在有 {new} 个"
                    ),
                )
            }
            (None, None) => return,
        };
        let is_rewritten = loosened.is_none()
            && (!added.is_empty() || !calls(case.code).is_subset(&calls(before.code)));
        let is_flaw =
            !is_rewritten && std::ptr::eq(before.file, file) && !self.follows_the_code(before, was);
        if is_flaw {
            let explanation = say!(
                "{text}, though the change does not touch the code that it tests",
                "{text:#}，但本次变更并未改动它所测试的代码"
            );
            let cause = if loosened.is_some() {
                file.place(NEW, span)
            } else {
                file.place(OLD, was.node.span())
            };
            notes.flaws.push(
                Flaw::new(FlawKind::WeakenedAssertion, file.path(), span, explanation)
                    .caused_by(cause)
                    .guessed(true),
            );
        }
        notes.state(
            FactKind::Test,
            if is_flaw || loosened.is_some() { Weight::High } else { Weight::Medium },
            file.place(NEW, span),
            text,
        );
    }

    /// Whether the change edits something that the test calls, requests or expects.
    fn follows_the_code(&self, case: &Case<'_, 'c>, assertion: &Assertion<'c>) -> bool {
        let edited = self.functions.edited_names();
        let calls_edited = case.code.subtree().any(|it| {
            it.kind().is_call()
                && !name_of(it).is_empty()
                && edited.contains(name_of(it))
                && !["get", "post", "put", "patch", "delete"].contains(&name_of(it))
        });
        let texts =
            || case.code.subtree().filter(|it| it.kind() == Kind::StringLiteral).map(Node::text);
        let requests_edited =
            self.change.routes.iter().filter_map(|it| it[OLD].as_ref()).any(|route| {
                let last = route
                    .path
                    .rsplit('/')
                    .find(|it| it.len() > 2 && !it.contains([':', '{', '<', '*']));
                last.is_some_and(|last| texts().any(|it| it.split(['/', '?']).any(|it| it == last)))
            });
        let removed = self.removed_words.get_or_init(|| {
            let lost = self.change.product().flat_map(|file| {
                let (old, new) = (file.edited_text(OLD), file.edited_text(NEW));
                let kept = FxHashSet::from_iter(words(&new));
                Vec::from_iter(words(&old).filter(|it| !kept.contains(it)).map(plain))
            });
            lost.collect()
        });
        let stem = |path: &str| {
            plain(paths::file_name(path).split('.').next().unwrap_or_default())
                .replace("tests", "")
                .replace("test", "")
        };
        let is_of_edited_file = self.functions.edits.iter().any(|it| {
            it.sides[OLD].is_some()
                && stem(it.file.path()) == stem(case.file.path())
                && plain(case.name)
                    .contains(&plain(it.function().label.rsplit('.').next().unwrap_or_default()))
        });
        let deleted = case
            .code
            .subtree()
            .filter(|it| case.file.is_edited(OLD, it.span()) || assertion.node.contains(*it));
        let names_removed = deleted
            .flat_map(|it| words(it.text()))
            .any(|it| removed.contains(&plain(it)) && !it.to_lowercase().starts_with("assert"));
        let reads_edited = || {
            let tree = case.file.trees[NEW].into_iter().flat_map(Node::subtree);
            let mut constants = tree
                .filter(|it| it.kind() == Kind::VarDecl && it.enclosing(Kind::Function).is_none());
            constants.any(|constant| {
                let name = constant.child(ocr_uast::Role::Pattern).map(Node::text);
                case.file.is_edited(NEW, constant.span())
                    && assertion.node.subtree().any(|it| Some(it.text()) == name)
            })
        };
        calls_edited || requests_edited || is_of_edited_file || names_removed || reads_edited()
    }
}
