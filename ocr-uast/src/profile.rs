//! The habits of a language that shared analysis has to know.

mod implied;
mod route_words;
mod type_words;

pub use self::route_words::RouteWords;
pub use self::type_words::TypeWords;

/// How a language scopes and spells names. Shared code asks this, never the language's name.
///
/// Start from [`Profile::explicit`] and set the fields that differ.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Profile {
    /// A variable belongs to its whole function, and assigning to a name declares it.
    pub assignment_declares: bool,
    /// Indentation, and no bracket, says where a block ends.
    pub indented_blocks: bool,
    /// A variable is visible in its whole block, even above its declaration.
    pub block_wide_variables: bool,
    /// Declaring a name again in the same block reuses the variable.
    pub redeclaration_assigns: bool,
    /// A method sees its type's members without `this`.
    pub implicit_receiver: bool,
    /// Methods and variables can share a name: a call looks only for methods.
    pub separate_method_names: bool,
    /// Calling a type makes an object of it.
    pub calling_a_type_constructs: bool,
    /// A path may start with a module that was never imported.
    pub paths_need_no_import: bool,
    /// A nested module does not see the names of the module around it.
    pub closed_modules: bool,
    /// Errors are values that a function returns, and not exceptions.
    pub errors_are_values: bool,
    /// Optional values have `map` too, so it iterates only after a call that makes a stream.
    pub iteration_needs_stream: bool,
    /// Any file of a package can assign to the package's variables.
    pub shared_package_variables: bool,
    /// The variants that wrap a value which is present, or a call's result when it succeeds.
    pub success_variants: &'static [&'static str],
    /// Any code can give an object a member, so a subclass or an assignment may supply one.
    pub dynamic_members: bool,
    /// A call can pass an argument by its parameter's name.
    pub named_arguments: bool,
    /// An async function does nothing until its result is awaited.
    pub lazy_futures: bool,
    /// How the names of a future's own methods start.
    pub future_members: &'static [&'static str],
    /// The names that need no declaration or import, with spaces between.
    pub built_in_names: &'static str,
    /// Modules whose members are visible everywhere.
    pub prelude: &'static [&'static str],
    /// A name for the enclosing type.
    pub own_type_name: Option<&'static str>,
    /// A type's members are reached by a path, so a type's name before a dot is a value.
    pub static_paths: bool,
    /// Static functions that by convention return their own type.
    pub constructor_names: &'static [&'static str],
    /// Methods that return their receiver, or the value that it wraps.
    pub transparent_methods: &'static [&'static str],
    /// Those of them that give the same data in a library's type, such as text.
    pub converting_methods: &'static [&'static str],
    /// Generic types that stand for their first type argument, such as a smart pointer.
    pub transparent_types: &'static [&'static str],
    /// The methods that those types have themselves, with spaces between.
    pub wrapper_methods: &'static str,
    /// Methods that run a function once for each item of their receiver.
    pub iterating_methods: &'static [&'static str],
    /// The methods by which a library runs an object that it is given.
    pub task_methods: &'static [&'static str],
    /// The types whose values cannot carry text, such as numbers, with spaces between.
    pub scalar_types: &'static str,
    /// Arithmetic operators work on text and on paths too.
    pub overloaded_operators: bool,
    /// A loop with one name goes over a collection's keys, and one with two over keys and items.
    pub loops_over_keys: bool,
    /// The object that a module assigns its exports to, spelled with dots.
    pub export_objects: &'static [&'static str],

    /// Which of a module's names other modules can reach.
    pub exports: Exports,
    /// Only a name that starts with a capital is visible outside its package.
    pub capitals_export: bool,
    /// A module is imported by its file's path, so it has no submodules.
    pub modules_are_paths: bool,
    /// A module can export one value as a whole, which importers name as they like.
    pub default_exports: bool,
    /// The stems of the files that stand for their folder.
    pub folder_modules: &'static [&'static str],
    /// The files of a package see each other's top-level declarations.
    pub shared_package_scope: bool,
    /// All files of a package, and so all methods of its types, stand in one folder.
    pub packages_are_folders: bool,
    /// Any source root can add to a package, so that its files cannot be listed.
    pub open_packages: bool,
    /// An import's path may start with a name that is in scope.
    pub scoped_import_paths: bool,
    /// What a path calls the module that it stands in, and the one around that.
    pub relative_modules: Option<(&'static str, &'static str)>,
    /// A path is written unlike a member of a value, and is lowered as a static member.
    pub paths_differ_from_members: bool,
    /// [`built_in_names`](Self::built_in_names) leaves none out, so any other name has to be declared.
    pub lists_all_built_ins: bool,
    /// The program that runs the code adds global names of its own.
    pub host_globals: bool,
    /// An annotation's arguments are tokens, whose names need not be declared.
    pub free_form_annotations: bool,

    /// The statements of a type's body see its members, though its methods do not.
    pub type_body_sees_members: bool,
    /// A field and a method of one type can share a name.
    pub separate_field_names: bool,
    /// Assigning to a member of the method's own object declares a field.
    pub assignment_declares_fields: bool,
    /// A method can be declared away from its type.
    pub methods_outside_types: bool,
    /// Blocks that stand away from a type give it members and bases.
    pub impl_blocks: bool,
    /// A type never has its base's constructors.
    pub own_constructors: bool,
    /// The names that call a constructor, besides its type's, `this` and `super`.
    pub constructor_aliases: &'static [&'static str],
    /// A type has an interface by having its methods.
    pub structural_interfaces: bool,
    /// The keys of a map literal are members of an object.
    pub map_literals_are_objects: bool,
    /// Functions of one name are told apart by their parameters.
    pub overloading: bool,

    /// Nothing has to check a value's type before the program runs.
    pub dynamic_types: bool,
    /// A function can have several results, which are no tuple.
    pub multiple_results: bool,
    /// A named function that declares no result has none.
    pub declares_results: bool,
    /// No value is ever null.
    pub lacks_null: bool,
    /// A pointer can be null, and is null until it is given a value.
    pub nullable_pointers: bool,
    /// A null collection can be read, and a method can be called on a null.
    pub usable_nulls: bool,
    /// How a borrow starts that lets its holder store another value.
    pub writable_borrow: Option<&'static str>,
    /// The compiler refuses a match that leaves a case out.
    pub exhaustive_matches: bool,
    /// A `break` inside a match leaves the loop around it.
    pub break_skips_matches: bool,
    /// A variant or a struct with one unnamed field is a wrapper of that field.
    pub wrapping_variants: bool,
    /// The errors that using a name which is not there raises.
    pub absence_errors: &'static [&'static str],
    /// The errors that a call with the wrong arguments raises.
    pub misuse_errors: &'static [&'static str],
    /// What a comment holds that tells a type checker to expect a mistake on the next line.
    pub checker_directives: &'static [&'static str],
    /// What a comment at the top of a file holds that switches the type checker off for all of it.
    pub unchecked_file_marks: &'static [&'static str],
    /// The method whose result a `with` statement binds, in place of the object itself.
    pub entering_method: Option<&'static str>,
    /// Functions that give an object a member, whose name they take as text.
    pub member_definers: &'static [&'static str],
    /// A method that only throws an error with one of these words, in any case, is left for
    /// others to override. They are given in lower case.
    pub placeholder_errors: &'static [&'static str],
    /// Functions that look only at the type of their argument, which is never worked out.
    pub unevaluating_functions: &'static [&'static str],
    /// How the declarations start whose value is closed when their block ends.
    pub closing_declarations: &'static [&'static str],
    /// The members that stand for their whole object when it is closed or handed on.
    pub resource_members: &'static [&'static str],
    /// The names that only some hosts or versions of the language have, with spaces between.
    pub host_names: &'static str,
    /// What a comment at a file's start holds that tells a type checker to skip the file.
    pub unchecked_marks: &'static [&'static str],
    /// The objects and modules whose members are global names.
    pub global_objects: &'static [&'static str],
    /// How the names of annotations start that give a type no members but its implied ones.
    pub plain_annotations: &'static [&'static str],
    /// What opens a placeholder in a string that takes the values of variables.
    pub interpolation: Option<&'static str>,
    /// The names of the types that analysis has to understand.
    pub types: TypeWords,
    /// How its web frameworks set guards away from their routes.
    pub routes: RouteWords,
    /// No field implies another.
    is_explicit: bool,
}

/// Which of a module's names other modules can reach.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exports {
    /// What it declares, and what it imports.
    #[default]
    AllNames,
    /// What it declares.
    Declarations,
    /// What it marks as exported, or assigns to one of the [`Profile::export_objects`].
    Marked,
}

impl Profile {
    /// A language with block scope, exceptions and explicit declarations, in which each field
    /// means what it says and no more.
    pub fn explicit() -> Self {
        Profile { is_explicit: true, ..Self::default() }
    }

    /// Like [`Profile::explicit`], but the fields up to [`export_objects`](Self::export_objects)
    /// also switch on the later ones that usually go with them.
    pub fn new() -> Self {
        Self::default()
    }
}
