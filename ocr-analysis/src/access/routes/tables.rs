//! Routes that are entries of a table: objects, structs and tuples with a path and a handler.

use ocr_uast::{Form, Kind, Node, Role};

use super::paths::{methods_given, split_method};
use super::{ANY, Route};
use crate::access::Access;
use crate::access::syntax::{name_of, value_of};
use crate::access::vocabulary::Words;

static PATH_KEYS: Words = Words::new("path url uri route pattern endpoint");
static HANDLER_KEYS: Words =
    Words::new("handler handlerfunc handle handlerfn view func fn action controller execution");

impl<'a> Access<'_, 'a> {
    pub(super) fn listed_routes(&self, root: Node<'a>) -> Vec<Route<'a>> {
        let is_record = |it: &Node<'a>| {
            it.kind() == Kind::New && it.child(Role::Body).is_none()
                || it.kind() == Kind::Collection && matches!(it.form(), Form::Map | Form::Tuple)
        };
        root.subtree().filter(is_record).filter_map(|it| self.entry(it)).collect()
    }

    fn entry(&self, record: Node<'a>) -> Option<Route<'a>> {
        let parts =
            || record.children().filter(|it| matches!(it.role(), Role::Element | Role::Argument));
        let keyed =
            |keys: &Words| parts().find(|it| it.entry_name().is_some_and(|key| keys.has(key)));
        let is_in_list = record.role() == Role::Element
            && !super::registered::is_registrar(name_of(record))
            || record.role() == Role::Element
                && record.callee().is_some_and(|it| it.source().is_empty());
        let is_path = |it: &Node<'a>| {
            it.subtree().take(3).any(|it| {
                it.kind() == Kind::StringLiteral
                    && it.text().trim_start_matches('^').starts_with('/')
            }) && it.entry_name().is_none()
        };
        let path = keyed(&PATH_KEYS).or_else(|| parts().find(is_path).filter(|_| is_in_list))?;
        let handler = match path.entry_name() {
            Some(_) => {
                let nested = || {
                    ["options", "config"]
                        .iter()
                        .find_map(|it| record.named(it))
                        .filter(|it| it.named("handler").is_some())
                };
                self.handler_in(keyed(&HANDLER_KEYS).or_else(nested)?)?
            }
            None => parts().filter(|it| *it != path).find_map(|it| {
                self.handler_in(it).filter(|it| {
                    self.takes_request(*it)
                        || it.kind() == Kind::TypeDecl && it.text().ends_with("Handler")
                })
            })?,
        };
        let (text, methods) = (self.path_text(value_of(path))?, methods_given(record));
        let (method, own_path) = split_method(&text);
        if methods.is_empty() && path.entry_name().is_some() && !self.takes_request(handler) {
            return None;
        }
        let method = method.or((!methods.is_empty()).then(|| methods.join(",")));
        let mut route =
            Route::new(method.as_deref().unwrap_or(ANY), own_path, record).handled_by(handler);
        route.layers = parts().filter(|it| *it != path).collect();
        Some(route)
    }
}
