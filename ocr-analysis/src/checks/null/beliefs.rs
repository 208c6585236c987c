//! A function that tests a value for null in one place, and takes it for granted in another.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashMap;

use super::{failing_access, is_tested, mention_of, presence_test};
use crate::checks::file::File;
use crate::checks::paths::Event;
use crate::checks::phrases::it_is_used;
use crate::checks::place::Place;
use crate::checks::syntax::{is_name, null_comparison, outwards, value_given, whole_condition};

/// A function that tests more places is looked at for the first of them.
const MAX_PLACES: usize = 64;

/// The places that a function compares with null, each with those tests.
fn compared_places<'a>(file: &File<'_, 'a>) -> Vec<(Node<'a>, Place<'a>, Vec<Node<'a>>)> {
    let mut places: Vec<(Node<'a>, Place<'a>, Vec<Node<'a>>)> = Vec::new();
    let mut by_function: FxHashMap<Node<'a>, Vec<usize>> = FxHashMap::default();
    let compared = file
        .all(Kind::NullLiteral)
        .filter_map(Node::parent)
        .filter(|it| null_comparison(*it).is_some());
    // Where an empty list is true, a parameter's truth is a test for null.
    let is_asked = |it: &Node<'a>| {
        whole_condition(*it).role() == Role::Condition && file.parameter(*it).is_some()
    };
    let asked = file
        .all(Kind::VariableRef)
        .filter(|_| file.profile.map_literals_are_objects)
        .filter(is_asked);
    let mut tests: Vec<_> = compared.chain(asked).filter(|_| !file.profile.lacks_null).collect();
    tests.sort_by_key(|it| it.id());
    for test in tests {
        let Some((value, function)) =
            Some(presence_test(test).0).zip(test.enclosing(Kind::Function))
        else {
            continue;
        };
        let Some(place) = file.place(value) else { continue };
        let own = by_function.entry(function).or_default();
        match own.iter().find(|it| places[**it].1 == place) {
            Some(&at) => places[at].2.push(test),
            None if own.len() < MAX_PLACES => {
                own.push(places.len());
                places.push((function, place, vec![test]));
            }
            None => {}
        }
    }
    places
}

/// The accesses through `place` in a function's own code.
fn accesses<'a>(
    file: &File<'_, 'a>,
    function: Node<'a>,
    test: Node<'a>,
    place: &Place<'a>,
) -> Vec<Node<'a>> {
    let value = presence_test(test).0;
    let named = file
        .spelled(function, value.callee().unwrap_or(value).text())
        .filter(|it| it.enclosing(Kind::Function) == Some(function));
    let whole = named.filter_map(|it| if value.kind().is_call() { it.parent() } else { Some(it) });
    whole
        .filter(|it| {
            matches!(it.role(), Role::Object | Role::Value)
                && file.place(*it).as_ref() == Some(place)
                && failing_access(file, *it).is_some()
        })
        .collect()
}

/// Whether a test plainly keeps a null from `value`.
fn is_behind_a_test(value: Node<'_>, tests: &[Node<'_>]) -> bool {
    let guards = |inner: Node<'_>| {
        let condition = inner.parent().and_then(|it| match inner.role() {
            Role::Then | Role::Body => it.child(Role::Condition),
            Role::Right if it.text() == "&&" => it.child(Role::Left),
            _ => None,
        });
        let is_required = |test: &Node<'_>| {
            test.ancestors()
                .take_while(|it| condition.is_some_and(|whole| whole.contains(*it)))
                .all(|it| it.text() == "&&")
        };
        condition.is_some_and(|it| {
            tests
                .iter()
                .any(|test| it.contains(*test) && !presence_test(*test).1 && is_required(test))
        })
    };
    outwards(value).any(guards)
}

/// A call that is given a test's outcome and a message, as `check(x != null, "no x")` is, stops a null.
fn is_insisted_on<'a>(file: &File<'_, 'a>, test: Node<'a>) -> bool {
    let condition = whole_condition(test);
    let Some(call) = condition.parent().filter(|_| condition.role() == Role::Argument) else {
        return false;
    };
    let later =
        call.children_in(Role::Argument).skip_while(|argument| *argument != condition).skip(1);
    call.role() == Role::Item
        && later.flat_map(Node::subtree).any(|part| part.kind() == Kind::StringLiteral)
        && !file.is_log(call)
}

