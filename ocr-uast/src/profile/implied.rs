//! What the first fields of a profile imply, for adapters that know no others.

use super::{Exports, Profile, TypeWords};

impl Profile {
    /// The profile that analysis goes by.
    #[doc(hidden)]
    pub fn completed(&self) -> Profile {
        let mut profile = self.clone();
        if !self.is_explicit {
            profile.imply_habits();
            profile.imply_words();
        }
        profile
    }

    fn imply_habits(&mut self) {
        if self.shared_package_variables {
            self.capitals_export = true;
            self.shared_package_scope = true;
            self.structural_interfaces = true;
            self.multiple_results = true;
            self.nullable_pointers = true;
            self.usable_nulls = true;
        }
        if self.closed_modules {
            self.scoped_import_paths = true;
            self.relative_modules.get_or_insert(("self", "super"));
            self.paths_differ_from_members = true;
            self.impl_blocks = true;
        }
        let has_variants = !self.success_variants.is_empty();
        if has_variants {
            self.lacks_null = true;
            self.exhaustive_matches = true;
            self.wrapping_variants = true;
        }
        if !self.export_objects.is_empty() {
            self.exports = Exports::Marked;
            self.modules_are_paths = true;
            self.default_exports = true;
            self.host_globals = true;
            self.map_literals_are_objects = true;
        } else if self.shared_package_variables || self.implicit_receiver {
            self.exports = Exports::Declarations;
        }
        self.open_packages |= self.implicit_receiver;
        self.own_constructors |= self.implicit_receiver;
        self.free_form_annotations |= !self.implicit_receiver;
        self.type_body_sees_members |= self.assignment_declares;
        self.break_skips_matches |= self.assignment_declares || has_variants;
        self.separate_field_names |= self.separate_method_names || self.closed_modules;
        self.overloading |= self.separate_method_names;
        self.assignment_declares_fields |=
            self.dynamic_members || !(self.implicit_receiver || self.errors_are_values);
        self.dynamic_types |= self.dynamic_members;
        self.methods_outside_types |= self.errors_are_values;
        self.declares_results |= self.errors_are_values;
        self.multiple_results |= self.loops_over_keys || self.errors_are_values && !has_variants;
        self.writable_borrow.get_or_insert(if self.shared_package_variables {
            "&"
        } else {
            "&mut"
        });
    }

    fn imply_words(&mut self) {
        let fill = |words: &mut &'static [&'static str], usual| {
            if words.is_empty() {
                *words = usual;
            }
        };
        fill(&mut self.folder_modules, &["__init__", "index", "mod"]);
        fill(&mut self.constructor_aliases, &["__init__", "cls"]);
        fill(
            &mut self.absence_errors,
            &["ImportError", "ModuleNotFoundError", "AttributeError", "NameError"],
        );
        fill(&mut self.misuse_errors, &["TypeError"]);
        fill(&mut self.member_definers, &["defineProperty", "setattr"]);
        fill(&mut self.placeholder_errors, &["implemented", "unsupported", "abstract"]);
        let TypeWords { maps, sequences, views, value_views, item_getters, text, .. } =
            &mut self.types;
        fill(maps, &["Map", "HashMap", "BTreeMap", "Record", "dict", "Dict", "Mapping"]);
        fill(
            sequences,
            &[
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
            ],
        );
        fill(views, &["iter", "iter_mut", "into_iter", "stream", "filter", "sorted"]);
        fill(value_views, &["values"]);
        fill(item_getters, &["get"]);
        fill(text, &["String", "string", "str"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_explicit_profile_is_taken_at_its_word() {
        let completed = |mut profile: Profile| {
            profile.shared_package_variables = true;
            profile.completed()
        };
        assert!(completed(Profile::new()).structural_interfaces);
        assert!(!completed(Profile::explicit()).structural_interfaces);
    }
}
