//! The habits and words of the language that shared analysis has to know.

use std::sync::LazyLock;

use ocr_uast::{Exports, Profile, TypeWords};

pub(crate) static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::explicit();
    profile.implicit_receiver = true;
    profile.separate_method_names = true;
    profile.paths_need_no_import = true;
    profile.iteration_needs_stream = true;
    profile.prelude = &["java.lang"];
    profile.iterating_methods = &["forEach", "map", "flatMap", "filter", "peek"];
    profile.task_methods = &["run", "call", "apply", "accept"];
    profile.scalar_types = "int long short float double boolean Integer Long Short Float Double Boolean \
        Number BigInteger BigDecimal UUID Date Instant Duration LocalDate LocalDateTime OffsetDateTime";
    profile.built_in_names = "AutoCloseable Character Compiler Error Iterable Math Module Number Object Override Package Process \
        Record Runnable Runtime System Thread";
    profile.exports = Exports::Declarations;
    profile.open_packages = true;
    profile.plain_annotations = &[
        "jakarta.",
        "javax.",
        "lombok.",
        "org.springframework.",
        "org.hibernate.",
        "com.fasterxml.",
        "io.swagger.",
    ];
    profile.separate_field_names = true;
    profile.own_constructors = true;
    profile.overloading = true;
    profile.placeholder_errors = &["implemented", "unsupported", "abstract"];
    // Only types are left out, and any source root or library may add those to a package.
    profile.lists_all_built_ins = true;
    profile.types = type_words();
    profile.routes.path_selectors = &[
        "requestMatchers",
        "antMatchers",
        "mvcMatchers",
        "pathMatchers",
        "anyRequest",
        "anyExchange",
        "securityMatcher",
        "antMatcher",
    ];
    profile.routes.path_maps = &["ShiroFilterFactoryBean", "ShiroFilterChainDefinition"];
    profile.routes.interceptor_calls = &["addInterceptor"];
    profile.routes.filter_types = &["ContainerRequestFilter", "WebFilter"];
    profile.routes.filter_bindings = &[("configureServlets", "through")];
    profile.routes.base_paths = &["ApplicationPath"];
    profile.routes.overriding_marks = &["RolesAllowed", "Secured", "PreAuthorize"];
    profile.routes.service_marks = &["DubboService"];
    profile
});

fn type_words() -> TypeWords {
    let mut words = TypeWords::default();
    words.text = &["String"];
    words.integers = &["int", "long", "short", "byte", "Integer", "Long", "Short", "Byte"];
    words.fractions = &["double", "float", "Double", "Float"];
    words.truth = &["boolean", "Boolean"];
    words.any = &["Object"];
    words.sequences = &[
        "List",
        "ArrayList",
        "LinkedList",
        "Set",
        "HashSet",
        "LinkedHashSet",
        "TreeSet",
        "SortedSet",
        "Collection",
        "Iterable",
        "Iterator",
        "Queue",
        "Deque",
        "ArrayDeque",
        "Stream",
        "Optional",
    ];
    words.maps = &[
        "Map",
        "HashMap",
        "LinkedHashMap",
        "TreeMap",
        "SortedMap",
        "ConcurrentMap",
        "ConcurrentHashMap",
    ];
    words.functions = &["Function", "BiFunction", "Supplier", "Callable"];
    words.consumers = &["Consumer", "BiConsumer", "Predicate", "BiPredicate", "UnaryOperator"];
    words.null_marks = &["Nullable", "CheckForNull"];
    words.views = &[
        "stream",
        "parallelStream",
        "iterator",
        "filter",
        "sorted",
        "distinct",
        "limit",
        "skip",
        "peek",
        "toList",
        "subList",
        "findFirst",
        "findAny",
    ];
    words.value_views = &["values"];
    words.item_getters = &[
        "get",
        "getFirst",
        "getLast",
        "getOrDefault",
        "next",
        "orElse",
        "orElseGet",
        "orElseThrow",
    ];
    words.untyped_lookups = &["get", "containsKey", "remove"];
    words.text_bases = &["CharSequence", "Comparable", "Serializable"];
    words.item_finders = &["poll"];
    words.item_callbacks = &[
        "forEach",
        "map",
        "flatMap",
        "filter",
        "peek",
        "anyMatch",
        "allMatch",
        "noneMatch",
        "removeIf",
        "ifPresent",
        "mapToInt",
        "mapToLong",
    ];
    words
}
