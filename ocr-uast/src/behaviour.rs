//! What a library's call does with the data that it is given.

use schemars::JsonSchema;
use serde::Deserialize;

/// What a call does with its data. Its *subject* is its receiver, or else its first argument.
///
/// Without a behaviour, a function's result derives from its arguments, and a method's from its
/// receiver alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Behaviour {
    /// Returns its subject.
    Same,
    /// Returns something made from its subject and its arguments.
    Derive,
    /// Returns a piece of its subject. A check of the piece says nothing about the rest.
    Part,
    /// Returns the host of a URL. A check of it counts for the whole URL.
    Host,
    /// Returns nothing of what it is given, as a length or a digest does.
    Clean,
    /// Like `clean`, and fails unless its subject is harmless, as a number's parser does.
    Parse,
    /// Returns its subject with the arguments put in the place of `%s` or `{}`.
    Format,
    /// Returns its subject and arguments joined into a path or a text.
    Concat,
    /// Returns its subject with the first argument replaced by the second.
    Replace,
    /// Returns a list of its arguments.
    List,
    /// Adds its arguments to its subject's end.
    Append,
    /// Adds its argument to its subject's start.
    Prepend,
    /// Stores its last argument in its subject, under the others.
    Put,
    /// Returns its subject's entry for the argument.
    Get,
    /// Takes the entry for the argument out of its subject, or else the last one.
    Remove,
    /// Takes its subject's first entry out.
    RemoveFirst,
    /// Returns any of its subject's items.
    Item,
    /// Returns its subject's keys.
    Keys,
    /// Returns its subject's items without their keys.
    Values,
    /// Returns its subject's keys and items, in pairs.
    Entries,
    /// Returns the first of a pair.
    EntryKey,
    /// Returns the second of a pair.
    EntryValue,
    /// Empties its subject.
    Clear,
    /// Copies its arguments' entries into its subject.
    Merge,
    /// Makes its arguments a part of its subject, as a string builder does.
    Absorb,
    /// Writes its subject's data into its arguments, as a decoder does.
    Fill,
    /// Tests whether its subject holds the argument.
    Contains,
    /// Tests whether its subject and the argument are equal.
    Equals,
    /// Tests whether its subject starts with the argument.
    StartsWith,
    /// Tests whether all of a text fits a regular expression.
    Matches,
    /// Tests whether a regular expression is found in a text.
    Searches,
    /// Is true only of a harmless subject, such as one of digits.
    Validates,
    /// Tests whether its subject holds a value.
    IsPresent,
    /// Tests whether its subject holds none.
    IsAbsent,
    /// Makes an absent value or a failure.
    Absent,
    /// Calls its subject, with the first argument as the receiver.
    Invoke,
    /// Returns what its callback makes of its subject, or of each item.
    Transform,
    /// Returns what its callback hands to its first parameter, as a promise does.
    Collect,
    /// Returns the setting that its first argument names, as the adapter finds it in the project.
    Setting,
    /// Returns those of its subject's items that its callback says yes to.
    Filter,
    /// Tests whether its callback says yes to each of its subject's items.
    Every,
    /// Returns only if its first argument is true.
    Asserts,
    /// Never returns.
    Exit,
    /// Returns its subject's character at the position that the argument gives.
    Character,
    /// Returns one of its subject's items that its callback says yes to.
    Find,
    /// Tests whether its callback says yes to any of its subject's items.
    Any,
    /// Returns what its callback makes of the result so far and each item, in turn.
    Fold,
    /// Like `invoke`, with the other arguments in one list.
    InvokeWithList,
    /// Runs the task that its subject is or holds, as a thread does.
    Start,
    /// Returns its subject as a path in which each `..` has been resolved.
    Normalize,
    /// Joins its subject and arguments into a path, and resolves each `..` in it.
    JoinPath,
    /// Returns its subject without the start that the argument gives, and fails if it has another.
    StripStart,
    /// Returns where its subject holds the argument, or -1.
    Position,
    /// Returns a copy of its subject, which can be changed without changing that.
    Copy,
}
