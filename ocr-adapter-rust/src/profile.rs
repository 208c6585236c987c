//! The habits and words of the language that shared analysis has to know.

use std::sync::LazyLock;

use ocr_uast::{Profile, TypeWords};

pub(crate) static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::explicit();
    profile.paths_need_no_import = true;
    profile.closed_modules = true;
    profile.errors_are_values = true;
    profile.success_variants = &["Ok", "Some"];
    profile.iteration_needs_stream = true;
    profile.wrapper_methods = "and and_then as_mut as_ref borrow borrow_mut err expect filter flatten get_mut insert inspect \
        into_inner is_err is_none is_ok is_some iter lock map map_err ok or replace swap take transpose try_lock unwrap zip";
    profile.own_type_name = Some("Self");
    profile.static_paths = true;
    profile.constructor_names = &["new", "default"];
    profile.transparent_methods = &[
        "unwrap",
        "expect",
        "clone",
        "as_ref",
        "as_mut",
        "as_str",
        "as_bytes",
        "to_string",
        "to_owned",
        "into",
        "map_err",
        "context",
        "with_context",
        "unwrap_or_default",
        "lock",
        "borrow",
        "borrow_mut",
    ];
    profile.converting_methods = &["as_str", "as_bytes", "to_string", "into"];
    profile.transparent_types = &[
        "Query",
        "Path",
        "Json",
        "Form",
        "State",
        "Data",
        "Extension",
        "Arc",
        "Rc",
        "Box",
        "Option",
        "Result",
        "LazyLock",
        "Lazy",
        "State",
        "Data",
        "Mutex",
        "MutexGuard",
        "RefCell",
    ];
    profile.iterating_methods = &["for_each", "try_for_each", "map", "filter_map", "flat_map"];
    profile.lazy_futures = true;
    profile.future_members = &[
        "boxed",
        "fuse",
        "map",
        "then",
        "and_then",
        "instrument",
        "in_current_span",
        "now_or_never",
        "into_",
    ];
    profile.scalar_types = "i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize f32 f64 bool Uuid \
        Duration DateTime NaiveDate NaiveDateTime IpAddr SocketAddr";
    profile.built_in_names = "AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Default \
        DoubleEndedIterator Drop Eq Err ExactSizeIterator Extend Fn FnMut FnOnce From \
        FromIterator Future Into IntoFuture IntoIterator Iterator None Ok Option Ord PartialEq \
        PartialOrd Result Send Sized Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec \
        align_of align_of_val bool char drop f32 f64 i128 i16 i32 i64 i8 isize size_of \
        size_of_val str u128 u16 u32 u64 u8 usize";
    profile.lists_all_built_ins = true;
    profile.host_names = "_";
    profile.interpolation = Some("{");
    profile.scoped_import_paths = true;
    profile.paths_differ_from_members = true;
    profile.free_form_annotations = true;
    profile.separate_field_names = true;
    profile.methods_outside_types = true;
    profile.impl_blocks = true;
    profile.plain_annotations = &[
        "Clone",
        "Copy",
        "Debug",
        "Default",
        "Deserialize",
        "Eq",
        "Hash",
        "Ord",
        "PartialEq",
        "PartialOrd",
        "Serialize",
    ];
    profile.declares_results = true;
    profile.lacks_null = true;
    profile.exhaustive_matches = true;
    profile.break_skips_matches = true;
    profile.wrapping_variants = true;
    profile.relative_modules = Some(("self", "super"));
    profile.folder_modules = &["mod"];
    profile.writable_borrow = Some("&mut");
    profile.types = type_words();
    profile.routes.service_marks =
        &["Object", "Subscription", "graphql_object", "graphql_subscription"];
    profile.routes.descriptions = &[("path", "utoipa_axum"), ("path", "OpenApiRouter")];
    profile
});

fn type_words() -> TypeWords {
    let mut words = TypeWords::default();
    words.text = &["str", "String"];
    words.integers =
        &["i32", "i8", "i16", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize"];
    words.fractions = &["f64", "f32"];
    words.truth = &["bool"];
    words.nullable = &["Option"];
    words.futures = &["Future", "BoxFuture"];
    words.sequences = &["Vec", "VecDeque", "HashSet", "BTreeSet", "Iterator", "IntoIterator"];
    words.maps = &["HashMap", "BTreeMap", "IndexMap", "Map"];
    words.views = &[
        "iter",
        "iter_mut",
        "into_iter",
        "filter",
        "sorted",
        "rev",
        "skip",
        "take",
        "cloned",
        "copied",
        "to_vec",
        "as_slice",
    ];
    words.value_views = &["values", "values_mut", "into_values"];
    words.item_finders = &["get", "get_mut", "first", "last", "pop", "next", "find"];
    words.item_callbacks = &[
        "for_each",
        "try_for_each",
        "map",
        "filter",
        "filter_map",
        "flat_map",
        "find",
        "find_map",
        "any",
        "all",
        "position",
        "retain",
        "sort_by_key",
        "and_then",
        "is_some_and",
    ];
    words.unwrappers = &["unwrap", "expect", "unwrap_or", "unwrap_or_else", "unwrap_or_default"];
    words
}
