//! A library's public API as a set of facts, each of which some user's program may rely on.
//!
//! An addition leaves every fact true, and a break makes one false. So what must not grow has a
//! fact that lists all of it, such as "has only the variants [Red, Yellow]".
//!
//! It is read from the source, which needs no nightly tools.

mod source;

use std::collections::BTreeSet;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::{
    Attribute, Fields, ImplItem, Item, ItemEnum, ItemImpl, ItemTrait, Meta, Signature, Token,
    TraitItem, UseTree,
};

use source::{Placed, is_hidden, is_pub, text};

pub(crate) const LIBRARIES: [&str; 2] = ["c4-core", "c4-ai"];

/// The facts about the library whose `lib.rs` is in `folder`.
pub(crate) fn facts(folder: &Path) -> BTreeSet<String> {
    let mut api = Api::default();
    for Placed { item, module } in source::read(folder) {
        api.item(&item, module.as_deref());
    }
    let is_private = |word: &str| api.types.contains(word) && !api.exported.contains(word);
    let is_public = |(owner, fact): &&(String, String)| {
        let mut words = fact.split(|letter: char| !letter.is_alphanumeric());
        api.exported.contains(owner) && !(fact.starts_with("impl") && words.any(is_private))
    };
    api.facts.iter().filter(is_public).map(|(owner, fact)| format!("{owner}: {fact}")).collect()
}

#[derive(Default)]
struct Api {
    /// The names that users can import.
    exported: BTreeSet<String>,
    /// The library's own types and traits, public or not.
    types: BTreeSet<String>,
    /// Each fact, after the name of the item that it is about.
    facts: Vec<(String, String)>,
}

impl Api {
    fn add(&mut self, owner: &str, fact: impl Into<String>) {
        self.facts.push((owner.to_owned(), fact.into()));
    }

    fn item(&mut self, item: &Item, module: Option<&str>) {
        let (name, visibility, attrs) = match item {
            Item::Impl(block) => return self.implementation(block),
            Item::Use(item) if is_pub(&item.vis) && !is_hidden(&item.attrs) => {
                return self.reexport(&item.tree, module, &item.attrs);
            }
            Item::Const(item) => (&item.ident, &item.vis, &item.attrs),
            Item::Enum(item) => (&item.ident, &item.vis, &item.attrs),
            Item::Fn(item) => (&item.sig.ident, &item.vis, &item.attrs),
            Item::Struct(item) => (&item.ident, &item.vis, &item.attrs),
            Item::Trait(item) => (&item.ident, &item.vis, &item.attrs),
            Item::Type(item) => (&item.ident, &item.vis, &item.attrs),
            _ => return,
        };
        let name = &name.to_string();
        if matches!(item, Item::Enum(_) | Item::Struct(_) | Item::Trait(_)) {
            self.types.insert(name.clone());
        }
        if !is_pub(visibility) || is_hidden(attrs) {
            return;
        }
        self.export(name, module, attrs);
        self.derives(name, attrs);
        match item {
            Item::Const(item) => self.add(name, format!("const {}", text(&item.ty))),
            Item::Enum(item) => self.enumeration(name, item),
            Item::Fn(item) => self.function(name, &item.sig, attrs),
            Item::Struct(item) => {
                self.add(name, format!("struct{}", text(&item.generics)));
                self.fields(name, "", &item.fields, attrs);
            }
            Item::Trait(item) => self.definition_of_trait(name, item),
            Item::Type(item) => self.add(name, format!("type = {}", text(&item.ty))),
            _ => {}
        }
    }

    fn export(&mut self, name: &str, module: Option<&str>, attrs: &[Attribute]) {
        if let Some(module) = module {
            self.exported.insert(name.to_owned());
            self.add(name, format!("is in {module}{}", condition(attrs)));
        }
    }

