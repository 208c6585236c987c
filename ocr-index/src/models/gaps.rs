//! Finds the libraries that a project trusts with handlers or request data, and that no model describes.

use ocr_uast::{Kind, Node, Role, Semantics};

use crate::Resolver;

const MAX_STEPS: usize = 16;

/// What a call gives to a library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// A function, under a path.
    Handler,
    /// Data from a request.
    RequestData,
}

impl<'a> Resolver<'a> {
    /// Each such call in a file, with its library.
    pub fn unmodelled_calls(&self, root: Node<'a>) -> Vec<(String, Trust, Node<'a>)> {
        let calls =
            root.subtree().filter(|it| it.kind().is_call() || it.kind() == Kind::Annotation);
        let unmodelled = calls.filter(|it| !self.is_test(*it)).filter_map(|call| {
            let trust = self.trust_in(call)?;
            // A router's `get` goes by its name for a map's.
            let is_known = |it: Node<'a>| trust != Trust::Handler && self.behaviour(it).is_some();
            let callee =
                call.callee().filter(|it| !is_known(*it) && self.target(call).is_none())?;
            Some((self.unmodelled_library(callee)?, trust, call))
        });
        unmodelled.collect()
    }

    fn trust_in(&self, call: Node<'a>) -> Option<Trust> {
        let arguments = || {
            call.children_in(Role::Argument)
                .map(|it| it.child(Role::Value).filter(|_| it.kind() == Kind::Arg).unwrap_or(it))
        };
        let is_function = |it: Node<'a>| {
            self.value(it).declaration().is_some_and(|it| it.kind() == Kind::Function)
        };
        let has_path =
            arguments().any(|it| it.kind() == Kind::StringLiteral && it.text().starts_with('/'));
        if has_path && (call.kind() == Kind::Annotation || arguments().any(is_function)) {
            return Some(Trust::Handler);
        }
        arguments().any(|it| self.is_request_data(it)).then_some(Trust::RequestData)
    }

    /// The module whose import a callee goes back to, through objects, variables and their types.
    fn unmodelled_library(&self, callee: Node<'a>) -> Option<String> {
        let back = |node: &Node<'a>| match node.kind() {
            Kind::Import => None,
            Kind::VariableRef | Kind::TypeRef => {
                let (file, start) = (self.file_of(*node), node.text().split('.').next()?);
                let holder = file.scopes().lookup(*node, start, file.profile())?.parent()?;
                let import = Some(holder).filter(|it| {
                    it.kind() == Kind::Import && self.referent(*it).declaration().is_none()
                });
                let written =
                    || holder.child(Role::Type)?.subtree().find(|it| !it.text().is_empty());
                import.or_else(written).or_else(|| Some(self.follow(*node)).filter(|it| it != node))
            }
            _ => node.child(Role::Object).or(node.callee()),
        };
        let import = std::iter::successors(Some(callee), back)
            .take(MAX_STEPS)
            .find(|it| it.kind() == Kind::Import)?;
        let file = self.file_of(import);
        let module = file.language.adapter().canonical_module(import.text());
        let name = import
            .child(Role::Imported)
            .map_or(module.to_owned(), |it| format!("{module}.{}", it.text()));
        let is_own = module.starts_with('.')
            || !self.files_of(import.tree().root(), import.text()).is_empty();
        (!is_own && !file.language.models().knows_library_of(&name)).then(|| module.to_owned())
    }
}
