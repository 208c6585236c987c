//! Finds a file's routes by their nodes, since a file may have thousands.

use std::rc::Rc;

use ocr_uast::Node;
use rustc_hash::FxHashMap;

use super::Route;
use crate::access::Access;

pub(in crate::access) struct RouteLookup<'a> {
    routes: Rc<[Rc<Route<'a>>]>,
    /// Each route's place, by its declaration, its handler and its class.
    places: FxHashMap<Node<'a>, Vec<usize>>,
}

impl<'a> RouteLookup<'a> {
    fn new(routes: Rc<[Rc<Route<'a>>]>) -> Self {
        let mut places: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (at, route) in routes.iter().enumerate() {
            for node in [Some(route.declaration), route.handler, route.class].into_iter().flatten()
            {
                let own = places.entry(node).or_default();
                own.extend((own.last() != Some(&at)).then_some(at));
            }
        }
        RouteLookup { routes, places }
    }
}

impl<'a> Access<'_, 'a> {
    /// The routes of the file of `root` whose declaration, handler or class is `node`, each with its place.
    pub(in crate::access) fn routes_with(
        &self,
        root: Node<'a>,
        node: Node<'a>,
    ) -> Vec<(usize, Rc<Route<'a>>)> {
        let routes = self.routes_in(root);
        let mut lookups = self.memos.route_lookups.borrow_mut();
        if lookups.get(&root).is_none_or(|lookup| !Rc::ptr_eq(&lookup.routes, &routes)) {
            lookups.insert(root, RouteLookup::new(Rc::clone(&routes)));
        }
        let places = lookups[&root].places.get(&node).into_iter().flatten();
        places.map(|&at| (at, Rc::clone(&routes[at]))).collect()
    }
}
