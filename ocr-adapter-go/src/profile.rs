//! The habits and words of the language that shared analysis has to know.

use std::sync::LazyLock;

use ocr_uast::{Exports, Profile, TypeWords};

pub(crate) static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::explicit();
    profile.redeclaration_assigns = true;
    profile.shared_package_variables = true;
    profile.errors_are_values = true;
    profile.scalar_types = "int int8 int16 int32 int64 uint uint16 uint32 uint64 uintptr float32 \
        float64 bool Duration Time UUID";
    profile.loops_over_keys = true;
    profile.built_in_names = "_ any append bool byte cap clear close comparable complex \
        complex128 complex64 copy delete error float32 float64 imag int int16 int32 int64 int8 \
        iota len make max min new panic print println real recover rune string uint uint16 \
        uint32 uint64 uint8 uintptr";
    profile.lists_all_built_ins = true;
    profile.exports = Exports::Declarations;
    profile.capitals_export = true;
    profile.shared_package_scope = true;
    profile.packages_are_folders = true;
    profile.methods_outside_types = true;
    profile.structural_interfaces = true;
    profile.multiple_results = true;
    profile.declares_results = true;
    profile.nullable_pointers = true;
    profile.usable_nulls = true;
    profile.writable_borrow = Some("&");
    profile.unevaluating_functions = &["Sizeof", "Alignof", "Offsetof"];
    profile.resource_members = &["Body"];
    profile.types = type_words();
    profile.routes.interceptor_calls = &["UnaryInterceptor", "ChainUnaryInterceptor"];
    profile.routes.hooks = &["Prepare"];
    profile
});

fn type_words() -> TypeWords {
    let mut words = TypeWords::default();
    words.text = &["string"];
    words.integers =
        &["int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64"];
    words.fractions = &["float64", "float32"];
    words.truth = &["bool"];
    words.errors = &["error"];
    words.any = &["any"];
    words
}
