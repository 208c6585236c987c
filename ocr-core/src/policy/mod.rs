//! The settings, rules and models in force for one review.

pub(crate) mod choices;
pub(crate) mod config;
pub(crate) mod focus;

use std::path::Path;

use globset::Glob;
use ignore::WalkBuilder;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use ocr_analysis::{FileError, Languages, Project, Snapshot, from_yaml, names_nothing, unknown};
use ocr_rules::{Host, PathFilter, Rule, RuleInfo, RuleSet, RuleSource, RuleStatus};
use ocr_uast::{ModelSource, paths};
use rustc_hash::FxHashMap;

use crate::policy::choices::Choices;
use crate::policy::config::{Config, FORMAT_VERSION};
use crate::source::disk;
use crate::source::store::{Folder, Store, Texts};
use crate::{Change, Error, Inputs, Warning};

const CONFIG_PATHS: [&str; 2] = [".ocr/config.yaml", ".ocr/config.yml"];
const GUIDELINES: &str = ".ocr/guidelines.md";
const MAX_POLICY_FILE_BYTES: u64 = 1 << 20;

/// Reads one rule file, or every `.yaml` and `.yml` file below a folder.
pub fn read_rules(path: &Path) -> Result<Vec<RuleSource>, Error> {
    Ok(read_yaml_files(path)?.into_iter().map(|(path, text)| RuleSource::new(path, text)).collect())
}

/// The path and the text of each.
pub(crate) fn read_yaml_files(path: &Path) -> Result<Vec<(String, String)>, Error> {
    let real = disk::real_path(path)?;
    let root = if real.is_dir() { &real } else { real.parent().unwrap_or(&real) };
    let mut names = disk::list(root, WalkBuilder::new(&real).standard_filters(false).hidden(true))?;
    names.retain(|name| is_yaml(name) || !real.is_dir());
    if names.is_empty() {
        return Err(Error::path(path, "it contains no `.yaml` file"));
    }
    let folder = Folder::new(root, names);
    let shown = |name: &str| {
        if real.is_dir() { path.join(name) } else { path.to_owned() }.display().to_string()
    };
    folder.paths().iter().map(|name| Ok((shown(name), read(&folder, name)?))).collect()
}

fn is_yaml(path: &str) -> bool {
    paths::extension(path).is_some_and(|it| ["yaml", "yml"].contains(&&*it.to_ascii_lowercase()))
        && !paths::file_name(path).starts_with('.')
}

fn read(store: &dyn Store, path: &str) -> Result<String, Error> {
    let text = Texts { store, limit: MAX_POLICY_FILE_BYTES }.read(path);
    text.map(|it| it.to_string()).map_err(|error| Error::path(path, error))
}

pub(crate) fn read_folder(store: &dyn Store, folder: &str) -> Result<Vec<(String, String)>, Error> {
    let paths = store.paths().iter().filter(|path| path.starts_with(folder) && is_yaml(path));
    paths.map(|path| Ok((path.clone(), read(store, path)?))).collect()
}

/// A warning for each file of the `.ocr` folder that looks as if it were meant to be read, and is not.
fn unread_files(store: &dyn Store, config: &str, choices: &Choices) -> Vec<Warning> {
    let is_unread = |path: &&String| {
        let is_in_place = [".ocr/rules/", ".ocr/models/"].iter().any(|it| path.starts_with(it));
        let is_given = choices.rules.iter().any(|it| Path::new(it.path()).ends_with(path));
        // Some editors add an ending of their own.
        (is_yaml(path.trim_end_matches(".txt"))
            || path.starts_with(".ocr/config.")
                && [".json", ".toml"].iter().any(|it| path.ends_with(it)))
            && !(is_in_place && is_yaml(path))
            && *path != config
            && !is_given
    };
    let unread = store.paths().iter().filter(|it| it.starts_with(".ocr/")).filter(is_unread);
    unread.map(|path| unread_file(path, config)).collect()
}

fn unread_file(path: &str, config: &str) -> Warning {
    let message = format!(
        "ocr does not read this file; it reads `{config}`, and the `.yaml` files in `.ocr/rules/` and `.ocr/models/`"
    );
    Warning::of(FileError::new(path, (1, 1), message))
}

