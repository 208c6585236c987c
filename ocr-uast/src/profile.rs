//! The habits of a language that shared analysis has to know.

/// How a language scopes and spells names. Shared code asks this, never the language's name.
///
/// Start from [`Profile::new`] and set the fields that differ.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Profile {
    /// A variable belongs to its whole function, and assigning to a name declares it.
    pub assignment_declares: bool,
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
    /// Static functions that by convention return their own type.
    pub constructor_names: &'static [&'static str],
    /// Methods that return their receiver, or the value that it wraps.
    pub transparent_methods: &'static [&'static str],
    /// Generic types that stand for their first type argument, such as a smart pointer.
    pub transparent_types: &'static [&'static str],
    /// The methods that those types have themselves, with spaces between.
    pub wrapper_methods: &'static str,
    /// Methods that run a function once for each item of their receiver.
    pub iterating_methods: &'static [&'static str],
    /// The types whose values cannot carry text, such as numbers, with spaces between.
    pub scalar_types: &'static str,
    /// Arithmetic operators work on text and on paths too.
    pub overloaded_operators: bool,
    /// A loop with one name goes over a collection's keys, and one with two over keys and items.
    pub loops_over_keys: bool,
    /// The object that a module assigns its exports to, spelled with dots.
    pub export_objects: &'static [&'static str],
}

impl Profile {
    /// A language with block scope, exceptions and explicit declarations.
    pub fn new() -> Self {
        Self::default()
    }
}
