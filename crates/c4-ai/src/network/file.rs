//! A network's file: its weights as little-endian 16-bit numbers, and then a checksum of 64 bits.
//!
//! The build script shares this file, and refuses a network that is damaged.

const CHECKSUM_BYTES: usize = 8;

/// The size of a file of so many weights.
pub(super) const fn size(weights: usize) -> usize {
    2 * weights + CHECKSUM_BYTES
}

/// The file that holds `weights`.
#[must_use]
pub fn to_file(weights: &[i16]) -> Vec<u8> {
    let mut bytes: Vec<u8> = weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
    bytes.extend(checksum(&bytes));
    bytes
}

/// The weights in a file that is whole.
pub(super) fn weights(file: &[u8]) -> Vec<i16> {
    let (pairs, _) = file[..file.len() - CHECKSUM_BYTES].as_chunks();
    pairs.iter().copied().map(i16::from_le_bytes).collect()
}

#[cfg_attr(not(test), allow(dead_code, reason = "the build script uses it"))]
pub(super) fn is_whole(file: &[u8]) -> bool {
    file.split_last_chunk().is_some_and(|(bytes, sum)| checksum(bytes) == *sum)
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
