//! No crate's top-level modules import each other in a circle, and no screen or mode knows another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit_mut::{self, VisitMut};
use syn::{Item, ItemMod, ItemUse, UseTree};

/// Each top-level module, and the others that it names.
type Graph = BTreeMap<String, BTreeSet<String>>;

#[test]
fn top_level_modules_import_each_other_one_way() {
    let mut tangles = BTreeMap::new();
    for package in entries(&c4_tests::root().join("crates")) {
        let graph = graph(&package.join("src"));
        assert!(graph.values().any(|imports| !imports.is_empty()), "{package:?} has no imports");
        tangles.insert(package, tangle(graph));
    }
    tangles.retain(|_, tangle| !tangle.is_empty());
    assert!(tangles.is_empty(), "these modules import each other: {tangles:#?}");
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
fn tangle(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|module, imports| {
            imports.retain(|import| import != module && before.contains_key(import));
            !imports.is_empty() && before.values().any(|imports| imports.contains(module))
        });
        if graph == before {
            return graph;
        }
    }
}

fn graph(source: &Path) -> Graph {
    let is_root = |path: &PathBuf| path.ends_with("lib.rs") || path.ends_with("main.rs");
    let (roots, modules): (Vec<_>, Vec<_>) = entries(source).partition(is_root);

    // The module behind each name that the root re-exports.
    let mut homes = BTreeMap::new();
    for item in roots.iter().flat_map(|root| parse(root).items) {
        if let Item::Use(ItemUse { tree: UseTree::Path(module), .. }) = item {
            for name in first_names(&module.tree) {
                homes.insert(name, module.ident.to_string());
            }
        }
    }

    let mut graph = Graph::new();
    for module in modules {
        let mut names = NamesFromRoot::default();
        names.read(&module);
        let imports = names.0.iter().map(|name| homes.get(name).unwrap_or(name).clone());
        let name = module.file_stem().unwrap().to_string_lossy().into_owned();
        graph.entry(name).or_default().extend(imports);
    }
    graph
}

/// The names that follow `crate::`, outside tests.
#[derive(Default)]
struct NamesFromRoot(BTreeSet<String>);

impl NamesFromRoot {
    fn read(&mut self, path: &Path) {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
            return;
        }
        if path.is_dir() {
            entries(path).for_each(|entry| self.read(&entry));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            self.visit_file_mut(&mut parse(path));
        }
    }
}

impl VisitMut for NamesFromRoot {
    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        if module.ident != "tests" {
            visit_mut::visit_item_mod_mut(self, module);
        }
    }

    fn visit_item_use_mut(&mut self, item: &mut ItemUse) {
        if let UseTree::Path(path) = &item.tree
            && path.ident == "crate"
        {
            self.0.extend(first_names(&path.tree));
        }
    }

    /// `pub(in crate::solver)` imports nothing.
    fn visit_visibility_mut(&mut self, _: &mut syn::Visibility) {}

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        if path.segments.len() > 1 && path.segments[0].ident == "crate" {
            self.0.insert(path.segments[1].ident.to_string());
        }
        visit_mut::visit_path_mut(self, path);
    }
}

/// The first name of each path: `a` and `c` of `{a::b, c}`.
fn first_names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => vec![path.ident.to_string()],
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.ident.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(first_names).collect(),
        UseTree::Glob(_) => Vec::new(),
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
