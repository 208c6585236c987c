//! What an expression evaluates to: a function, a type, a module, or an object of some type.

use ocr_uast::{Behaviour, Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::resolver::named_part;
use crate::written_types::{is_wrapper, last_name};

impl<'a> Resolver<'a> {
    pub fn value(&self, node: Node<'a>) -> Meaning<'a> {
        let of = |role| node.child(role).map_or(Meaning::Unknown, |it| self.value(it));
        self.remember(&self.values, node, Meaning::Unknown, || match node.kind() {
            Kind::VariableRef | Kind::Bind | Kind::TypeRef | Kind::Import => {
                self.value_of(self.referent(node))
            }
            // A field whose type is a parameter of its class has another type on each object.
            Kind::Member => match self.referent(node) {
                field @ Meaning::Declared(_) => {
                    self.value_of(field).known().unwrap_or_else(|| self.inferred(node))
                }
                Meaning::Unknown => Meaning::Unknown,
                other => self.stored_object(node).unwrap_or(other),
            },
            Kind::SelfRef => self.self_value(node),
            Kind::FunctionCall => self.call_result(node),
            Kind::MacroCall | Kind::Template => {
                node.callee().map_or(Meaning::Unknown, |it| self.library_result(it))
            }
            Kind::New => self.constructed(node),
            Kind::Cast => self.declared_type(node).unwrap_or_else(|| of(Role::Value)),
            Kind::Await | Kind::Propagate | Kind::Pair | Kind::Arg => of(Role::Value),
            Kind::Unary if matches!(node.text(), "&" | "*") => of(Role::Value),
            // A path, divided by a name, is a path.
            Kind::Binary
                if node.text() == "/" && self.file_of(node).profile().overloaded_operators =>
            {
                of(Role::Left)
            }
            Kind::Block => of(Role::Tail),
            // `secure ? https : http` is either library.
            Kind::If => match (of(Role::Then), of(Role::Else)) {
                (Meaning::Module { path: one, .. }, Meaning::Module { path: other, .. })
                    if [&one, &other].iter().all(|it| self.files_of(node, it).is_empty()) =>
                {
                    Meaning::library([one.to_string(), other.to_string()])
                }
                _ => Meaning::Unknown,
            },
            // A generic function with its type arguments.
            Kind::Index if node.role() == Role::Callee => match of(Role::Object) {
                Meaning::Object(_) => Meaning::Unknown,
                function => function,
            },
            Kind::Index if node.children().all(|it| it.kind() != Kind::Range) => {
                let modelled = || self.library_item(node.child(Role::Object)?);
                self.inferred(node).known().or_else(modelled).unwrap_or(Meaning::Unknown)
            }
            Kind::Function | Kind::TypeDecl => Meaning::Declared(node),
            Kind::Collection if node.form() == Form::Map => Meaning::Declared(node),
            _ => Meaning::Unknown,
        })
    }

    /// An item of a library's collection, where a model gives its type.
    pub(crate) fn library_item(&self, items: Node<'a>) -> Option<Meaning<'a>> {
        let (models, origin) = (self.file_of(items).language.models(), self.follow(items));
        let mut names = self.library_and_own_names(named_part(origin)).0;
        if let Meaning::Object(of_type) = self.value(items) {
            names.extend(self.type_names(items, &of_type));
        }
        let item = names.iter().find_map(|it| models.item(it))?;
        Some(Meaning::library([item.to_owned()]).instance())
    }

    fn inferred(&self, node: Node<'a>) -> Meaning<'a> {
        self.object_of(node, self.type_of(node))
    }

    /// Looks through a variable or a field to what it holds.
    pub(crate) fn value_of(&self, referent: Meaning<'a>) -> Meaning<'a> {
        let Some(declaration) = referent.declaration() else { return referent };
        match declaration.kind() {
            Kind::Bind | Kind::VariableRef | Kind::Member => {
                self.remember(&self.held, declaration, Meaning::Unknown, || {
                    self.variable_value(declaration)
                })
            }
            Kind::Pair => self.value(declaration),
            Kind::Function if declaration.modifiers().contains(Modifiers::PROPERTY) => {
                self.function_result(declaration)
            }
            _ => referent,
        }
    }

    fn self_value(&self, node: Node<'a>) -> Meaning<'a> {
        let is_plain = |it: Node<'a>| {
            it.kind() == Kind::Function
                && it.form() == Form::Plain
                && self.file_of(it).profile().dynamic_members
        };
        let rebinds =
            |it: Node<'a>| it.modifiers().contains(Modifiers::OWN_RECEIVER) || is_plain(it);
        match node.text() {
            "super" => self.base_instance(node),
            _ if node.ancestors().take_while(|it| it.kind() != Kind::TypeDecl).any(rebinds) => {
                Meaning::Unknown
            }
            _ => self.own_type(node).instance(),
        }
    }

    /// With several bases that could come first, `super` is not known.
    fn base_instance(&self, node: Node<'a>) -> Meaning<'a> {
        let bases =
            self.own_type(node).declaration().map(|class| self.bases(class)).unwrap_or_default();
        let is_ambiguous =
            bases.len() > 1 && self.file_of(node).profile().calling_a_type_constructs;
        bases.into_iter().next().filter(|_| !is_ambiguous).unwrap_or(Meaning::Unknown).instance()
    }

    fn constructed(&self, new: Node<'a>) -> Meaning<'a> {
        if let Some(anonymous) = new.child(Role::Body) {
            return Meaning::Declared(anonymous).instance();
        }
        self.declared_type(new).unwrap_or(Meaning::Unknown)
    }

    /// An object of the type that `node` is annotated with.
    pub(crate) fn declared_type(&self, node: Node<'a>) -> Option<Meaning<'a>> {
        self.resolve_type(node.child(Role::Type)?).instance().known()
    }

    /// The type that is meant, through pointers, wrappers and `| None`.
    pub fn resolve_type(&self, written: Node<'a>) -> Meaning<'a> {
        let written = self.unwrapped(written);
        if self.is_union(written) {
            Meaning::Unknown
        } else {
            self.as_callable(self.value(written))
        }
    }

    fn is_union(&self, written: Node<'a>) -> bool {
        written.form() == Form::Union
            || written.child(Role::TypeArgument).is_some()
                && self.file_of(written).profile().types.unions.contains(&last_name(written))
    }

    pub(crate) fn unwrapped(&self, mut written: Node<'a>) -> Node<'a> {
        let wrappers = self.file_of(written).profile().transparent_types;
        loop {
            let mut arguments =
                written.children_in(Role::TypeArgument).filter(|it| it.kind() != Kind::NullLiteral);

            written = match (written.form(), arguments.next()) {
                (Form::Pointer, Some(inner)) => inner,
                (_, Some(only)) if self.is_union(written) && arguments.next().is_none() => only,
                (Form::Plain, Some(inner)) if is_wrapper(wrappers, last_name(written)) => inner,
                _ => return written,
            };
        }
    }

    /// An object of the type that a comment gives a declaration.
    pub(crate) fn documented_type(&self, declaration: Node<'a>) -> Option<Meaning<'a>> {
        let written = self.file_of(declaration).language.adapter().documented_type(declaration)?;
        let named = match written.module {
            Some(module) => {
                self.member(declaration, &self.module(declaration, module), written.name)
            }
            None => self.lookup(declaration, written.name),
        };
        let class = self
            .as_callable(self.value_of(named))
            .declaration()
            .filter(|it| it.kind() == Kind::TypeDecl)?;
        Some(Meaning::Declared(class).instance())
    }

    fn call_result(&self, call: Node<'a>) -> Meaning<'a> {
        let Some(callee) = call.callee() else { return Meaning::Unknown };
        let profile = self.file_of(call).profile();
        if profile.calling_a_type_constructs && callee.source() == "super" {
            // `super(Other, self)` starts after another class.
            let own = self.own_type(call).declaration().map(Node::text);
            let is_own = call.child(Role::Argument).is_none_or(|class| Some(class.text()) == own);
            return if is_own { self.base_instance(call) } else { Meaning::Unknown };
        }
        if let Some(implied) = self.implied_result(call, callee) {
            return implied;
        }
        let result = match self.as_callable(self.value(callee)) {
            Meaning::Declared(class) if class.kind() == Kind::TypeDecl => {
                Meaning::Declared(class).instance()
            }
            Meaning::Declared(function) if function.kind() == Kind::Function => {
                self.function_result(function).known().unwrap_or_else(|| self.inferred(call))
            }
            _ => self.library_result(callee),
        };
        let wrapped = || {
            let inner = self.value(call.child(Role::Argument)?);
            let is_function = matches!(inner, Meaning::Library(_) | Meaning::Module { .. })
                || inner.declaration().is_some_and(|it| it.kind() == Kind::Function);
            (is_function && self.behaviour(callee) == Some(Behaviour::Same)).then_some(inner)
        };
        let result = result.known().or_else(wrapped).unwrap_or(Meaning::Unknown);
        let (Meaning::Unknown, Some(receiver)) = (&result, call.receiver()) else { return result };
        if profile.transparent_methods.contains(&callee.text()) {
            let same = self.value(receiver);
            let is_own_type = matches!(&same, Meaning::Object(it) if it.declaration().is_some());
            let is_converted = is_own_type && profile.converting_methods.contains(&callee.text());
            if is_converted { Meaning::Unknown } else { same }
        } else if profile.constructor_names.contains(&callee.text())
            && callee.modifiers().contains(Modifiers::STATIC)
        {
            let wrapped = call
                .child(Role::Argument)
                .filter(|_| profile.transparent_types.contains(&receiver.text()));
            wrapped.map_or_else(|| self.value(receiver).instance(), |inner| self.value(inner))
        } else {
            self.inferred(call)
        }
    }

    /// What a method gives that its type has without declaring it.
    fn implied_result(&self, call: Node<'a>, callee: Node<'a>) -> Option<Meaning<'a>> {
        let source = self.implied_source(callee)?;
        Some(match (source.kind(), call.child(Role::Argument), call.receiver()) {
            (Kind::Annotation, ..) => Meaning::Declared(source.parent()?).instance(),
            (_, Some(_), Some(receiver)) => self.value(receiver),
            _ => self.value(callee),
        })
    }

    /// The field or the annotation that an implied method stands for.
    pub fn implied_source(&self, callee: Node<'a>) -> Option<Node<'a>> {
        let is_method = self.file_of(callee).profile().separate_method_names;
        let declaration = is_method.then(|| self.referent(callee).declaration())?;
        declaration.filter(|it| matches!(it.kind(), Kind::Bind | Kind::Annotation))
    }

    fn library_result(&self, callee: Node<'a>) -> Meaning<'a> {
        let file = self.file_of(callee);
        let models = file.language.models();
        let (mut names, own) = self.library_and_own_names(callee);
        let is_library = own.is_none();
        names.extend(own.filter(|_| models.has_users_rows));
        let called_object = || match self.value(callee) {
            Meaning::Object(of_type) if of_type.declaration().is_none() => {
                self.type_names(callee, &of_type)
            }
            _ => Vec::new(),
        };
        let modelled = names.iter().find_map(|name| models.returned(name));
        let modelled =
            modelled.or_else(|| called_object().iter().find_map(|it| models.returned(it)));
        if let Some(returned) =
            modelled.or_else(|| names.iter().find_map(|name| models.builder(name)))
        {
            return Meaning::library([returned.to_owned()]).instance();
        }
        // A library's source is not at hand, so the convention for class names has to do.
        let is_class = |name: &String| {
            name.rsplit('.').next().is_some_and(|it| it.starts_with(char::is_uppercase))
        };
        if is_library && file.profile().calling_a_type_constructs {
            return Meaning::library(names.into_iter().filter(is_class)).instance();
        }
        Meaning::Unknown
    }

    /// The declared result, or else what every `return` gives.
    fn function_result(&self, function: Node<'a>) -> Meaning<'a> {
        self.remember(&self.held, function, Meaning::Unknown, || self.find_result(function))
    }

    fn find_result(&self, function: Node<'a>) -> Meaning<'a> {
        // Where overloads disagree, the call decides.
        let result_of = |it: Node<'a>| it.child(Role::Result).map(Node::source);
        let scopes = self.file_of(function).scopes();
        let mut overloads = scopes
            .declared_in(scopes.scope_of(function), function.text())
            .filter(|it| it.kind() == Kind::Function);
        if overloads.any(|it| result_of(it) != result_of(function)) {
            return Meaning::Unknown;
        }
        if let Some(result) = function.child(Role::Result) {
            let written =
                if result.kind() == Kind::Param { result.child(Role::Type) } else { Some(result) };
            return written.map_or(Meaning::Unknown, |it| self.resolve_type(it).instance());
        }
        self.documented_type(function)
            .unwrap_or_else(|| self.agreed_value(returned_values(function).into_iter()))
    }

    /// The value that all of `expressions` have, null aside.
    pub(crate) fn agreed_value(&self, expressions: impl Iterator<Item = Node<'a>>) -> Meaning<'a> {
        let mut values =
            expressions.filter(|it| it.kind() != Kind::NullLiteral).map(|it| self.value(it));
        let first = values.next().unwrap_or(Meaning::Unknown);
        if values.all(|value| value == first) { first } else { Meaning::Unknown }
    }
}

/// The expressions that a function can return.
pub fn returned_values(function: Node<'_>) -> Vec<Node<'_>> {
    let Some(body) = function.child(Role::Body) else { return Vec::new() };
    let last = if body.kind() == Kind::Block { body.child(Role::Tail) } else { Some(body) };
    let returns = function.own_code().filter(|it| it.kind() == Kind::Return);
    returns
        .filter_map(|it| it.child(Role::Value))
        .chain(last.filter(|it| it.kind() != Kind::Return))
        .collect()
}
