//! The names that a language has for the types that analysis has to understand.

/// Types and their methods, by their last names.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct TypeWords {
    /// The types of text. A literal has the first.
    pub text: &'static [&'static str],
    /// The types of whole numbers. A literal has the first.
    pub integers: &'static [&'static str],
    /// The types of other numbers. A literal has the first.
    pub fractions: &'static [&'static str],
    /// The types of truth values. A literal has the first.
    pub truth: &'static [&'static str],
    /// The types of an error that is returned beside a result.
    pub errors: &'static [&'static str],
    /// Types that take every value.
    pub any: &'static [&'static str],
    /// Generic types that are their argument, or else null.
    pub nullable: &'static [&'static str],
    /// Generic types that are any one of their arguments.
    pub unions: &'static [&'static str],
    /// Generic types that only say something about their first argument.
    pub qualifiers: &'static [&'static str],
    /// Generic types that give their argument when they are awaited.
    pub futures: &'static [&'static str],
    /// Generic types that hold one value of each argument.
    pub tuples: &'static [&'static str],
    /// Collections, streams and boxes whose items are their first argument.
    pub sequences: &'static [&'static str],
    /// Collections whose keys are their first argument, and whose items their last.
    pub maps: &'static [&'static str],
    /// Generic types of a function, whose last argument is its result and whose others are its parameters.
    pub functions: &'static [&'static str],
    /// Generic types of a function whose arguments are all parameters.
    pub consumers: &'static [&'static str],
    /// Annotations that say that a value may be null.
    pub null_marks: &'static [&'static str],
    /// Libraries' types whose subtypes are enums, by their full names.
    pub enum_bases: &'static [&'static str],
    /// Methods and functions that go over the same items as the collection that they get.
    pub views: &'static [&'static str],
    /// Methods that go over the items of a map.
    pub value_views: &'static [&'static str],
    /// Methods that give one item of their receiver.
    pub item_getters: &'static [&'static str],
    /// Methods that give one item of their receiver, or else null.
    pub item_finders: &'static [&'static str],
    /// Methods of a map that take a key of any type.
    pub untyped_lookups: &'static [&'static str],
    /// Types that text has too.
    pub text_bases: &'static [&'static str],
    /// Methods that call a function with an item of their receiver.
    pub item_callbacks: &'static [&'static str],
    /// Methods that give the value of a receiver that could have been absent or a failure.
    pub unwrappers: &'static [&'static str],
}
