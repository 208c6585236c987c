//! The attributes that refine a node's kind.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A variety of a [`Kind`](crate::Kind).
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// The ordinary variety.
    Plain,
    /// A class declaration.
    Class,
    /// An interface or trait.
    Interface,
    /// A struct, record or union.
    Struct,
    /// An enum declaration.
    Enum,
    /// Another name for a type.
    Alias,
    /// A function that belongs to a type.
    Method,
    /// A function that initialises an object.
    Constructor,
    /// A function written as an expression.
    Lambda,
    /// A list or array: literal, pattern or type.
    List,
    /// A tuple: literal, pattern or type.
    Tuple,
    /// A set literal.
    Set,
    /// A map or object: literal, pattern or type. Also a spread or parameter of named arguments.
    Map,
    /// A pointer or reference type.
    Pointer,
    /// A function type.
    Function,
    /// A choice of types.
    Union,
    /// A type that is computed from others, or a channel.
    Computed,
    /// A parameter that takes the remaining positional arguments.
    Rest,
    /// A parameter that can only be passed by name.
    KeywordOnly,
    /// A parameter that can only be passed by position.
    PositionalOnly,
    /// An import of every member, or a declaration that names are global.
    Global,
    /// An import of `a.b` that binds `a`.
    Root,
    /// A loop that tests after its body.
    TestAfter,
    /// A loop over keys or indexes.
    Keys,
    /// A match on the subject's type.
    Type,
    /// A match on whichever channel is ready.
    Select,
    /// A `with` that holds a lock.
    Lock,
}

impl Form {
    /// Every form.
    pub const ALL: &'static [Form] = <Self as VariantArray>::VARIANTS;

    /// The form's name in JSON and in patterns.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

bitflags::bitflags! {
    /// Keywords and marks on a node.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
    #[derive(serde::Serialize, serde::Deserialize)]
    pub struct Modifiers: u16 {
        /// Declared public, or exported.
        const PUBLIC = 1;
        /// Declared private.
        const PRIVATE = 1 << 1;
        /// Declared protected.
        const PROTECTED = 1 << 2;
        /// Belongs to the type and not to an object.
        const STATIC = 1 << 3;
        /// Cannot be assigned again.
        const CONST = 1 << 4;
        /// Has no implementation here.
        const ABSTRACT = 1 << 5;
        /// Asynchronous.
        const ASYNC = 1 << 6;
        /// An unsafe block or function.
        const UNSAFE = 1 << 7;
        /// May be absent: `a?.b`, `x?: T`.
        const OPTIONAL = 1 << 8;
        /// Visible in the whole enclosing function.
        const HOISTED = 1 << 9;
        /// A case that runs on into the next one unless it breaks.
        const FALLS_THROUGH = 1 << 10;
        /// An accessor that is read or assigned like a field.
        const PROPERTY = 1 << 11;
        /// A field whose members count as its owner's.
        const EMBEDDED = 1 << 12;
        /// The module's default export.
        const DEFAULT = 1 << 13;
        /// Holds the object's lock while it runs.
        const SYNCHRONIZED = 1 << 14;
        /// A function whose `this` is not that of the class around it.
        const OWN_RECEIVER = 1 << 15;
    }
}

impl Modifiers {
    /// The modifiers' names in JSON and in patterns.
    pub fn names(self) -> impl Iterator<Item = String> {
        self.iter_names().map(|(name, _)| name.to_ascii_lowercase().replace('_', "-"))
    }
}
