//! Reads a Dockerfile.

use ocr_uast::{Span, paths};
use parse_dockerfile::{Command, Instruction, Source};

/// One instruction, with its words as a shell would split them.
pub(crate) struct Step {
    pub(crate) kind: StepKind,
    pub(crate) text: String,
    pub(crate) span: Span,
    /// Its stage is the last one, or one that the last is built on.
    pub(crate) is_shipped: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StepKind {
    /// Only for a stage that starts from an image, and not from another stage.
    From,
    User,
    Run,
    Env,
    Arg,
    /// One source of `COPY` or `ADD`, from the build's context.
    Copy,
    /// `ENTRYPOINT` or `CMD`.
    Start,
}

pub(crate) fn is_dockerfile(path: &str) -> bool {
    let name = paths::file_name(path).to_ascii_lowercase();
    let is_other = matches!(
        paths::extension(&name),
        Some("dockerignore" | "md" | "j2" | "tmpl" | "template" | "yml" | "yaml")
    );
    name.split(['.', '-', '_']).any(|it| it == "dockerfile" || it == "containerfile") && !is_other
}

pub(crate) fn read(text: &str) -> Result<Vec<Step>, String> {
    let file = parse_dockerfile::parse(text).map_err(|it| it.to_string())?;
    let stages = Vec::from_iter(file.stages());
    let parent = |at: usize| {
        let is_it = |name: &str| name.eq_ignore_ascii_case(&stages[at].from.image.value);
        stages[..at]
            .iter()
            .rposition(|it| it.from.as_.as_ref().is_some_and(|it| is_it(&it.1.value)))
    };
    let shipped =
        Vec::from_iter(std::iter::successors(stages.len().checked_sub(1), |at| parent(*at)));
    let mut steps = Vec::new();
    for (at, stage) in stages.iter().enumerate() {
        let mut add = |kind, text: &str, span: &std::ops::Range<usize>| {
            steps.push(Step {
                kind,
                text: text.to_owned(),
                span: span.clone().into(),
                is_shipped: shipped.contains(&at),
            });
        };
        if parent(at).is_none() {
            add(StepKind::From, &stage.from.image.value, &stage.from.image.span);
        }
        for instruction in stage.instructions {
            match instruction {
                Instruction::User(it) => {
                    add(StepKind::User, &it.arguments.value, &it.arguments.span)
                }
                Instruction::Env(it) => add(StepKind::Env, &it.arguments.value, &it.arguments.span),
                Instruction::Arg(it) => add(StepKind::Arg, &it.arguments.value, &it.arguments.span),
                Instruction::Run(it) => {
                    let commands = span_of(&it.arguments)
                        .into_iter()
                        .chain(it.here_docs.iter().map(|it| &it.span));
                    commands.for_each(|span| add(StepKind::Run, &text[span.clone()], span));
                }
                Instruction::Entrypoint(parse_dockerfile::EntrypointInstruction {
                    arguments,
                    ..
                })
                | Instruction::Cmd(parse_dockerfile::CmdInstruction { arguments, .. }) => {
                    span_of(arguments)
                        .into_iter()
                        .for_each(|span| add(StepKind::Start, &text[span.clone()], span));
                }
                Instruction::Copy(parse_dockerfile::CopyInstruction { options, src, .. })
                | Instruction::Add(parse_dockerfile::AddInstruction { options, src, .. }) => {
                    for source in
                        src.iter().filter(|_| options.iter().all(|it| it.name.value != "from"))
                    {
                        if let Source::Path(path) = source {
                            add(StepKind::Copy, &path.value, &path.span);
                        }
                    }
                }
                _ => {}
            }
        }
    }
    Ok(steps)
}

fn span_of<'c>(command: &'c Command<'_>) -> Option<&'c std::ops::Range<usize>> {
    match command {
        Command::Exec(it) => Some(&it.span),
        Command::Shell(it) => Some(&it.span),
        _ => None,
    }
}

impl Step {
    /// The names that an `ENV` or an `ARG` sets, each with its value.
    pub(crate) fn variables(&self) -> Vec<(String, String)> {
        let words = shlex::split(&self.text).unwrap_or_default();
        let pair = |word: &String| {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            (name.to_owned(), value.to_owned())
        };
        match &words[..] {
            [name, value @ ..] if self.kind == StepKind::Env && !name.contains('=') => {
                vec![(name.clone(), value.join(" "))]
            }
            all => all.iter().map(pair).collect(),
        }
    }
}
