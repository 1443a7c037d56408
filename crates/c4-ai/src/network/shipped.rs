//! The networks that are part of the crate.

use std::sync::OnceLock;

use c4_core::Rules;

use super::file;
use super::weights::{Network, weight_count};
use crate::data::{DataFile, NETWORKS};

#[expect(dead_code, reason = "it is there to fail the build")]
static SIZES_ARE_RIGHT: () = {
    let mut index = 0;
    while index < NETWORKS.len() {
        let size = file::size(weight_count(NETWORKS[index].rules().unwrap()));
        assert!(NETWORKS[index].size() == size, "a network has the wrong size");
        index += 1;
    }
};

/// The network for `rules`, if there is one. Its file is read when it is first needed.
pub(crate) fn shipped(rules: Rules) -> Option<&'static Network> {
    static READ: [OnceLock<Network>; NETWORKS.len()] = [const { OnceLock::new() }; _];
    let (file, network) =
        NETWORKS.iter().zip(&READ).find(|(file, _)| file.rules() == Some(rules))?;
    let bytes = file.bytes()?;
    Some(network.get_or_init(|| Network::new(rules, &file::weights(bytes))))
}

/// The rules that have a network.
pub fn learned_rules() -> impl Iterator<Item = Rules> {
    NETWORKS.iter().filter_map(DataFile::rules)
}
