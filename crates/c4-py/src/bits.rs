//! Bits as the elements of an array, eight at a time.

/// The elements that each byte stands for, its lowest bit first.
pub(crate) struct Expansion<T>([[T; 8]; 256]);

pub(crate) static FLOATS: Expansion<f32> = Expansion::new(0.0, 1.0);
pub(crate) static FLAGS: Expansion<bool> = Expansion::new(false, true);

impl<T: Copy> Expansion<T> {
    const fn new(clear: T, set: T) -> Self {
        let (mut table, mut index) = ([[clear; 8]; 256], 0);
        while index < 256 * 8 {
            let (byte, bit) = (index / 8, index % 8);
            table[byte][bit] = if byte >> bit & 1 == 1 { set } else { clear };
            index += 1;
        }
        Self(table)
    }

    /// An element for each of the first `count` bits of each part of each of the `rows`.
    pub(crate) fn expand<const PARTS: usize>(
        &self,
        rows: impl ExactSizeIterator<Item = [impl AsRef<[u8]>; PARTS]>,
        count: usize,
    ) -> Vec<T> {
        // Each part is written in whole bytes, and the next overwrites what is too much.
        let (length, written) = (rows.len() * PARTS * count, count.next_multiple_of(8));
        let mut out = vec![self.0[0][0]; length + 8];
        rows.flatten().enumerate().for_each(|(index, part)| {
            let (eights, _) = out[index * count..][..written].as_chunks_mut();
            for (eight, &byte) in eights.iter_mut().zip(part.as_ref()) {
                *eight = self.0[usize::from(byte)];
            }
        });
        out.truncate(length);
        out
    }
}
