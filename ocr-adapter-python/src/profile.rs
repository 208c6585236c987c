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
    profile.indented_blocks = true;
    profile.named_arguments = true;
    profile.lazy_futures = true;
    profile.future_members = &["close", "send", "cr_", "__"];
    profile.task_methods = &["run"];
    profile.scalar_types = "int float bool complex Decimal UUID UUID4 date datetime timedelta \
        PositiveInt Literal";
    profile.overloaded_operators = true;
    profile.built_in_names = "ArithmeticError AssertionError AttributeError BaseException \
        BaseExceptionGroup BlockingIOError BrokenPipeError BufferError BytesWarning \
        ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError \
        ConnectionResetError DeprecationWarning EOFError Ellipsis EncodingWarning \
        EnvironmentError Exception ExceptionGroup FileExistsError FileNotFoundError \
        FloatingPointError FutureWarning GeneratorExit IOError ImportError ImportWarning \
        IndentationError IndexError InterruptedError IsADirectoryError KeyError \
        KeyboardInterrupt LookupError MemoryError ModuleNotFoundError NameError \
        NotADirectoryError NotImplemented NotImplementedError OSError OverflowError \
        PendingDeprecationWarning PermissionError ProcessLookupError PythonFinalizationError \
        RecursionError ReferenceError ResourceWarning RuntimeError RuntimeWarning \
        StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError SystemExit \
        TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError \
        UnicodeError UnicodeTranslateError UnicodeWarning UserWarning ValueError Warning \
        WindowsError ZeroDivisionError __annotations__ __build_class__ __builtins__ __class__ \
        __debug__ __doc__ __file__ __import__ __loader__ __module__ __name__ __package__ \
        __path__ __qualname__ __spec__ abs aiter all anext any ascii bin bool breakpoint \
        bytearray bytes callable chr classmethod compile complex copyright credits delattr dict \
        dir divmod enumerate eval exec exit filter float format frozenset getattr globals \
        hasattr hash help hex id input int isinstance issubclass iter len license list locals \
        map max memoryview min next object oct open ord pow print property quit range repr \
        reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip";
    profile.lists_all_built_ins = true;
    // Python 2, gettext, notebooks and type checkers.
    profile.host_names = "StandardError apply basestring buffer cmp execfile file intern long raw_input \
        reduce reload unichr unicode xrange _ ngettext display get_ipython reveal_type";
    profile.global_objects = &["builtins", "__builtin__", "__builtins__"];
    profile.checker_directives = &["noqa", "type: ignore", "pylint: disable"];
    profile.entering_method = Some("__enter__");
    profile.interpolation = Some("{");
    profile.type_body_sees_members = true;
    profile.assignment_declares_fields = true;
    profile.dynamic_types = true;
    profile.break_skips_matches = true;
    profile.folder_modules = &["__init__"];
    profile.constructor_aliases = &["__init__", "cls"];
    profile.absence_errors = &["ImportError", "ModuleNotFoundError", "AttributeError", "NameError"];
    profile.misuse_errors = &["TypeError"];
    profile.member_definers = &["setattr"];
    profile.placeholder_errors = &["implemented", "unsupported", "abstract"];
    profile.types = type_words();
    profile.routes.interceptor_lists = &["MIDDLEWARE"];
    profile.routes.class_defaults = &[("DEFAULT_PERMISSION_CLASSES", "permission_classes")];
    profile.routes.hooks = &[
        "dispatch",
        "dispatch_request",
        "initial",
        "prepare",
        "setup",
        "test_func",
        "has_permission",
        "check_permissions",
    ];
    profile.routes.method_marks = &["api_view", "action"];
    profile
});

fn type_words() -> TypeWords {
    let mut words = TypeWords::default();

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
