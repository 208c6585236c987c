//! The layers which say that anyone may come.

use ocr_uast::{Form, Kind, Node, Role};

use super::layers::is_list_of_guards;
use crate::access::Access;
use crate::access::syntax::{arguments, name_of, options};
use crate::access::vocabulary::{
    DEMAND, is_about_access, is_about_rights, names_guard, names_opening,
};

impl<'a> Access<'_, 'a> {
    /// Whether a layer says that anyone may come: `@PermitAll`, `auth({ optional: true })`.
    pub(in crate::access) fn is_opening(&self, layer: Node<'a>) -> bool {
        let name = name_of(layer);
        let waives = |(key, value): (&str, Node<'a>)| match is_switched_off(value) {
            true => {
                is_about_access(key) && key != "session" || DEMAND.are_in(key) || key == "limit"
            }
            false => {
                (key == "optional" || names_opening(key)) && value.kind() == Kind::BooleanLiteral
            }
        };
        let is_waived = (is_about_access(name) || names_guard(name))
            && (options(layer).any(waives)
                || arguments(layer).any(|it| {
                    it.text().contains("ANONYMOUS")
                        || it.kind() == Kind::StringLiteral
                            && (it.text().starts_with("permitAll") || it.text() == "optional")
                }));
        self.is_modelled(layer, "access.public")
            || names_opening(name)
            || is_waived
            || layer
                .entry_name()
                .zip(layer.child(Role::Value))
                .is_some_and(|it| waives(it) && it.0 != "limit")
            || self.lists_only_openings(layer)
    }

    /// `permission_classes([AllowAny])`, or with an empty list.
    pub(super) fn lists_only_openings(&self, layer: Node<'a>) -> bool {
        let list = arguments(layer)
            .next()
            .or(layer.child(Role::Value))
            .filter(|it| it.kind() == Kind::Collection && it.form() != Form::Map);
        let name = layer
            .entry_name()
            .or(layer.child(Role::Target).map(Node::text))
            .unwrap_or(name_of(layer));
        is_about_rights(name)
            && is_list_of_guards(name)
            && list.is_some_and(|it| it.children().all(|it| names_opening(name_of(it))))
    }
}

pub(super) fn is_switched_off(value: Node<'_>) -> bool {
    value.kind() == Kind::NullLiteral
        || value.kind() == Kind::BooleanLiteral && value.text().eq_ignore_ascii_case("false")
        || value.kind() == Kind::Collection && value.children().next().is_none()
}
