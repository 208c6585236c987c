//! The habits and words of the language that shared analysis has to know.

use std::sync::LazyLock;

use ocr_uast::{Exports, Profile, TypeWords};

pub(crate) static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::explicit();
    profile.block_wide_variables = true;
    profile.redeclaration_assigns = true;
    profile.transparent_types = &["Promise", "Readonly"];
    profile.wrapper_methods = "then catch finally";
    profile.iterating_methods = &["forEach", "map", "flatMap", "filter"];
    profile.export_objects = &["module.exports", "exports"];
    profile.dynamic_members = true;
    profile.future_members = &["then", "catch", "finally"];
    profile.scalar_types = "number boolean bigint Date";
    profile.built_in_names = "AbortController Blob Buffer Comment Document Element Error Event File FormData Headers History Image \
        Location Map Node Notification Omit Option Partial Promise Range Record Request Response Set Storage Text TextDecoder \
        TextEncoder URL WebSocket Worker atob btoa close crypto escape event expect fetch history isNaN location name open \
        performance process queueMicrotask require setImmediate status structuredClone test unescape";
    profile.exports = Exports::Marked;
    profile.modules_are_paths = true;
    profile.default_exports = true;
    profile.host_globals = true;
    profile.assignment_declares_fields = true;
    profile.map_literals_are_objects = true;
    profile.dynamic_types = true;
    profile.folder_modules = &["index"];
    profile.misuse_errors = &["TypeError"];
    profile.checker_directives = &["@ts-"];
    profile.member_definers = &["defineProperty"];
    profile.placeholder_errors = &["implemented", "unsupported", "abstract"];
    profile.closing_declarations = &["using ", "await using "];
    profile.types = type_words();
    profile
});

fn type_words() -> TypeWords {
    let mut words = TypeWords::default();
    words.text = &["string"];
    words.integers = &["number"];
    words.fractions = &["number"];
    words.truth = &["boolean"];
    words.any = &["any", "unknown"];
    words.qualifiers = &["Readonly"];
    words.futures = &["Promise", "PromiseLike"];
    words.sequences = &[
        "Array",
        "ReadonlyArray",
        "Set",
        "ReadonlySet",
        "Iterable",
        "Iterator",
        "IterableIterator",
        "AsyncIterable",
    ];
    words.maps = &["Map", "ReadonlyMap", "WeakMap", "Record"];
    words.views = &["filter", "slice", "sort", "toSorted", "reverse", "toReversed", "concat"];
    words.value_views = &["values"];
    words.item_finders = &["get", "find", "findLast", "at", "pop", "shift"];
    words.item_callbacks =
        &["forEach", "map", "flatMap", "filter", "find", "findLast", "findIndex", "some", "every"];
    words
}
