//! Types that are found by following what is written: items of collections, and later results.

use ocr_uast::{Form, Kind, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::values::is_wrapper;

/// Collections whose items are their last type argument, when they are indexed.
const MAPS: &[&str] = &["Map", "HashMap", "BTreeMap", "Record", "dict", "Dict", "Mapping"];
const SEQUENCES: &[&str] = &[
    "List",
    "ArrayList",
    "Set",
    "HashSet",
    "Collection",
    "Iterable",
    "Iterator",
    "Sequence",
    "Array",
    "ReadonlyArray",
    "Vec",
    "list",
    "set",
];
/// Methods that go over the same items as their receiver.
const VIEWS: &[&str] = &["iter", "iter_mut", "into_iter", "stream", "filter", "sorted", "values"];
const MAX_VIEWS: usize = 8;

impl<'a> Resolver<'a> {
    /// An item of `collection`, got by an index or by a loop.
    pub(crate) fn item_of(&self, collection: Node<'a>, is_indexed: bool) -> Meaning<'a> {
        let unviewed = |it: &Node<'a>| match it.kind() {
            Kind::Unary => it.child(Role::Value),
            _ => it
                .receiver()
                .filter(|_| it.callee().is_some_and(|method| VIEWS.contains(&method.text()))),
        };
        let source = std::iter::successors(Some(collection), unviewed)
            .take(MAX_VIEWS)
            .last()
            .unwrap_or(collection);
        let Some(written) =
            self.written_type(source).or_else(|| self.written_type(self.follow(source)))
        else {
            return Meaning::Unknown;
        };
        let written = self.unwrapped(written);
        let name = written.text().rsplit('.').next().unwrap_or_default();
        let is_map = written.form() == Form::Map
            || (is_indexed || collection.callee().is_some_and(|it| it.text() == "values"))
                && MAPS.contains(&name);
        let item = written
            .children_in(Role::TypeArgument)
            .last()
            .filter(|_| is_map || written.form() == Form::List || SEQUENCES.contains(&name));
        item.map_or(Meaning::Unknown, |it| self.resolve_type(it).instance())
    }

    /// One of the several results of a call.
    pub(crate) fn nth_result(&self, call: Node<'a>, position: usize) -> Meaning<'a> {
        let function = call.callee().and_then(|it| self.value(it).declaration());
        let mut results =
            function.into_iter().flat_map(|it| it.children_in(Role::Result)).flat_map(|result| {
                let is_tuple = result.form() == Form::Tuple;
                result.children().filter(move |_| is_tuple).chain((!is_tuple).then_some(result))
            });
        results.nth(position).map_or(Meaning::Unknown, |it| {
            self.resolve_type(it.child(Role::Type).unwrap_or(it)).instance()
        })
    }

    /// Whether a call may be of the wrapper's own method, though the wrapper is looked through.
    pub fn may_be_of_the_wrapper(&self, member: Node<'a>) -> bool {
        let profile = self.file_of(member).profile();
        let is_shared_name =
            profile.wrapper_methods.split_whitespace().any(|it| it == member.text());
        let Some(object) =
            member.child(Role::Object).filter(|_| is_shared_name && member.role() == Role::Callee)
        else {
            return false;
        };
        let written = self.written_type(object).or_else(|| self.written_type(self.follow(object)));
        let named =
            written.and_then(|it| it.subtree().map(Node::text).find(|name| !name.is_empty()));
        named.is_some_and(|name| {
            is_wrapper(profile.transparent_types, name.rsplit('.').next().unwrap_or(name))
        })
    }

    pub fn written_type(&self, node: Node<'a>) -> Option<Node<'a>> {
        match node.kind() {
            Kind::VariableRef | Kind::Member => {
                self.referent(node).declaration()?.parent()?.child(Role::Type)
            }
            Kind::FunctionCall => self
                .value(node.callee()?)
                .declaration()?
                .child(Role::Result)
                .map(|it| it.child(Role::Type).unwrap_or(it)),
            _ => node.child(Role::Type),
        }
    }
}
