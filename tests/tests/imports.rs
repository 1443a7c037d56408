//! At no level do sibling modules import each other in a circle, and no screen or mode knows another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// The names of a path: `["solver", "table"]`.
type Names = Vec<String>;
/// Each module, and the siblings that it or a module within it names.
type Graph = BTreeMap<Names, BTreeSet<Names>>;

#[test]
fn sibling_modules_import_each_other_one_way() {
    let mut circles = Vec::new();
    for package in entries(&c4_tests::root().join("crates")) {
        let graph = Crate::read(&package.join("src")).graph();
        assert!(!graph.is_empty(), "{package:?} has no imports");
        circles.extend(tangle(graph).into_iter().map(|line| format!("{package:?}: {line}")));
    }
    assert!(circles.is_empty(), "these modules import each other:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_seen_deep_down_and_through_a_re_export() {
    let source = tempfile::tempdir().unwrap();
    fs::create_dir(source.path().join("outer")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod outer; pub use outer::A;"),
        ("outer/mod.rs", "mod a; mod b; mod c; pub use a::A;"),
        ("outer/a.rs", "pub struct A(super::b::B);"),
        ("outer/b.rs", "use crate::{A as Other}; pub struct B(Box<Other>);"),
        ("outer/c.rs", "use super::{a, b};"),
    ] {
        fs::write(source.path().join(file), text).unwrap();
    }
    let circle = tangle(Crate::read(source.path()).graph());
    assert_eq!(circle, ["outer::a imports b", "outer::b imports a"]);
}

#[test]
fn no_screen_and_no_mode_names_another() {
    for (folder, heading) in [
        ("c4-pixel/src/screens", "impl Screen for "),
        ("c4-play/src/session/modes", "impl Behavior for "),
    ] {
        let parts = entries(&c4_tests::root().join("crates").join(folder));
        let texts: Vec<_> =
            parts.filter(|part| !part.ends_with("mod.rs")).map(|part| text_under(&part)).collect();
        let implementers = texts.iter().flat_map(|text| text.split(heading).skip(1));
        let names: Vec<_> = implementers.filter_map(|rest| rest.split(' ').next()).collect();
        assert!(names.len() > 1, "{folder} has nothing to compare");
        for name in names {
            let is_gap = |letter: char| !letter.is_alphanumeric();
            let naming = texts.iter().filter(|text| text.split(is_gap).any(|word| word == name));
            assert_eq!(naming.count(), 1, "{name} is named outside its module");
        }
    }
}

/// What is left once every module that imports nothing, or that nothing imports, has gone.
fn tangle(mut graph: Graph) -> Vec<String> {
    loop {
        let before = graph.clone();
        graph.retain(|module, imports| {
            imports.retain(|import| before.contains_key(import));
            !imports.is_empty() && before.values().any(|imports| imports.contains(module))
        });
        if graph == before {
            break;
        }
    }
    let describe = |(module, imports): (Names, BTreeSet<Names>)| {
        let imports: Vec<_> = imports.into_iter().filter_map(|mut import| import.pop()).collect();
        format!("{} imports {}", module.join("::"), imports.join(", "))
    };
    graph.into_iter().map(describe).collect()
}

/// The modules that have a file, outside tests.
#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(source: &Path) -> Self {
        let mut found = Self::default();
        entries(source).for_each(|path| found.add(&path, Names::new()));
        found
    }

    fn add(&mut self, path: &Path, mut module: Names) {
        match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "testing" => return,
            "lib" | "main" | "mod" => {}
            name => module.push(name.to_owned()),
        }
        if path.is_dir() {
            entries(path).for_each(|entry| self.add(&entry, module.clone()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            self.0.entry(module).or_default().visit_file(&parse(path));
        }
    }

    /// Each import counts at the level where the paths of its two ends part.
    fn graph(&self) -> Graph {
        let mut graph = Graph::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.home(from, path)) {
                if let Some(level) = from.iter().zip(&to).position(|(from, to)| from != to) {
                    graph.entry(from[..=level].into()).or_default().insert(to[..=level].into());
                }
            }
        }
        graph
    }

    /// The module that defines what `path` means in `from`, behind any re-exports. What is not of
    /// this crate counts as that of the module which names it.
    fn home(&self, from: &[String], path: &[String]) -> Names {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let child = [from, &path[..1]].concat();
        match (first.as_str(), self.0[from].imports.get(first)) {
            ("crate", _) => self.home(&[], rest),
            ("super", _) => self.home(&from[..from.len() - 1], rest),
            ("self", _) => self.home(from, rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(import)) if import[0] != *first => self.home(from, &[import, rest].concat()),
            _ => from.into(),
        }
    }
}

#[derive(Default)]
struct Module {
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Names>,
    /// Those paths, and any others with several names.
    paths: Vec<Names>,
}

impl Module {
    fn import(&mut self, mut path: Names, tree: &UseTree) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        path.push(original.to_string());
        self.imports.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Names::new(), &item.tree);
    }

    /// `pub(in crate::solver)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// The text of a file, or of every file in a folder.
fn text_under(path: &Path) -> String {
    if path.is_dir() {
        entries(path).map(|entry| text_under(&entry)).collect()
    } else {
        fs::read_to_string(path).unwrap()
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn parse(file: &Path) -> syn::File {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap()
}
