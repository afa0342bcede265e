//! What a bundle needs to know from a crate's `Cargo.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::read;
use crate::support::error::{Context, Error, Result};

pub struct Manifest {
    /// The library's name in code, which its module takes.
    pub name: String,
    pub library: PathBuf,
    pub binary: PathBuf,
    pub dependencies: Vec<Dependency>,
}

pub struct Dependency {
    /// Set if the manifest gives the crate a name of its own.
    pub alias: Option<String>,
    pub directory: PathBuf,
}

impl Manifest {
    pub fn read(directory: &Path) -> Result<Manifest> {
        let file = directory.join("Cargo.toml");
        let refuse = |cause: &str| Error::from(format!("{}: {cause}", file.display()));
        let text = read(&file)?;
        let values = values(&text);
        let get = |key: &str| values.get(key).copied();

        let mut dependencies = Vec::new();
        for name in dependency_names(&values) {
            let path = get(&format!("dependencies.{name}.path"))
                .ok_or_else(|| refuse(&format!("cannot bundle `{name}`: it has no `path`")))?;
            let directory = directory.join(path);
            dependencies.push(Dependency {
                alias: get(&format!("dependencies.{name}.package")).map(|_| identifier(name)),
                directory: directory.canonicalize().cannot("find", &directory)?,
            });
        }
        let name = get("lib.name").or(get("package.name"));
        Ok(Manifest {
            name: identifier(name.ok_or_else(|| refuse("the package has no name"))?),
            library: directory.join(get("lib.path").unwrap_or("src/lib.rs")),
            binary: directory.join(get("bin.path").unwrap_or("src/main.rs")),
            dependencies,
        })
    }
}

fn identifier(name: &str) -> String {
    name.replace('-', "_")
}

fn dependency_names<'a>(values: &'a BTreeMap<String, &str>) -> Vec<&'a str> {
    let keys = values.keys().flat_map(|key| key.strip_prefix("dependencies."));
    let mut names: Vec<_> = keys.flat_map(|key| key.split('.').next()).collect();
    names.dedup();
    names
}

/// The one-line values under their full keys, such as `dependencies.bibfs.path`, however the
/// tables are spelled.
fn values(toml: &str) -> BTreeMap<String, &str> {
    let mut values = BTreeMap::new();
    let mut table = "";
    for line in toml.lines() {
        let line = line.split('#').next().unwrap_or(line).trim();
        if line.starts_with('[') {
            table = line.trim_matches(['[', ']', ' ']);
        } else if let Some((key, value)) = pair(line) {
            let fields = value.strip_prefix('{').unwrap_or("").split([',', '}']);
            for (field, value) in fields.flat_map(pair) {
                values.insert(format!("{table}.{key}.{field}"), value);
            }
            values.entry(format!("{table}.{key}")).or_insert(value);
        }
    }
    values
}

fn pair(text: &str) -> Option<(&str, &str)> {
    const AROUND: [char; 4] = [' ', '\t', '"', '\''];
    let (key, value) = text.split_once('=')?;
    Some((key.trim_matches(AROUND), value.trim_matches(AROUND)))
}
