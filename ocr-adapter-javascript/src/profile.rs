//! The habits and words of the language that shared analysis has to know.

use std::sync::LazyLock;

use ocr_uast::{Exports, Profile, TypeWords};

/// The language's, Node's and browsers' globals that a project may also use as names of its own.
const HOST_NAMES: &str = "AbortSignal AggregateError Animation Array ArrayBuffer Atomics Audio \
    BigInt BigInt64Array Boolean BroadcastChannel Bun CSS Cache Clipboard CustomEvent DOMException \
    DOMParser DataView Date Deno EvalError EventSource EventTarget FileReader Float32Array \
    Float64Array Function Highlight Infinity Int16Array Int32Array Int8Array Intl Iterator JSON \
    Math MessageChannel MessageEvent MutationObserver NaN Number Object PerformanceObserver Plugin \
    Proxy RangeError ReadableStream ReferenceError Reflect RegExp ResizeObserver Selection String \
    Symbol SyntaxError TransformStream TypeError URIError URLSearchParams Uint16Array Uint32Array \
    Uint8Array WeakMap WeakRef WeakSet WebAssembly Window WritableStream XMLHttpRequest __dirname \
    __filename addEventListener alert arguments blur browser caches cancelAnimationFrame chrome \
    clearImmediate clearInterval clearTimeout clients confirm console decodeURI decodeURIComponent \
    define devicePixelRatio dispatchEvent document encodeURI encodeURIComponent eval exports focus \
    frames getComputedStyle getSelection global globalThis importScripts indexedDB innerHeight \
    innerWidth isFinite localStorage matchMedia module navigator onmessage opener origin parent \
    parseFloat parseInt postMessage print prompt removeEventListener requestAnimationFrame screen \
    scroll scrollBy scrollTo scrollX scrollY self sessionStorage setInterval setTimeout top window \
    $ jQuery";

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
    profile.unchecked_file_marks = &["@ts-nocheck"];
    profile.misuse_errors = &["TypeError"];
    profile.checker_directives = &["@ts-", "eslint-disable", "jshint"];
    profile.unchecked_marks = &["@ts-nocheck"];
    profile.host_names = HOST_NAMES;
    profile.global_objects = &["globalThis", "global", "window", "self", "root"];
    profile.interpolation = Some("${");
    profile.member_definers = &["defineProperty"];
    profile.placeholder_errors = &["implemented", "unsupported", "abstract"];
    profile.closing_declarations = &["using ", "await using "];
    profile.types = type_words();
    profile.routes.interceptor_calls = &["useGlobalGuards"];
    profile.routes.interceptor_lists = &["APP_GUARD"];
    profile.routes.middleware_files =
        &["middleware.ts", "middleware.js", "src/middleware.ts", "src/middleware.js"];
    profile.routes.base_paths = &["setGlobalPrefix"];
    profile.routes.route_files = &[
        ("app", "GET"),
        ("app", "POST"),
        ("app", "PUT"),
        ("app", "PATCH"),
        ("app", "DELETE"),
        ("routes", "GET"),
        ("routes", "POST"),
        ("routes", "PUT"),
        ("routes", "PATCH"),
        ("routes", "DELETE"),
        ("routes", "loader"),
        ("routes", "load"),
        ("routes", "action"),
        ("pages/api", "default"),
        ("server/api", "default"),
    ];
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
