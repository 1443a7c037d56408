//! The networks that are part of the crate.

use std::sync::OnceLock;

use c4_core::Rules;

use super::file;
use super::weights::{Network, weight_count};

/// A network's file, which is read when it is first needed.
struct Shipped {
    rules: Rules,
    file: &'static [u8],
    network: OnceLock<Network>,
}

impl Shipped {
    /// It runs at build time, so its panics are build errors.
    #[cfg_attr(not(feature = "networks"), expect(dead_code, reason = "there are no files"))]
    const fn new(cols: usize, rows: usize, connect: usize, file: &'static [u8]) -> Self {
        let Ok(rules) = Rules::new(cols, rows, connect) else { panic!("there are no such rules") };
        assert!(file.len() == file::size(weight_count(rules)), "a network has the wrong size");
        Self { rules, file, network: OnceLock::new() }
    }
}

#[cfg(feature = "networks")]
static SHIPPED: [Shipped; 8] = [
    Shipped::new(8, 7, 4, include_bytes!("../../data/networks/8x7-4.bin")),
    Shipped::new(8, 8, 4, include_bytes!("../../data/networks/8x8-4.bin")),
    Shipped::new(8, 9, 4, include_bytes!("../../data/networks/8x9-4.bin")),
    Shipped::new(9, 7, 4, include_bytes!("../../data/networks/9x7-4.bin")),
    Shipped::new(9, 9, 4, include_bytes!("../../data/networks/9x9-4.bin")),
    Shipped::new(10, 10, 4, include_bytes!("../../data/networks/10x10-4.bin")),
    Shipped::new(9, 7, 5, include_bytes!("../../data/networks/9x7-5.bin")),
    Shipped::new(12, 10, 6, include_bytes!("../../data/networks/12x10-6.bin")),
];
#[cfg(not(feature = "networks"))]
static SHIPPED: [Shipped; 0] = [];

/// The network for `rules`, if there is one.
pub(crate) fn shipped(rules: Rules) -> Option<&'static Network> {
    let Shipped { file, network, .. } = SHIPPED.iter().find(|shipped| shipped.rules == rules)?;
    Some(network.get_or_init(|| Network::new(rules, &file::weights(file))))
}

/// The rules that have a network.
pub fn learned_rules() -> impl Iterator<Item = Rules> {
    SHIPPED.iter().map(|shipped| shipped.rules)
}