    fn reexport(&mut self, tree: &UseTree, module: Option<&str>, attrs: &[Attribute]) {
        match tree {
            UseTree::Name(leaf) => self.export(&leaf.ident.to_string(), module, attrs),
            UseTree::Path(path) => self.reexport(&path.tree, module, attrs),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.reexport(tree, module, attrs));
            }
            UseTree::Glob(_) | UseTree::Rename(_) => {
                assert!(module.is_none(), "export items by their own names: {}", text(tree));
            }
        }
    }

    /// A derived trait gives the same fact as one that is written out.
    fn derives(&mut self, name: &str, attrs: &[Attribute]) {
        for derived in attrs.iter().flat_map(|attr| derived_traits(&attr.meta)) {
            self.add(name, format!("impl {derived} for {name}"));
            if derived == "Error" {
                self.add(name, format!("impl Display for {name}"));
            }
        }
    }

    fn function(&mut self, owner: &str, signature: &Signature, attrs: &[Attribute]) {
        let fact = text(signature) + &condition(attrs);
        // A function may become `const`, but not stop being so.
        self.add(owner, fact.trim_start_matches("const "));
        self.add(owner, fact);
    }

    fn enumeration(&mut self, name: &str, item: &ItemEnum) {
        self.add(name, format!("enum{}", text(&item.generics)));
        let can_be_cast = item.variants.iter().all(|variant| variant.fields.is_empty());
        let mut value = 0;
        for variant in &item.variants {
            let ident = &variant.ident;
            self.add(name, format!("variant {ident}"));
            self.fields(name, &format!("variant {ident} "), &variant.fields, &variant.attrs);
            if let Some((_, given)) = &variant.discriminant {
                value = text(given).parse().expect("a variant's value is a plain number");
            }
            if can_be_cast {
                self.add(name, format!("variant {ident} = {value}"));
            }
            value += 1;
        }
        if is_exhaustive(&item.attrs) {
            let variants = item.variants.iter().map(|variant| variant.ident.to_string());
            self.add(name, format!("has only the variants {}", list(variants)));
        }
    }

    /// The fields of a struct, or of the variant that `variant` names, all of which are public.
    fn fields(&mut self, owner: &str, variant: &str, fields: &Fields, attrs: &[Attribute]) {
        let mut public = Vec::new();
        for (field, member) in fields.iter().zip(fields.members()) {
            let ty = text(&field.ty);
            if is_pub(&field.vis) || !variant.is_empty() {
                self.add(owner, format!("{variant}field {}: {ty}", text(&member)));
                public.push(text(&member));
            }
            if field.attrs.iter().any(|attr| attr.path().is_ident("from")) {
                self.add(owner, format!("impl From<{ty}> for {owner}"));
            }
        }
        if public.len() == fields.len() && is_exhaustive(attrs) {
            self.add(owner, format!("{variant}is built from {}", list(public)));
        }
    }

    fn definition_of_trait(&mut self, name: &str, item: &ItemTrait) {
        let supertraits = list(item.supertraits.iter().map(text));
        self.add(name, format!("trait{} with the supertraits {supertraits}", text(&item.generics)));
        let mut required = Vec::new();
        for member in &item.items {
            match member {
                TraitItem::Fn(method) => {
                    self.function(name, &method.sig, &method.attrs);
                    required.extend(method.default.is_none().then(|| text(&method.sig.ident)));
                }
                TraitItem::Const(constant) => {
                    self.add(name, format!("const {}: {}", constant.ident, text(&constant.ty)));
                    required.extend(constant.default.is_none().then(|| text(&constant.ident)));
                }
                TraitItem::Type(ty) => {
                    required.push(format!("type {}: {}", ty.ident, text(&ty.bounds)));
                }
                other => panic!("unknown member of a trait: {}", text(other)),
            }
        }
        self.add(name, format!("requires only {}", list(required)));
    }

    fn implementation(&mut self, block: &ItemImpl) {
        if is_hidden(&block.attrs) {
            return;
        }
        let self_type = text(&block.self_ty);
        let owner = self_type.split('<').next().unwrap();
        if let Some((_, path, _)) = &block.trait_ {
            let name = text(path);
            let fact = format!("impl{} {name} for {self_type}", text(&block.generics));
            // Serde's derive leaves the lifetime unsaid.
            let fact = fact.replace("<'de>", "");
            let members = block.items.iter().filter_map(|member| match member {
                ImplItem::Type(ty) => Some(format!("{fact} has {} = {}", ty.ident, text(&ty.ty))),
                _ => None,
            });
            // Either the type or the trait may be the library's.
            for fact in members.chain([fact.clone()]) {
                self.add(owner, &fact);
                self.add(&name, fact);
            }
            return;
        }
        for member in &block.items {
            match member {
                ImplItem::Fn(method) if is_pub(&method.vis) && !is_hidden(&method.attrs) => {
                    self.function(owner, &method.sig, &method.attrs);
                }
                ImplItem::Const(constant)
                    if is_pub(&constant.vis) && !is_hidden(&constant.attrs) =>
                {
                    self.add(owner, format!("const {}: {}", constant.ident, text(&constant.ty)));
                }
                _ => {}
            }
        }
    }
}

/// The traits that an attribute derives, under a feature or not.
fn derived_traits(attribute: &Meta) -> Vec<String> {
    let Meta::List(list) = attribute else { return Vec::new() };
    let arguments = || list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    let last_name = |derived: &Meta| text(&derived.path().segments.last());
    match text(&list.path).as_str() {
        "derive" => arguments().unwrap().iter().map(last_name).collect(),
        "cfg_attr" => arguments().unwrap().iter().flat_map(derived_traits).collect(),
        _ => Vec::new(),
    }
}

/// The features that an item needs.
fn condition(attrs: &[Attribute]) -> String {
    let conditions = attrs.iter().filter(|attr| attr.path().is_ident("cfg"));
    conditions.map(|attr| format!(" {}", text(attr))).collect()
}

fn is_exhaustive(attrs: &[Attribute]) -> bool {
    !attrs.iter().any(|attr| attr.path().is_ident("non_exhaustive"))
}

fn list(names: impl IntoIterator<Item = String>) -> String {
    let sorted: BTreeSet<_> = names.into_iter().collect();
    format!("[{}]", Vec::from_iter(sorted).join(", "))
}
