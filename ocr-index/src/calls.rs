//! What a call can reach.

use ocr_uast::{Form, Kind, Node};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::members::MAX_ANCESTORS;

impl<'a> Resolver<'a> {
    /// The function that `callee` runs. For a type, that is its constructor, or else the type.
    pub fn called_declaration(&self, callee: Node<'a>) -> Option<Node<'a>> {
        let called = match self.value(callee) {
            Meaning::Object(of_type) if callee.kind() == Kind::SelfRef => (*of_type).clone(),
            value => self.as_callable(value),
        };
        let declaration = called.declaration()?;
        if declaration.kind() != Kind::TypeDecl {
            return Some(declaration);
        }
        // A class without a constructor has its base's, unless it has to spell its own out.
        let depth =
            if self.file_of(declaration).profile().own_constructors { 1 } else { MAX_ANCESTORS };
        let mut lineage =
            std::iter::successors(Some(declaration), |&it| self.bases(it).first()?.declaration())
                .take(depth);
        let inherited = lineage.find_map(|class| {
            let is_implied = self.file_of(class).language.adapter().has_implied_constructors(class);
            class
                .children()
                .find(|it| it.form() == Form::Constructor)
                .or(is_implied.then_some(class))
        });
        inherited.or(Some(declaration))
    }

    /// The methods of the same name in the project's types that `method`'s type extends.
    pub(crate) fn overridden(&self, method: Node<'a>) -> Vec<Node<'a>> {
        let Some(class) =
            self.own_type(method).declaration().filter(|_| method.form() == Form::Method)
        else {
            return Vec::new();
        };
        let mut lineage = vec![class];
        for at in 0..MAX_ANCESTORS {
            let bases = lineage.get(at).map(|&it| self.bases(it)).unwrap_or_default();
            lineage.extend(
                bases
                    .iter()
                    .filter_map(Meaning::declaration)
                    .filter(|it| !lineage.contains(it))
                    .collect::<Vec<_>>(),
            );
        }
        let members = lineage
            .into_iter()
            .skip(1)
            .flat_map(|it| self.file_of(it).scopes().declared_in(it, method.text()));
        members.filter(|it| it.kind() == Kind::Function).collect()
    }
}
