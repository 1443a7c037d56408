//! A snapshot of each library's public API, so that a break is seen.
//!
//! It is read from the source, which needs no nightly tools. The `unreachable_pub` lint makes that
//! sound: whatever is marked `pub` is public. A line that changes or goes breaks someone's build.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use quote::{ToTokens, quote};
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, ItemMod, TraitItem, Visibility};

#[test]
fn c4_core() {
    insta::assert_snapshot!(api("c4-core"));
}

#[test]
fn c4_ai() {
    insta::assert_snapshot!(api("c4-ai"));
}

fn api(package: &str) -> String {
    let dir = c4_tests::root().join("crates").join(package).join("src");
    let mut api = Api::default();
    api.file(&dir.join("lib.rs"), &dir, Some("crate"));
    let is_public = |(owner, _): &&(String, String)| owner.is_empty() || api.names.contains(owner);
    api.lines.iter().filter(is_public).map(|(_, line)| format!("{line}\n")).collect()
}

#[derive(Default)]
struct Api {
    /// The public items.
    names: BTreeSet<String>,
    /// Each line, after the name of the item that it belongs to.
    lines: BTreeSet<(String, String)>,
    /// Each macro's name and the text that it expands to.
    macros: Vec<(String, String)>,
}

impl Api {
    /// Reads a module, whose children are in `dir`, and whose `path` is known if it is public.
    fn file(&mut self, file: &Path, dir: &Path, path: Option<&str>) {
        for item in syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items {
            match item {
                Item::Mod(module) => self.module(&module, dir, path),
                Item::Use(item) if is_pub(&item.vis) => {
                    let lines =
                        path.map(|path| (String::new(), format!("{path}: {}", text(&item))));
                    self.lines.extend(lines);
                }
                item => self.item(item, path),
            }
        }
    }

    fn module(&mut self, module: &ItemMod, dir: &Path, parent: Option<&str>) {
        if is_hidden(&module.attrs) || module.content.is_some() {
            return;
        }
        let dir = dir.join(module.ident.to_string());
        let file = Some(dir.with_extension("rs")).filter(|file| file.is_file());
        let path = parent.filter(|_| is_pub(&module.vis)).map(|p| format!("{p}::{}", module.ident));
        self.file(&file.unwrap_or(dir.join("mod.rs")), &dir, path.as_deref());
    }

    fn item(&mut self, item: Item, path: Option<&str>) {
        let (name, attrs, code) = match &item {
            Item::Impl(block) => return self.implementation(block),
            Item::Macro(call) => return self.expand(call),
            Item::Fn(f) if is_pub(&f.vis) => (&f.sig.ident, &f.attrs, text(&f.sig)),
            Item::Const(c) if is_pub(&c.vis) => {
                (&c.ident, &c.attrs, format!("const {}: {}", c.ident, text(&c.ty)))
            }
            Item::Type(t) if is_pub(&t.vis) => {
                (&t.ident, &t.attrs, format!("type {} = {}", t.ident, text(&t.ty)))
            }
            Item::Struct(s) if is_pub(&s.vis) => (
                &s.ident,
                &s.attrs,
                format!("struct {}{}{}", s.ident, text(&s.generics), fields(&s.fields, false)),
            ),
            Item::Enum(e) if is_pub(&e.vis) => {
                for v in &e.variants {
                    let variant =
                        format!("{}{}{}", promises(&v.attrs), v.ident, fields(&v.fields, true));
                    self.member(&e.ident.to_string(), &variant);
                }
                (&e.ident, &e.attrs, format!("enum {}{}", e.ident, text(&e.generics)))
            }
            Item::Trait(t) if is_pub(&t.vis) => {
                for member in &t.items {
                    self.member(&t.ident.to_string(), &trait_member(member));
                }
                (
                    &t.ident,
                    &t.attrs,
                    format!("trait {}{}: {}", t.ident, text(&t.generics), text(&t.supertraits)),
                )
            }
            _ => return,
        };
        if !is_hidden(attrs) {
            let place = path.map(|path| format!("{path}: ")).unwrap_or_default();
            self.names.insert(name.to_string());
            self.lines
                .insert((name.to_string(), format!("{name}  {place}{}{code}", promises(attrs))));
        }
    }

