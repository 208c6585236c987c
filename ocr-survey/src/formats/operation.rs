//! One step of a migration, in whatever form it was written.

use ocr_uast::Span;

#[derive(Debug, Clone)]
pub(crate) struct Operation {
    pub(crate) table: String,
    pub(crate) action: Action,
    pub(crate) span: Span,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    CreateTable,
    /// A column of the table that is being created.
    DefineColumn(String),
    DropTable,
    RenameTable(String),
    /// Deletes all rows.
    Clear,
    AddColumn {
        name: String,
        needs_value: bool,
    },
    DropColumn(String),
    RenameColumn {
        from: String,
        to: String,
    },
    AlterColumn(String),
    AddIndex,
}

impl Action {
    /// The column that the table has after this step.
    pub(crate) fn column(&self) -> Option<&str> {
        match self {
            Action::DefineColumn(name)
            | Action::AlterColumn(name)
            | Action::AddColumn { name, .. }
            | Action::RenameColumn { to: name, .. } => Some(name),
            _ => None,
        }
    }

    /// The column that the table no longer has.
    pub(crate) fn lost_column(&self) -> Option<&str> {
        match self {
            Action::DropColumn(name) | Action::RenameColumn { from: name, .. } => Some(name),
            _ => None,
        }
    }
}

/// What a file does to the schema on the way up.
#[derive(Default)]
pub(crate) struct Script {
    pub(crate) operations: Vec<Operation>,
    /// The statements about tables that the parser refused.
    pub(crate) unread: Vec<Span>,
}

impl Script {
    pub(crate) fn add(&mut self, table: &str, action: Action, span: Span) {
        self.operations.push(Operation { table: table.to_owned(), action, span });
    }

    /// Takes in the script of a text that is part of this file.
    pub(crate) fn absorb(&mut self, inner: Script, place: impl Fn(Span) -> Span) {
        let operations = inner.operations.into_iter();
        self.operations.extend(operations.map(|it| Operation { span: place(it.span), ..it }));
        self.unread.extend(inner.unread.into_iter().map(place));
    }
}
