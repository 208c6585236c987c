//! Tests of what has been set on the objects that a call works with.

use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Query, Role, Semantics};
use rustc_hash::FxHashSet;

/// An argument whose settings count as the call's own: a request, a client, a builder.
const CARRIER: &str = "settings.carrier";
/// Past this many objects, the setting is assumed to be among the rest.
const MAX_OBJECTS: usize = 64;
/// An object is set up before it is put to work, so only its first uses are read.
const MAX_USES: usize = 64;
/// A larger file is a bundle or a lock file, which mentions much that the project does not use.
const MAX_WRITTEN_BYTES: usize = 200_000;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("is_given", &[Parameter::Concept], |query| {
        query.texts().any(|concept| query.semantics.may_involve(query.node, concept))
    }),
    ConstraintFn::new("file_has", &[Parameter::Concept], |query| {
        let has = |concept| !query.semantics.concept_nodes(query.node, concept).is_empty();
        query
            .texts()
            .any(|concept| query.semantics.once_for_file(query.node, concept, &|| has(concept)))
    }),
    ConstraintFn::new("project_has", &[Parameter::Concept], |query| {
        query.texts().any(|concept| query.semantics.project_has(query.node, concept))
    }),
    ConstraintFn::new("project_mentions", &[Parameter::Regex], |query| {
        let files = query.semantics.files();
        let mut texts = files.paths().iter().filter_map(|path| files.text(path));
        texts.any(|text| text.len() <= MAX_WRITTEN_BYTES && query.matches(&text))
    }),
    // An adapter whose code can run there has its own version.
    ConstraintFn::new("runs_in_browser", &[], |_| false),
    ConstraintFn::new("may_be_set", &[Parameter::Concept], |query| {
        query.texts().any(|it| may_be_set(query, it))
    }),
];

/// Whether the setting is on the call, on an object behind it, or around it. An object that comes
/// from code which is not at hand may have any setting.
fn may_be_set(query: &Query<'_, '_>, concept: &str) -> bool {
    let search = Search { semantics: query.semantics, concept, call: query.node };
    let mut pending = vec![query.node];
    let mut seen = FxHashSet::default();
    while let Some(object) = pending.pop() {
        if seen.insert(object) && (seen.len() > MAX_OBJECTS || search.inspect(object, &mut pending))
        {
            return true;
        }
    }
    search.is_around(query.node)
}

struct Search<'q, 'a> {
    semantics: &'q dyn Semantics<'a>,
    concept: &'q str,
    call: Node<'a>,
}

impl<'a> Search<'_, 'a> {
    fn sets(&self, node: Node<'a>) -> bool {
        self.semantics.may_involve(node, self.concept)
    }

    fn is_like_the_call(&self, other: Node<'a>) -> bool {
        self.semantics.concepts(self.call).iter().any(|it| self.semantics.is_concept(other, it))
    }

    fn is_around(&self, call: Node<'a>) -> bool {
        let wraps = |node: Node<'a>| {
            node.ancestors().any(|outer| {
                outer.kind().is_call() && self.sets(outer)
                    || outer
                        .children_in(Role::Resource)
                        .flat_map(Node::subtree)
                        .any(|it| self.sets(it))
            })
        };
        // The result may be a future or a request that is finished in a later statement.
        let own = call.statement();
        let result = own
            .child(Role::Pattern)
            .or_else(|| own.child(Role::Target))
            .filter(|_| own.child(Role::Value) == Some(call));
        wraps(call) || result.is_some_and(|it| self.semantics.uses(it).into_iter().any(wraps))
    }

    /// Whether `object` has the setting, or is of unknown make. Queues what it is made from.
    fn inspect(&self, object: Node<'a>, pending: &mut Vec<Node<'a>>) -> bool {
        let semantics = self.semantics;
        match object.kind() {
            Kind::Await | Kind::Propagate | Kind::Cast | Kind::Unary => {
                pending.extend(object.child(Role::Value))
            }
            Kind::FunctionCall | Kind::New if self.sets(object) => return true,
            Kind::FunctionCall | Kind::New => {
                if let Some(own) = semantics
                    .declaration(object)
                    .filter(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl))
                {
                    let returned = ocr_analysis::returned_values(own);
                    pending.extend(&returned);
                    return returned.is_empty();
                }
                if object != self.call && semantics.types(object).is_empty() {
                    return true;
                }
                let wrappers = semantics.profile(object).transparent_types;
                let is_wrapper = object.receiver().is_some_and(|it| wrappers.contains(&it.text()));
                let arguments = object.children_in(Role::Argument).map(|it| {
                    if it.kind() == Kind::Arg { it.child(Role::Value).unwrap_or(it) } else { it }
                });
                pending.extend(
                    arguments
                        .filter(|&it| is_wrapper || semantics.is_concept(it, CARRIER))
                        .chain(object.receiver()),
                );
            }
            Kind::VariableRef | Kind::Member => return self.inspect_variable(object, pending),
            kind => return !(kind.is_literal() || kind == Kind::Template || kind == Kind::Import),
        }
        false
    }

    fn inspect_variable(&self, variable: Node<'a>, pending: &mut Vec<Node<'a>>) -> bool {
        let semantics = self.semantics;
        let origin = semantics.origin(variable);
        if origin == variable {
            return semantics.declaration(variable).is_some()
                || semantics.names(variable).is_empty();
        }
        pending.push(origin);
        let mut uses = semantics.uses(variable);
        uses.truncate(MAX_USES);
        uses.into_iter().any(|mention| self.is_set_at(mention))
    }

    /// `client.timeout = …`, `client.setTimeout(…)`, or `configure(client)`.
    fn is_set_at(&self, mention: Node<'a>) -> bool {
        let links = std::iter::successors(Some(mention), |it| {
            it.parent().filter(|_| matches!(it.role(), Role::Object | Role::Callee))
        });
        // What one request is given says nothing about the next, so only set-up statements count.
        let mut is_setting = links.map(|link| {
            let assigned = link
                .parent()
                .filter(|_| link.role() == Role::Target)
                .and_then(|it| it.child(Role::Value));
            let is_statement = || {
                link.ancestors()
                    .take_while(|it| it.id() >= link.statement().id())
                    .all(|it| matches!(it.kind(), Kind::Member | Kind::FunctionCall))
            };
            assigned.map_or_else(
                || self.sets(link) && is_statement() && !self.is_like_the_call(link),
                |value| self.sets(value),
            )
        });
        let passed_to = mention.parent().filter(|_| mention.role() == Role::Argument);
        is_setting.any(|it| it)
            || passed_to.is_some_and(|call| {
                call.role() == Role::Item && self.semantics.declaration(call).is_some()
            })
    }
}