pub(in crate::checks) fn used_after_test<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let mut faults = Vec::new();
    for (function, place, tests) in compared_places(file) {
        if is_insisted_on(file, tests[0]) {
            continue;
        }
        let mut open = accesses(file, function, tests[0], &place);
        // An empty text is false too, and has a length and methods.
        let is_of_text = |it: &Node<'a>| {
            it.parent().is_some_and(|it| {
                it.text() == "length" || it.role() == Role::Callee || it.kind() == Kind::Index
            })
        };
        // Further on, a test for truth was mostly just a habit.
        let is_decided = |it: &Node<'a>| {
            tests.iter().any(|test| {
                whole_condition(*test).parent().is_some_and(|branch| branch.contains(*it))
            })
        };
        let is_compared = tests.iter().any(|it| null_comparison(*it).is_some());
        open.retain(|it| {
            it.id() > tests[0].id()
                && (is_compared || !is_of_text(it) && is_decided(it))
                && !is_behind_a_test(*it, &tests)
        });
        if !open.is_empty() {
            faults.extend(Search { file, function, place: &place, tests: &tests }.first_use(&open));
        }
    }
    faults
}

struct Search<'s, 'a> {
    file: &'s File<'s, 'a>,
    function: Node<'a>,
    place: &'s Place<'a>,
    tests: &'s [Node<'a>],
}

impl<'a> Search<'_, 'a> {
    fn first_use(&self, accesses: &[Node<'a>]) -> Option<Fault<'a>> {
        let (file, place) = (self.file, self.place);
        let is_local = place.is_local(file.resolver, self.function);
        let mut found: Option<(Node<'a>, Node<'a>)> = None;
        file.paths(self.function).walk(None, |shown: &mut Option<Node<'a>>, event| {
            match (event, *shown) {
                (Event::Test(test, truth), None) if self.tests.contains(&test) => {
                    *shown = (presence_test(test).1 == truth).then_some(test);
                }
                (_, None) => {}
                (Event::Test(test, truth), _) if self.tests.contains(&test) => {
                    return presence_test(test).1 == truth;
                }
                (Event::Test(test, _) | Event::Choice(test, _), Some(first)) => {
                    return !self.may_stand_in(test, first, accesses);
                }
                (Event::Set(target), _) => {
                    *shown =
                        shown.filter(|_| !file.place(target).is_some_and(|it| it.leads_to(place)))
                }
                (Event::Call(call), _) if file.may_not_return(call) => return false,
                (Event::Call(call), _) => {
                    *shown = shown.filter(|_| is_local || !self.may_set(call))
                }
                (Event::Use(name), Some(test)) => match mention_of(file, name, place) {
                    Some(value) if accesses.contains(&value) => {
                        found = found.filter(|it| it.1.id() < value.id()).or(Some((test, value)));
                        return false;
                    }
                    // Whoever is given it may refuse it.
                    Some(value) => {
                        return value.role() != Role::Argument
                            || value.parent().is_some_and(|it| file.is_log(it));
                    }
                    None => {}
                },
                (Event::Caught, _) => return false,
                _ => {}
            }
            true
        });
        let (test, value) = found?;
        let fault = Fault::new(
            failing_access(file, value)?,
            say!(
                "`{name}` is used on a path where a test has found it null",
                "`{name}` 在已判定它为 null 的路径上被使用",
                name = value.spelling()
            ),
        );
        Some(
            fault
                .step(test, say!("this test lets null through", "此判断会放过 null"))
                .step(value, it_is_used()),
        )
    }

    /// Whether a later test may be true only when the value is there.
    fn may_stand_in(&self, test: Node<'a>, first: Node<'a>, accesses: &[Node<'a>]) -> bool {
        // Two values are often null together, or one of them just when the other is not.
        let (is_null, condition) = (null_comparison(test).map(|it| it.1), whole_condition(test));
        if condition == whole_condition(first) {
            return is_null == Some(presence_test(first).1)
                || test.subtree().any(|it| it.text() == "typeof");
        }
        if is_null.is_some()
            && condition
                .parent()
                .is_some_and(|it| accesses.iter().any(|access| it.contains(*access)))
        {
            return true;
        }
        let beside = |it: &Node<'a>| {
            let condition = whole_condition(*it);
            let decided = condition
                .parent()
                .filter(|it| it.kind() == Kind::If && condition.role() == Role::Condition)
                .unwrap_or(condition);
            let set = decided
                .own_code()
                .chain(decided.statement().children().flat_map(Node::subtree))
                .filter(|it| {
                    is_name(*it)
                        && ocr_index::is_stored_into(*it)
                        && value_given(*it).is_none_or(|it| it.kind() != Kind::VariableRef)
                });
            condition.subtree().filter(|it| is_name(*it) && it.role() != Role::Object).chain(set)
        };
        let variable =
            self.place.root.into_iter().flat_map(|it| self.file.resolver.mentions_of(it).to_vec());
        // What one call gives beside it, such as an error, tells of it too.
        let siblings = variable
            .filter(|it| ocr_index::is_stored_into(*it))
            .filter_map(Node::parent)
            .filter(|it| it.form() == ocr_uast::Form::Tuple)
            .flat_map(Node::children);
        let related: Vec<_> =
            self.tests.iter().flat_map(beside).chain(siblings).map(Node::text).collect();
        let tested = test.child(Role::Iterable).unwrap_or(test);
        tested.subtree().any(|it| is_name(it) && related.contains(&it.text()))
    }

    /// Whether a call is given an object that holds the place.
    fn may_set(&self, call: Node<'a>) -> bool {
        let holds_it = |it: Node<'a>| {
            self.file.place(it).is_some_and(|it| it.leads_to(self.place) && it != *self.place)
        };
        let is_own_call =
            call.receiver().is_none() && (self.place.root.is_none() || self.place.parts.is_empty());
        let last = self.place.parts.last().copied().unwrap_or_default();
        // Where only its own package can hold the methods of a type, a field that this file never sets is settled.
        if self.file.profile.methods_outside_types
            && !last.is_empty()
            && !self
                .file
                .spelled(self.file.root, last)
                .any(|it| it.kind() == Kind::Member && ocr_index::is_stored_into(it))
        {
            return false;
        }
        let is_getter = self.place.parts.contains(&crate::checks::syntax::called(call));
        !is_getter
            && !self.file.is_log(call)
            && (is_own_call
                || self.place.parts.is_empty()
                || call
                    .receiver()
                    .into_iter()
                    .chain(call.children_in(Role::Argument))
                    .any(holds_it))
    }
}