struct ConfigFile {
    path: &'static str,
    text: String,
}

impl ConfigFile {
    fn error(&self, culprit: &str, message: impl ToString) -> FileError {
        FileError::at_text(self.path, &self.text, culprit, message.to_string())
    }

    fn parse(&self) -> Result<Config, FileError> {
        let config: Config =
            from_yaml::<Option<Config>>(self.path, &self.text)?.unwrap_or_default();
        if config.version.is_some_and(|version| version != FORMAT_VERSION) {
            return Err(self.error(
                "version",
                format!("this release reads settings of version {FORMAT_VERSION} only"),
            ));
        }
        Ok(config)
    }

    fn filter(&self, patterns: &[String]) -> Result<PathFilter, FileError> {
        PathFilter::new(patterns).map_err(|(pattern, message)| self.error(pattern, message))
    }

    /// The rules that an id or a glob names. One that names none is worth a warning.
    fn select<'r>(
        &self,
        pattern: &str,
        rules: &'r [Rule],
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<&'r str>, FileError> {
        let glob =
            Glob::new(pattern).map_err(|error| self.error(pattern, error))?.compile_matcher();
        let ids = rules.iter().map(|rule| rule.info().id.as_str());
        let selected: Vec<&str> = ids.clone().filter(|id| glob.is_match(id)).collect();
        if selected.is_empty() && !pattern.starts_with("llm/") {
            warnings.push(Warning::of(self.error(pattern, unknown("rule", pattern, ids))));
        }
        Ok(selected)
    }
}

/// How the settings leave one rule.
pub(crate) struct Setting {
    pub(crate) info: RuleInfo,
    pub(crate) enabled: bool,
    pub(crate) excluded: Vec<PathFilter>,
}

impl Setting {
    /// A rollout goes by the changed paths, so a rebase or an amend gets the same rules.
    fn runs_on(&self, change: &Change) -> bool {
        let is_picked = |percent: u8| {
            let paths = std::collections::BTreeSet::from_iter(change.paths());
            let key = paths.iter().fold(self.info.id.clone(), |key, path| key + "\0" + path);
            let [a, b, c, d, ..] = *blake3::hash(key.as_bytes()).as_bytes();
            u32::from_le_bytes([a, b, c, d]) % 100 < u32::from(percent)
        };
        self.enabled
            && self
                .info
                .rollout
                .is_none_or(|percent| change.old.is_none() && percent > 0 || is_picked(percent))
    }
}

/// Stands for all that [`Policy::load`] reads but the builder's choices.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PolicyKey(blake3::Hash, bool, Date);

impl PolicyKey {
    pub(crate) fn of(store: &dyn Store, is_pinned: bool) -> Self {
        let mut hasher = blake3::Hasher::new();
        for path in store.paths().iter().filter(|path| disk::is_below(path, disk::POLICY_FOLDER)) {
            let is_read = is_yaml(path) || path == GUIDELINES;
            let bytes = is_read.then(|| store.bytes(path, MAX_POLICY_FILE_BYTES).ok()).flatten();
            let content = bytes.map(|bytes| blake3::hash(&bytes));
            hasher.update(format!("{path}\0{content:?}\0").as_bytes());
        }
        PolicyKey(hasher.finalize(), is_pinned, today())
    }
}

fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

pub(crate) struct Policy {
    pub(crate) config: Config,
    pub(crate) languages: Languages,
    pub(crate) rules: RuleSet,
    pub(crate) settings: FxHashMap<String, Setting>,
    pub(crate) include: PathFilter,
    pub(crate) exclude: PathFilter,
    pub(crate) high_risk: PathFilter,
    pub(crate) low_risk: PathFilter,
    pub(crate) guidelines: String,
    pub(crate) warnings: Vec<Warning>,
    /// Those that were left out, and that others may still require.
    pub(crate) spare_rules: Vec<RuleSource>,
    /// The day by which suppressions run out.
    pub(crate) today: Date,
    /// The builder's part of them.
    pub(crate) inputs: Inputs,
    models: Vec<ModelSource>,
    file: ConfigFile,
}

