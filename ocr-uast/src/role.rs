//! What a node is to its parent.

macro_rules! roles {
    (one { $($(#[$one_doc:meta])* $one:ident $one_field:literal)* }
     many { $($(#[$many_doc:meta])* $many:ident $many_field:literal)* }) => {
        /// What a node is to its parent.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Role {
            $($(#[$one_doc])* $one,)*
            $($(#[$many_doc])* $many,)*
        }

        impl Role {
            /// The role's name in JSON and in patterns.
            pub fn field(self) -> &'static str {
                match self {
                    $(Role::$one => $one_field,)*
                    $(Role::$many => $many_field,)*
                }
            }

            /// Whether a parent may have several children in this role.
            pub fn is_list(self) -> bool {
                matches!(self, $(Role::$many)|*)
            }
        }
    };
}

roles! {
    one {
        /// The code that a function, loop or handler runs.
        Body "body"
        /// What is called.
        Callee "function"
        /// The error that caused a thrown one.
        Cause "cause"
        /// A test or guard.
        Condition "condition"
        /// What runs when the test fails, or when nothing broke out.
        Else "else"
        /// A range's upper bound.
        End "end"
        /// What always runs after a `try`.
        Finally "finally"
        /// The member that an import takes from its module.
        Imported "imported"
        /// What a loop goes through.
        Iterable "iterable"
        /// A map entry's key.
        Key "key"
        /// The first operand.
        Left "left"
        /// What a member or subscript is taken from.
        Object "object"
        /// The names that are declared.
        Pattern "pattern"
        /// The parameter that stands for a method's object.
        Receiver "receiver"
        /// The second operand.
        Right "right"
        /// A range's lower bound.
        Start "start"
        /// A range's stride.
        Step "step"
        /// What a match looks at.
        Subject "subject"
        /// The expression that gives a block its value.
        Tail "tail"
        /// What is assigned to.
        Target "target"
        /// What runs when the test holds.
        Then "then"
        /// A declared type.
        Type "type"
        /// The operand, initial value or default.
        Value "value"
    }
    many {
        /// A value or pattern that selects a case.
        Alternative "alternatives"
        /// A decorator or attribute.
        Annotation "annotations"
        /// An argument of a call.
        Argument "arguments"
        /// A type that is extended or implemented.
        Base "bases"
        /// An arm of a match.
        Case "cases"
        /// A handler of a `try`.
        Catch "catches"
        /// A type of error that a handler takes.
        Caught "caught"
        /// A part of opaque or damaged syntax. Any kind may have these.
        Child "children"
        /// A loop or filter of a comprehension.
        Clause "clauses"
        /// A part of a collection, template, subscript or pattern.
        Element "elements"
        /// A statement that runs before a test.
        Init "init"
        /// A statement or declaration.
        Item "items"
        /// A field, method, variant or nested type.
        Member "members"
        /// A parameter.
        Parameter "parameters"
        /// What a `with` holds.
        Resource "resources"
        /// A function's declared result.
        Result "results"
        /// A type given to a generic.
        TypeArgument "type_arguments"
        /// A type that a generic takes.
        TypeParameter "type_parameters"
        /// A statement that runs after each round of a loop.
        Update "update"
    }
}
