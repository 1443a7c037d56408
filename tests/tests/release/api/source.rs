//! A library's source, read into a flat list of items and spelled in one way.

use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Item, ItemImpl, ItemMacro, ItemMod, PatType, Receiver, Type, Visibility};

/// An item, and the path of its module if users can name that.
pub(super) struct Placed {
    pub(super) item: Item,
    pub(super) module: Option<String>,
}

/// The items of the library whose `lib.rs` is in `folder`, apart from tests and hidden modules.
pub(super) fn read(folder: &Path) -> Vec<Placed> {
    let mut reader = Reader::default();
    reader.add(parse(&folder.join("lib.rs")), folder, Some("crate"));
    reader.items
}

#[derive(Default)]
struct Reader {
    items: Vec<Placed>,
    /// Each macro's name and the text that it expands to.
    macros: Vec<(String, String)>,
}

impl Reader {
    /// Adds the items of a module whose children are in `folder`.
    fn add(&mut self, items: Vec<Item>, folder: &Path, module: Option<&str>) {
        for mut item in items {
            match item {
                Item::Mod(child) => self.add_module(child, folder, module),
                Item::Macro(call) => {
                    let items = self.expand(&call);
                    self.add(items, folder, module);
                }
                _ => {
                    Spelling::default().visit_item_mut(&mut item);
                    self.items.push(Placed { item, module: module.map(str::to_owned) });
                }
            }
        }
    }

    fn add_module(&mut self, module: ItemMod, folder: &Path, parent: Option<&str>) {
        if is_hidden(&module.attrs) {
            return;
        }
        let name = module.ident.to_string();
        let folder = folder.join(&name);
        let items = match module.content {
            Some((_, items)) => items,
            None if folder.with_extension("rs").is_file() => parse(&folder.with_extension("rs")),
            None => parse(&folder.join("mod.rs")),
        };
        let path = parent.filter(|_| is_pub(&module.vis)).map(|path| format!("{path}::{name}"));
        self.add(items, &folder, path.as_deref());
    }

    /// Expands the libraries' macros, each of which has one rule and writes code for one type.
    fn expand(&mut self, item: &ItemMacro) -> Vec<Item> {
        let mut tokens = item.mac.tokens.clone().into_iter().map(|token| token.to_string());
        if let Some(name) = &item.ident {
            let rule = tokens.find(|token| token.starts_with('{')).unwrap_or_default();
            // Any other macro implements a private trait.
            if rule.contains("pub struct") || rule.contains("impl Serialize") {
                self.macros.push((name.to_string(), rule[1..rule.len() - 1].to_owned()));
            }
            return Vec::new();
        }
        let Some((_, body)) = self.macros.iter().find(|(name, _)| item.mac.path.is_ident(name))
        else {
            return Vec::new();
        };
        let name = tokens.find(|token| token.starts_with(char::is_uppercase)).unwrap();
        let body =
            body.replace("$ (# [$ doc]) *", "").replace("$ name", &name).replace("$ type", &name);
        syn::parse_file(&body.replace("$ ", "")).unwrap().items
    }
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items
}

/// Removes what a caller cannot tell: parameters' names, modules before a type, and `Self`.
#[derive(Default)]
struct Spelling {
    self_type: Option<String>,
}

impl VisitMut for Spelling {
    fn visit_item_impl_mut(&mut self, block: &mut ItemImpl) {
        self.self_type = Some(text(&block.self_ty));
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_block_mut(&mut self, _body: &mut syn::Block) {}

    fn visit_pat_type_mut(&mut self, parameter: &mut PatType) {
        *parameter.pat = syn::parse_quote!(_);
        self.visit_type_mut(&mut parameter.ty);
    }

    fn visit_receiver_mut(&mut self, receiver: &mut Receiver) {
        if receiver.reference.is_none() {
            receiver.mutability = None;
        }
    }

    fn visit_type_mut(&mut self, ty: &mut Type) {
        if let Some(self_type) = self.self_type.as_ref().filter(|_| text(ty) == "Self") {
            *ty = syn::parse_str(self_type).unwrap();
        }
        visit_mut::visit_type_mut(self, ty);
    }

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        let is_module = |name: String| name.starts_with(char::is_lowercase);
        let parents = path.segments.iter().take(path.segments.len() - 1);
        let modules = parents.take_while(|segment| is_module(segment.ident.to_string())).count();
        path.segments = std::mem::take(&mut path.segments).into_iter().skip(modules).collect();
        visit_mut::visit_path_mut(self, path);
    }
}

pub(super) fn is_pub(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub(super) fn is_hidden(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| ["#[doc(hidden)]", "#[cfg(test)]"].contains(&text(attr).as_str()))
}

/// Code on one line, spaced nearly as rustfmt would.
pub(super) fn text(code: &impl ToTokens) -> String {
    let mut text = code.to_token_stream().to_string();
    for tight in [",", ";", ":", "(", "<", ">"] {
        text = text.replace(&format!(" {tight}"), tight);
    }
    for tight in ["::", "&", "<", "#", "?"] {
        text = text.replace(&format!("{tight} "), tight);
    }
    text.replace("->(", "-> (").replace(",)", ")").replace("_: ", "")
}
