//! The artifacts that Maven and Gradle builds depend on.

use std::sync::LazyLock;

use ocr_uast::dependencies::{Dependencies, Dependency, Reach};
use ocr_uast::paths;
use regex::Regex;

/// The JDK, and what every build of some size has without asking for it.
const ALWAYS_THERE: [&str; 12] = [
    "java.",
    "javax.",
    "jakarta.",
    "jdk.",
    "sun.",
    "com.sun.",
    "org.w3c.",
    "org.xml.",
    "org.ietf.",
    "android.",
    "org.slf4j.",
    "org.jspecify.",
];
/// Parts of a package's name that many libraries share.
const SHARED_PARTS: [&str; 15] = [
    "com", "org", "net", "io", "dev", "de", "me", "ch", "cn", "apache", "github", "google",
    "eclipse", "commons", "common",
];
/// A part of an artifact's name, and the libraries that it brings under other names.
const BROUGHT: [(&str, &str); 8] = [
    (
        "spring-boot",
        "springframework fasterxml jackson hibernate micrometer logback qos yaml zaxxer tomcat catalina aspectj reactor netty reactivestreams junit mockito assertj hamcrest jayway logging",
    ),
    ("quarkus", "smallrye microprofile jboss vertx hibernate fasterxml netty junit hamcrest"),
    ("oauth2", "nimbusds"),
    ("springdoc", "swagger"),
    ("jackson", "fasterxml"),
    ("log4j", "logging"),
    ("okhttp", "okio"),
    ("junit", "hamcrest opentest4j"),
];

pub(crate) struct JavaBuilds;

impl Dependencies for JavaBuilds {
    fn is_manifest(&self, path: &str) -> bool {
        paths::file_name(path) == "pom.xml"
            || [".gradle", ".gradle.kts", ".versions.toml"].iter().any(|it| path.ends_with(it))
    }

    fn read(&self, path: &str, text: &str) -> Result<Vec<Dependency>, String> {
        match paths::extension(path) {
            Some("xml") => in_pom(text),
            Some("toml") => in_catalog(text),
            _ => Ok(in_gradle_script(text)),
        }
    }

    /// Up to the first part that few libraries share, as `com.opencsv` or `org.apache.commons.csv`.
    fn library_of<'m>(&self, module: &'m str) -> Option<&'m str> {
        // `io` starts many names, but in `org.apache.commons.io` it is the library's own.
        let is_shared = |&(at, part): &(usize, &str)| {
            SHARED_PARTS.contains(&part) && (at == 0 || !["io", "net"].contains(&part))
        };
        let shared = module.split('.').enumerate().take_while(is_shared).count();
        let end = module.match_indices('.').nth(shared).map_or(module.len(), |it| it.0);
        (!ALWAYS_THERE.iter().any(|it| format!("{module}.").starts_with(it)))
            .then_some(&module[..end])
    }

    fn supplies(&self, dependency: &str, library: &str) -> bool {
        let own = library
            .rsplit('.')
            .next()
            .unwrap_or(library)
            .trim_end_matches(|it: char| it.is_ascii_digit());
        let brings = |(part, libraries): &(&str, &str)| {
            dependency.contains(part) && libraries.split(' ').any(|it| it == own)
        };
        dependency.replace('-', "").to_lowercase().contains(own)
            || library.starts_with("com.google.common") && dependency.contains("com.google")
            || BROUGHT.iter().any(brings)
    }

    fn reach(&self) -> Reach {
        Reach::Any
    }
}

fn in_pom(text: &str) -> Result<Vec<Dependency>, String> {
    let pom = roxmltree::Document::parse(text).map_err(|it| it.to_string())?;
    let property = |name: &str| {
        let properties = pom.descendants().filter(|it| it.has_tag_name("properties"));
        properties.flat_map(|it| it.children()).find(|it| it.has_tag_name(name))?.text()
    };
    let entries =
        pom.descendants().filter(|it| ["dependency", "parent"].contains(&it.tag_name().name()));
    let read = |entry: roxmltree::Node<'_, '_>| {
        let child = |name| entry.children().find(|it| it.has_tag_name(name));
        let (group, artifact) = (child("groupId")?.text()?, child("artifactId")?);
        let version = child("version").and_then(|it| it.text()).unwrap_or_default();
        let named = version.strip_prefix("${").and_then(|it| property(it.strip_suffix('}')?));
        Some(Dependency {
            name: format!("{}:{}", group.trim(), artifact.text()?.trim()),
            version: named.unwrap_or(version).trim().to_owned(),
            span: artifact.range().into(),
            is_direct: true,
        })
    };
    Ok(entries.filter_map(read).collect())
}

fn in_catalog(text: &str) -> Result<Vec<Dependency>, String> {
    let catalog: toml::Table =
        text.parse().map_err(|it: toml::de::Error| it.message().to_owned())?;
    let read = |(alias, entry): (&String, &toml::Value)| {
        let field = |name| entry.get(name)?.as_str();
        let parts = || Some(format!("{}:{}", field("group")?, field("name")?));
        let written = entry.as_str().or(field("module")).map(str::to_owned).or_else(parts)?;
        let end = written.match_indices(':').nth(1).map_or(written.len(), |it| it.0);
        let named =
            || catalog.get("versions")?.get(entry.get("version")?.get("ref")?.as_str()?)?.as_str();
        let version = written.get(end + 1..).or(field("version")).or_else(named);
        Some(Dependency::at(text, alias, &written[..end], version.unwrap_or_default()))
    };
    let libraries = catalog.get("libraries").and_then(toml::Value::as_table);
    Ok(libraries.into_iter().flatten().filter_map(read).collect())
}

/// A script is a program, so only the coordinates that it spells out are known.
fn in_gradle_script(text: &str) -> Vec<Dependency> {
    static COORDINATES: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r#"(?m-u)^[ \t]*\w[\w \t(:=]*["']([\w-]+(?:\.[\w-]+)*)(?::|["'],\s*name\s*[:=]\s*["'])([A-Za-z][\w.-]*)(?:(?::|["'],\s*version\s*[:=]\s*["'])([\w.${}+-]+))?"#).ok()
    });
    // These say how a conflict is resolved, and declare nothing.
    let resolves = |line: &str| {
        ["exclude", "force", "substitute", "withCapability"]
            .iter()
            .any(|it| line.trim_start().starts_with(it))
    };
    let found =
        COORDINATES.iter().flat_map(|it| it.captures_iter(text)).filter(|it| !resolves(&it[0]));
    let read = |it: regex::Captures<'_>| {
        Some(Dependency {
            name: format!("{}:{}", &it[1], &it[2]),
            version: it.get(3).map_or("", |it| it.as_str()).to_owned(),
            span: it.get(2)?.range().into(),
            is_direct: it[1].contains('.') || it.get(3).is_some(),
        })
    };
    found.filter_map(read).collect()
}