impl Policy {
    /// `is_pinned` says that the user chose the revision in `store`, and so trusts its scripts.
    pub(crate) fn load(
        choices: &Choices,
        store: &dyn Store,
        is_pinned: bool,
    ) -> Result<Self, Error> {
        let file = match CONFIG_PATHS.into_iter().find(|path| store.contains(path)) {
            Some(path) => ConfigFile { path, text: read(store, path)? },
            None => ConfigFile { path: CONFIG_PATHS[0], text: String::new() },
        };
        let mut config = file.parse()?;
        config.profile = choices.profile.unwrap_or(config.profile);
        config.min_severity = choices.min_severity.or(config.min_severity);
        config.trends |= choices.trends;
        config.limits = choices.limits.unwrap_or(config.limits);

        let models = read_folder(store, ".ocr/models/")?
            .into_iter()
            .map(|(path, text)| ModelSource::new(path, text));
        let models: Vec<ModelSource> = models.chain(choices.models.iter().cloned()).collect();
        let languages = Languages::new(&choices.adapters, &models)?;

        let own = read_folder(store, ".ocr/rules/")?
            .into_iter()
            .map(|(path, text)| RuleSource::new(path, text));
        let own = own
            .map(|it| if is_pinned || choices.allows_scripts { it } else { it.without_scripts() });
        let (mut sources, mut spare_rules) = (Vec::new(), Vec::new());
        if choices.without_built_in_rules { &mut spare_rules } else { &mut sources }
            .extend(RuleSource::built_in());
        if choices.without_project_rules { &mut spare_rules } else { &mut sources }.extend(own);
        sources.extend(choices.rules.iter().cloned());
        let mut host = Host::new(&languages);
        (host.constraints, host.scripts, host.spare_rules) =
            (&choices.constraints, choices.scripts.as_deref(), &spare_rules);
        let rules = RuleSet::load(&sources, host)?;

        let mut warnings = Vec::new();
        let settings = settle(&file, &config, rules.rules(), &mut warnings)?;
        warnings.retain(|_| !choices.without_built_in_rules);
        let left_out = rules.left_out().iter().cloned();
        warnings.extend(left_out.map(Warning::of));
        warnings.extend(unread_files(store, file.path, choices));
        let (include, exclude) =
            (file.filter(&config.paths.include)?, file.filter(&config.paths.exclude)?);
        let (high_risk, low_risk) =
            (file.filter(&config.risk.high)?, file.filter(&config.risk.low)?);
        let guidelines = store
            .contains(GUIDELINES)
            .then(|| read(store, GUIDELINES))
            .transpose()?
            .unwrap_or_default();
        Ok(Policy {
            inputs: Inputs { trends: config.trends, ..choices.inputs() },
            high_risk,
            low_risk,
            guidelines,
            config,
            languages,
            rules,
            settings,
            include,
            exclude,
            warnings,
            spare_rules,
            today: choices.date.unwrap_or_else(today),
            models,
            file,
        })
    }

    pub(crate) fn keep_rules_for(&mut self, change: &Change) {
        self.rules.retain(|rule| self.settings[&rule.info().id].runs_on(change));
    }

    /// Whether it has kept the rules that [`keep_rules_for`](Self::keep_rules_for) would.
    pub(crate) fn has_rules_for(&self, change: &Change) -> bool {
        self.settings
            .iter()
            .all(|(id, setting)| setting.runs_on(change) == self.rules.get(id).is_some())
    }

    /// Whether the settings switch off a rule that has no file, as an advisor's or an imported one.
    pub(crate) fn disables(&self, id: &str) -> bool {
        self.config.rules.disable.iter().any(|it| names(it, id))
            && !self.config.rules.enable.iter().any(|it| it == id)
    }

    /// Whether they leave out a path for such a rule.
    pub(crate) fn excludes(&self, id: &str, path: &str) -> bool {
        let mut lists = self.config.rules.exclude.iter().filter(|(pattern, _)| names(pattern, id));
        lists.any(|(_, paths)| PathFilter::new(paths).is_ok_and(|it| it.matches(path)))
    }

    /// A warning for settings that stand where other tools keep theirs.
    pub(crate) fn misplaced_settings(&self, paths: &[String]) -> Option<Warning> {
        let path = paths.iter().find(|it| [".ocr.yaml", ".ocr.yml"].contains(&it.as_str()))?;
        Some(unread_file(path, self.file.path))
    }

