//! The schema: the kinds of node, and which children each kind takes.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::Role;

macro_rules! kinds {
    ($($(#[doc = $doc:literal])+ $kind:ident $($text:literal)? [$($role:ident),*])*) => {
        /// What a node is, in any language.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(EnumCount, EnumString, IntoStaticStr, VariantArray)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[doc = $doc])+ $kind,)*
        }

        impl Kind {
            /// The roles that children of this kind may have, besides [`Role::Child`].
            pub fn roles(self) -> &'static [Role] {
                match self {
                    $(Kind::$kind => &[$(Role::$role),*],)*
                }
            }

            /// What [`Node::text`](crate::Node::text) is called for this kind in JSON and in patterns.
            pub fn text_field(self) -> Option<&'static str> {
                match self {
                    $(Kind::$kind => None$(.or(Some($text)))?,)*
                }
            }

            pub(crate) fn description(self) -> &'static str {
                match self {
                    $(Kind::$kind => concat!($($doc),+).trim_start(),)*
                }
            }
        }
    };
}

kinds! {
    /// A whole source file. Its name is the package that it declares, if any.
    File "name" [Item]
    /// A named module or namespace inside a file.
    Module "name" [Annotation, Item]
    /// One imported name. Without a pattern it binds nothing, or is an expression like `require("x")`.
    Import "module" [Annotation, Imported, Pattern]
    /// A value exported under a name of its own.
    Export "name" [Value]
    /// A class, interface, struct, enum, trait, record or type alias.
    TypeDecl "name" [Annotation, TypeParameter, Parameter, Base, Type, Member]
    /// Members added to a type away from its declaration.
    Impl [Annotation, TypeParameter, Base, Type, Member]
    /// One case of an enum.
    Variant "name" [Annotation, Argument, Value, Member]
    /// A function, method, constructor or lambda.
    Function "name" [Annotation, TypeParameter, Receiver, Parameter, Result, Body]
    /// A parameter, a named result or a type parameter.
    Param [Annotation, Pattern, Type, Value]
    /// A declared variable, constant or field.
    VarDecl [Annotation, Pattern, Type, Value, Else]
    /// A decorator, attribute or struct tag.
    Annotation [Callee, Argument]
    /// A sequence of statements. The tail is its value.
    Block [Item, Tail]
    /// A conditional statement or expression.
    If [Init, Condition, Then, Else]
    /// A `while`, `do`, three-part `for` or endless loop.
    Loop [Init, Condition, Update, Body, Else]
    /// A loop over the items of a value.
    ForEach [Pattern, Type, Iterable, Body, Else]
    /// A `switch`, `match` or `select`.
    Match [Init, Pattern, Subject, Case]
    /// One arm of a match. With no alternative, it is the default.
    Case [Annotation, Alternative, Condition, Body]
    /// A return from a function.
    Return [Value]
    /// A thrown or raised error.
    Throw [Value, Cause]
    /// A jump out of a loop, a match or a labelled block.
    Break "label" [Value]
    /// A jump to a loop's next round.
    Continue "label" []
    /// A jump to a label.
    Goto "label" []
    /// A labelled statement.
    Labeled "label" [Body]
    /// A block with error handlers.
    Try [Body, Catch, Else, Finally]
    /// One error handler. With no caught type, it takes every error.
    Catch [Caught, Pattern, Body]
    /// A block that holds resources or a lock.
    With [Resource, Body]
    /// A call that runs when the function ends.
    Defer [Value]
    /// A call that runs concurrently.
    Spawn [Value]
    /// An assertion statement.
    Assert [Condition, Value]
    /// A statement that makes names refer to an outer scope.
    Outer [Element]
    /// A use of a variable, function, type or module by its name.
    VariableRef "name" []
    /// `this`, `self` or `super`, where the language has a keyword for it.
    SelfRef "name" []
    /// A name that is not looked up in any scope, such as an imported member.
    Name "name" []
    /// A string, bytes or character literal, with its escapes decoded.
    StringLiteral "value" []
    /// A number, as written.
    NumberLiteral "value" []
    /// `true` or `false`.
    BooleanLiteral "value" []
    /// `null`, `None`, `nil` or `undefined`, as written.
    NullLiteral "name" []
    /// A regular expression literal.
    RegexLiteral "value" []
    /// A string with interpolated values.
    Template [Callee, Element]
    /// A field, method or path segment of something.
    Member "name" [Object]
    /// A subscript. A slice is a subscript by a range.
    Index [Object, Element]
    /// A call. A method call is a call of a member.
    FunctionCall [Callee, TypeArgument, Argument]
    /// A named argument, or a named field of a struct literal.
    Arg "name" [Value]
    /// A constructor call or struct literal.
    New [Object, Type, Argument, Body]
    /// A macro call. Macros are never expanded.
    MacroCall [Annotation, Callee, Argument]
    /// An assignment: plain, compound, or an increment.
    Assign "operator" [Target, Value]
    /// An operation on two values.
    Binary "operator" [Left, Right]
    /// An operation on one value, including borrow, dereference and delete.
    Unary "operator" [Value]
    /// A list, tuple, set or map literal.
    Collection [Type, Element]
    /// One entry of a map or of a map pattern.
    Pair [Key, Value]
    /// A value unpacked into a call, collection or pattern.
    Spread [Value]
    /// A collection built by clauses, which are bodiless loops and conditions.
    Comprehension [Clause, Value]
    /// A range or slice.
    Range [Start, End, Step]
    /// A cast, conversion or type assertion.
    Cast [Value, Type]
    /// A test of a value against a type or a pattern.
    Is [Value, Type, Pattern]
    /// A wait for an asynchronous value.
    Await [Value]
    /// A value handed out by a generator.
    Yield [Value]
    /// An early return of an error or an absent value.
    Propagate [Value]
    /// A markup element.
    Element [Callee, Argument, Element]
    /// A name that a pattern declares. The value is its default.
    Bind "name" [Type, Pattern, Value]
    /// A pattern that takes anything and binds nothing.
    Wildcard []
    /// A pattern that takes a tuple, list, map or struct apart. The value is its default.
    Destructure [Type, Element, Value]
    /// A choice of patterns.
    OrPattern [Element]
    /// A type as written. Qualified names are joined with dots.
    TypeRef "name" [TypeArgument, Member]
    /// Syntax with no universal form. Its children are still lowered.
    Opaque []
    /// Source that the parser could not read.
    Error []
}

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Kind] = <Self as VariantArray>::VARIANTS;

    /// The kind's name in JSON and in patterns.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether this is a call of a function, a constructor or a macro.
    pub fn is_call(self) -> bool {
        matches!(self, Kind::FunctionCall | Kind::New | Kind::MacroCall)
    }

    /// Whether this is a string, number, boolean, null or regex literal.
    pub fn is_literal(self) -> bool {
        (Kind::StringLiteral..=Kind::RegexLiteral).contains(&self)
    }
}