    fn implementation(&mut self, block: &ItemImpl) {
        let (owner, generics) = (text(&block.self_ty), text(&block.generics));
        let owner_name = owner.split('<').next().unwrap();
        if let Some((_, name, _)) = &block.trait_ {
            let name = text(name);
            let line = format!("impl{generics} {name} for {owner}");
            // A trait's implementations for foreign types belong to the trait.
            let is_foreign = owner.starts_with(['&', '[']) || owner_name == "Box";
            return self.member(if is_foreign { &name } else { owner_name }, &line);
        }
        for member in &block.items {
            let (attrs, code) = match member {
                ImplItem::Fn(f) if is_pub(&f.vis) => (&f.attrs, text(&f.sig)),
                ImplItem::Const(c) if is_pub(&c.vis) => {
                    (&c.attrs, format!("const {}: {}", c.ident, text(&c.ty)))
                }
                _ => continue,
            };
            if !is_hidden(attrs) {
                self.member(owner_name, &format!("{}{code}", promises(attrs)));
            }
        }
    }

    /// Expands the libraries' macros, each of which has one rule and writes code for one type.
    fn expand(&mut self, item: &syn::ItemMacro) {
        let mut tokens = item.mac.tokens.clone().into_iter().map(|token| token.to_string());
        if let Some(name) = &item.ident {
            let rule = tokens.find(|token| token.starts_with('{')).unwrap();
            // Any other macro implements a private trait.
            if rule.contains("pub struct") || rule.contains("impl Serialize") {
                self.macros.push((name.to_string(), rule[1..rule.len() - 1].to_owned()));
            }
            return;
        }
        let Some((_, body)) = self.macros.iter().find(|(name, _)| item.mac.path.is_ident(name))
        else {
            return;
        };
        let name = tokens.find(|token| token.starts_with(char::is_uppercase)).unwrap();
        let body =
            body.replace("$ (# [$ doc]) *", "").replace("$ name", &name).replace("$ type", &name);
        for item in syn::parse_file(&body.replace("$ ", "")).unwrap().items {
            self.item(item, None);
        }
    }

    fn member(&mut self, owner: &str, code: &str) {
        self.lines.insert((owner.to_owned(), format!("{owner}: {code}")));
    }
}

fn trait_member(member: &TraitItem) -> String {
    match member {
        TraitItem::Fn(f) => text(&f.sig) + if f.default.is_some() { " { .. }" } else { ";" },
        other => text(other),
    }
}

/// The fields that users see: `all` of them, or those marked `pub`.
fn fields(fields: &Fields, all: bool) -> String {
    let field = |field: &syn::Field| {
        let (name, colon, ty) = (&field.ident, &field.colon_token, &field.ty);
        if all || is_pub(&field.vis) { text(&quote!(#name #colon #ty)) } else { "..".to_owned() }
    };
    let mut list: Vec<String> = fields.iter().map(field).collect();
    list.dedup_by(|a, b| a == ".." && a == b);
    match fields {
        Fields::Unit => String::new(),
        Fields::Unnamed(_) if list != [".."] => format!("({})", list.join(", ")),
        _ => format!(" {{ {} }}", list.join(", ")),
    }
}

/// The attributes that users can depend on.
fn promises(attrs: &[Attribute]) -> String {
    let kept = ["derive", "non_exhaustive", "cfg", "cfg_attr", "default"];
    let attrs = attrs.iter().filter(|attr| kept.iter().any(|name| attr.path().is_ident(name)));
    attrs.map(|attr| text(attr) + " ").collect()
}

fn is_pub(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_hidden(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| ["#[doc(hidden)]", "#[cfg(test)]"].contains(&text(attr).as_str()))
}

/// Code on one line, spaced nearly as rustfmt would.
fn text(code: &impl ToTokens) -> String {
    let mut text = code.to_token_stream().to_string();
    for tight in [",", ";", ":", "(", "<", ">"] {
        text = text.replace(&format!(" {tight}"), tight);
    }
    for tight in ["::", "&", "<", "#", "?"] {
        text = text.replace(&format!("{tight} "), tight);
    }
    text.replace("->(", "-> (").replace(",)", ")").replace("(mut ", "(").replace(", mut ", ", ")
}
