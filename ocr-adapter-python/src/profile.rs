//! The habits and words of the language that shared analysis has to know.

use std::sync::LazyLock;

use ocr_uast::{Profile, TypeWords};

pub(crate) static PROFILE: LazyLock<Profile> = LazyLock::new(|| {
    let mut profile = Profile::explicit();
    profile.assignment_declares = true;
    profile.redeclaration_assigns = true;
    profile.calling_a_type_constructs = true;
    profile.transparent_types = &["Optional", "Annotated", "Final", "ClassVar"];
    profile.dynamic_members = true;
    profile.named_arguments = true;
    profile.lazy_futures = true;
    profile.future_members = &["close", "send", "cr_", "__"];
    profile.task_methods = &["run"];
    profile.scalar_types = "int float bool complex Decimal UUID UUID4 date datetime timedelta \
        PositiveInt Literal";
    profile.overloaded_operators = true;
    profile.built_in_names = "abs aiter all anext any bin bool breakpoint bytes callable chr compile dict dir divmod enumerate \
        eval exec filter float format frozenset getattr hasattr hash help hex id input int isinstance iter len list map max min \
        next object open ord pow print property range repr reversed round set slice sorted str sum super tuple type vars zip \
        BrokenPipeError ConnectionError ExceptionGroup FileExistsError FileNotFoundError ModuleNotFoundError \
        NotImplementedError PermissionError RecursionError TimeoutError Warning";
    profile.type_body_sees_members = true;
    profile.assignment_declares_fields = true;
    profile.dynamic_types = true;
    profile.break_skips_matches = true;
    profile.folder_modules = &["__init__"];
    profile.constructor_aliases = &["__init__", "cls"];
    profile.absence_errors = &["ImportError", "ModuleNotFoundError", "AttributeError", "NameError"];
    profile.misuse_errors = &["TypeError"];
    profile.member_definers = &["setattr"];
    profile.placeholder_errors = &["mplemented", "Unsupported", "bstract"];
    profile.types = type_words();
    profile
});

fn type_words() -> TypeWords {
    let mut words = TypeWords::default();
    words.may_be_quoted = true;
    words.text = &["str"];
    words.integers = &["int"];
    words.fractions = &["float"];
    words.truth = &["bool"];
    words.any = &["Any", "object"];
    words.nullable = &["Optional"];
    words.unions = &["Union"];
    words.qualifiers = &["Annotated", "Final", "ClassVar"];
    words.futures = &["Awaitable", "Future", "Task"];
    words.tuples = &["tuple", "Tuple"];
    words.sequences = &[
        "list",
        "List",
        "set",
        "Set",
        "frozenset",
        "deque",
        "Sequence",
        "MutableSequence",
        "Collection",
        "Iterable",
        "Iterator",
        "Generator",
        "AsyncIterable",
        "AsyncIterator",
        "AsyncGenerator",
    ];
    words.maps =
        &["dict", "Dict", "Mapping", "MutableMapping", "defaultdict", "DefaultDict", "OrderedDict"];
    words.functions = &["Callable"];
    words.variable_makers = &["TypeVar"];
    words.enum_bases = &[
        "enum.Enum",
        "enum.IntEnum",
        "enum.StrEnum",
        "enum.Flag",
        "enum.IntFlag",
        "enum.ReprEnum",
    ];
    words.views = &["filter", "sorted", "reversed", "list", "iter", "copy"];
    words.value_views = &["values"];
    words.item_getters = &["pop", "popleft"];
    words.item_finders = &["get"];
    words
}
