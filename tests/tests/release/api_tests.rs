//! The facts of [`api`] tell a break from an addition.

use std::collections::BTreeSet;
use std::fs;

use crate::api;

const RELEASED: &str = "
    mod inner {
        #[derive(Clone, Debug)]
        pub struct Opaque { secret: u8 }
        impl Opaque {
            pub const fn new(size: usize) -> Self {}
            pub fn show(&self, f: &mut fmt::Formatter) {}
            fn helper(&self) {}
        }
        struct Private;
        impl From<Private> for Opaque {}
        impl FromStr for Opaque { type Err = Unit; }
    }
    pub use inner::{Opaque};
    pub struct Buildable { pub x: u8 }
    pub struct Unit;
    pub enum Closed { One, Two { size: u8 } }
    #[non_exhaustive] pub enum Open { First, Second }
    pub trait Player { fn choose(&self); fn name(&self) {} }
    pub mod tools { pub fn count<T>(item: T) -> u32 where T: Copy {} }
";

fn facts(source: &str) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.rs"), source).unwrap();
    api::facts(folder.path())
}

fn is_compatible(from: &str, to: &str) -> bool {
    assert!(RELEASED.contains(from), "{from}");
    facts(RELEASED).is_subset(&facts(&RELEASED.replace(from, to)))
}

#[test]
fn a_removal_or_a_change_is_a_break() {
    for (from, to) in [
        ("pub use inner::{Opaque};", ""),
        ("pub use inner", "#[cfg(feature = \"extra\")] pub use inner"),
        ("pub fn show", "fn show"),
        ("pub fn show", "pub fn display"),
        ("pub fn show", "#[doc(hidden)] pub fn show"),
        ("show(&self", "show(&mut self"),
        ("size: usize", "size: u32"),
        ("-> Self", "-> Option<Self>"),
        ("const fn new", "fn new"),
        ("Clone, Debug", "Debug"),
        ("type Err = Unit", "type Err = Closed"),
        ("T: Copy", "T: Copy + Send"),
        ("pub mod tools", "pub mod helpers"),
        ("pub x: u8", "pub x: u16"),
        ("First, Second", "First"),
        ("First, Second", "Zeroth, First, Second"),
        ("fn name(&self) {}", ""),
    ] {
        assert!(!is_compatible(from, to), "{from} became {to}");
    }
}

#[test]
fn growth_of_what_users_build_match_or_implement_is_a_break() {
    for (from, to) in [
        ("pub x: u8", "pub x: u8, pub y: u8"),
        ("pub x: u8", "pub x: u8, y: u8"),
        ("pub struct Buildable", "#[non_exhaustive] pub struct Buildable"),
        ("pub struct Unit;", "pub struct Unit(u8);"),
        ("Two { size: u8 }", "Two { size: u8 }, Three"),
        ("Two { size: u8 }", "Two { size: u8, more: u8 }"),
        ("pub enum Closed", "#[non_exhaustive] pub enum Closed"),
        ("fn choose(&self);", "fn choose(&self); fn ponder(&self);"),
        ("fn choose(&self);", "fn choose(&self); type Move;"),
        ("fn name(&self) {}", "fn name(&self);"),
        ("trait Player", "trait Player: Send"),
    ] {
        assert!(!is_compatible(from, to), "{from} became {to}");
    }
}

#[test]
fn an_addition_or_a_private_change_is_no_break() {
    for (from, to) in [
        ("fn helper", "pub fn helper"),
        ("{Opaque};", "{Another, Opaque};"),
        ("pub struct Unit;", "pub struct Unit; pub struct Another;"),
        ("secret: u8", "secret: u8, pub more: u8"),
        ("First, Second", "First, Second, Third"),
        ("First, Second", "Zeroth = 2, First = 0, Second = 1"),
        ("fn choose(&self);", "fn choose(&self); fn ponder(&self) {}"),
        ("Clone, Debug", "Clone, Copy, Debug"),
        ("#[derive(Clone, Debug)]", "impl fmt::Debug for Opaque {} #[derive(Clone)]"),
        ("pub fn show", "pub const fn show"),
        ("size: usize", "mut length: usize"),
        ("-> Self", "-> Opaque"),
        ("fmt::Formatter", "core::fmt::Formatter"),
        ("inner", "elsewhere"),
        ("Private", "Renamed"),
    ] {
        assert!(is_compatible(from, to), "{from} became {to}");
    }
}