    /// A warning for each pattern of `paths.include` that selects none of a project's files.
    pub(crate) fn idle_patterns(&self, paths: &[String]) -> Vec<Warning> {
        let is_idle = |pattern: &&String| {
            let filter = PathFilter::new(std::slice::from_ref(pattern));
            !pattern.starts_with('!')
                && filter.is_ok_and(|it| !paths.iter().any(|path| it.matches(path)))
        };
        let warning = |pattern: &String| {
            let message = format!(
                "`{pattern}` in `paths.include` matches no file; only files that match a pattern there are reviewed"
            );
            Warning::of(self.file.error(pattern, message))
        };
        let include = &self.config.paths.include;
        match include.first().filter(|_| include.iter().all(|it| it.starts_with('!'))) {
            Some(first) => {
                let message = "`paths.include` contains only negated patterns, so nothing is reviewed; move them to `paths.exclude`, without the `!`";
                vec![Warning::of(self.file.error(first, message.to_owned()))]
            }
            None => include.iter().filter(is_idle).map(warning).collect(),
        }
    }

    /// A warning for each of the user's models that has no bearing on the project.
    pub(crate) fn idle_models(&self, project: &Project<'_>) -> Vec<Warning> {
        let models = self
            .languages
            .iter()
            .flat_map(|language| language.users_models().iter().map(move |it| (language, it)));
        let idle = models.filter(|(language, (_, model))| names_nothing(project, language, model));
        let message =
            "none of the names in this model appears in the project; try `ocr models check`";
        idle.map(|(_, (source, _))| Warning::of(FileError::new(&source.path, (1, 1), message)))
            .collect()
    }

    pub(crate) fn ruleset_hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(self.rules.digest().as_bytes());
        for line in self.models.iter().flat_map(|model| model.text.lines()) {
            hasher.update(line.as_bytes()).update(b"\n");
        }
        hasher.finalize().to_hex().to_string()
    }

    pub(crate) fn config_hash(&self) -> String {
        blake3::hash(&serde_json::to_vec(&self.config).unwrap_or_default()).to_hex().to_string()
    }
}

fn names(pattern: &str, id: &str) -> bool {
    Glob::new(pattern).is_ok_and(|it| it.compile_matcher().is_match(id))
}

/// An exact id wins over a glob, and among equals `disable` wins over `enable`.
fn settle(
    file: &ConfigFile,
    config: &Config,
    rules: &[Rule],
    warnings: &mut Vec<Warning>,
) -> Result<FxHashMap<String, Setting>, FileError> {
    let initial = |info: &RuleInfo| Setting {
        info: info.clone(),
        enabled: info.profile <= config.profile && info.status != RuleStatus::Deprecated,
        excluded: Vec::new(),
    };
    let mut settings: FxHashMap<String, Setting> =
        rules.iter().map(|it| (it.info().id.clone(), initial(it.info()))).collect();
    let mut edit = |pattern: &str, edit: &dyn Fn(&mut Setting) -> Result<(), FileError>| {
        let ids = file.select(pattern, rules, warnings)?;
        ids.into_iter().try_for_each(|id| settings.get_mut(id).map_or(Ok(()), edit))
    };
    let wanted = &config.rules;
    for is_glob in [true, false] {
        let is_due = |pattern: &&String| pattern.contains(['*', '?', '{', '[']) == is_glob;
        for (patterns, enabled) in [(&wanted.enable, true), (&wanted.disable, false)] {
            for pattern in patterns.iter().filter(is_due) {
                edit(pattern, &|setting| {
                    setting.enabled = enabled;
                    Ok(())
                })?;
            }
        }
        for (pattern, &severity) in wanted.severity.iter().filter(|(pattern, _)| is_due(pattern)) {
            edit(pattern, &|setting| {
                setting.info.severity = severity;
                Ok(())
            })?;
        }
    }
    for (pattern, paths) in &wanted.exclude {
        edit(pattern, &|setting| file.filter(paths).map(|filter| setting.excluded.push(filter)))?;
    }
    for rule in rules {
        let Some(setting) = settings.get_mut(&rule.info().id) else { continue };
        setting.enabled &= !rule.is_fact() && Some(setting.info.severity) >= config.min_severity;
    }
    Ok(settings)
}