pub(in crate::checks) fn used_before_test<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let mut faults = Vec::new();
    for (function, place, tests) in
        compared_places(file).into_iter().filter(|it| it.1.parts.is_empty())
    {
        let (test, name) = (tests[0], presence_test(tests[0]).0);
        let variable = file
            .resolver
            .referent(name)
            .declaration()
            .filter(|_| place.root.is_none() || place.is_local(file.resolver, function));
        let Some(mentions) =
            variable.filter(|_| test != name).map(|it| file.resolver.mentions_of(it))
        else {
            continue;
        };
        let is_reassigned = |it: &Node<'a>| {
            ocr_index::is_stored_into(*it) || it.parent().is_some_and(|it| it.text() == "&")
        };
        let repeated =
            outwards(test).filter(|it| matches!(it.kind(), Kind::Loop | Kind::ForEach)).last();
        let since_write = mentions
            .iter()
            .rev()
            .skip_while(|it| it.id() > test.id())
            .take_while(|it| !is_reassigned(it));
        let is_replaced = |it: Node<'a>| {
            mentions.iter().any(|write| {
                write.role() == Role::Target && write.statement().contains(it)
                    || write.role() == Role::Element
                        && is_reassigned(write)
                        && write.statement().contains(it)
            })
        };
        let Some(&value) = since_write
            .clone()
            .filter(|it| {
                always_precedes(**it, test)
                    && !is_replaced(**it)
                    && failing_access(file, **it).is_some()
            })
            .last()
        else {
            continue;
        };
        let write = mentions.iter().rfind(|it| it.id() < value.id() && is_reassigned(it));
        let is_made_here = write
            .and_then(|it| value_given(*it))
            .is_some_and(|it| matches!(it.kind(), Kind::New | Kind::Unary | Kind::Collection));
        let changes_in_loop = repeated.is_some_and(|around| {
            !around.contains(value)
                && mentions.iter().any(|it| around.contains(*it) && is_reassigned(it))
        });
        if is_made_here || changes_in_loop || since_write.clone().any(|it| is_tested(*it)) {
            continue;
        }
        faults.extend(failing_access(file, value).map(|it| {
            let explanation = say!(
                "`{name}` is used here, and only later tested for null",
                "`{name}` 在此处已被使用，之后才判空",
                name = value.text()
            );
            Fault::new(it, explanation)
                .step(value, it_is_used())
                .step(test, say!("it is tested", "之后才判空"))
        }));
    }
    faults
}

/// Whether every path to `later` has worked `earlier` out.
fn always_precedes(earlier: Node<'_>, later: Node<'_>) -> bool {
    let is_optional = |it: Node<'_>| {
        matches!(
            it.role(),
            Role::Then | Role::Else | Role::Case | Role::Catch | Role::Body | Role::Update
        ) || it.role() == Role::Right
            && it.parent().is_some_and(|it| matches!(it.text(), "&&" | "||" | "??"))
            || it.kind() == Kind::Comprehension
    };
    earlier.enclosing(Kind::Function) == later.enclosing(Kind::Function)
        && !outwards(earlier).take_while(|it| !it.contains(later)).any(is_optional)
        && outwards(later).all(|it| !matches!(it.role(), Role::Finally | Role::Catch))
}
