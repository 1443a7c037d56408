//! Translucent colours, and laying them over pixels.

use crate::theme::Rgb;

/// Ink is a premultiplied colour whose top byte is its *transparency*, so that opaque ink is a
/// pixel as it stands.
pub(super) fn ink(color: Rgb, alpha: u8) -> u32 {
    scaled(color.0, alpha.into())
}

/// Ink at `alpha` 255ths of its strength.
#[inline]
pub(super) fn scaled(ink: u32, alpha: u32) -> u32 {
    const TOP: u32 = 0xff00_0000;
    multiply(ink ^ TOP, alpha) ^ TOP
}

/// Each byte times `factor` 255ths, two bytes to a multiplication. No sum here can overflow; the
/// wrapping spares a test build the checks, which would keep the loops from being vectorised.
#[inline]
fn multiply(bytes: u32, factor: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let factor = factor.wrapping_add(factor >> 7);
    ((bytes & EVEN).wrapping_mul(factor) >> 8) & EVEN
        | ((bytes >> 8) & EVEN).wrapping_mul(factor) & !EVEN
}

#[inline]
pub(super) fn over(ink: u32, pixel: u32) -> u32 {
    (ink & 0x00ff_ffff).wrapping_add(multiply(pixel, ink >> 24))
}

pub(super) fn fill(pixels: &mut [u32], ink: u32) {
    match ink >> 24 {
        0 => pixels.fill(ink),
        0xff => {}
        _ => pixels.iter_mut().for_each(|pixel| *pixel = over(ink, *pixel)),
    }
}

pub(super) fn blend(pixels: &mut [u32], inks: &[u32], adjust: impl Fn(u32) -> u32) {
    for (pixel, &ink) in pixels.iter_mut().zip(inks) {
        *pixel = over(adjust(ink), *pixel);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_never_spills_into_the_next_channel() {
        for alpha in 0..=u8::MAX {
            for opacity in 0..=255 {
                let pixel = over(scaled(ink(Rgb::WHITE, alpha), opacity), Rgb::WHITE.0);
                let [top, red, green, blue] = pixel.to_be_bytes();
                assert!(top == 0 && red >= 253 && red == green && red == blue, "{pixel:08x}");
            }
        }
    }

    #[test]
    fn opaque_ink_covers_and_clear_ink_does_not() {
        assert_eq!(over(ink(Rgb(0x12_3456), 255), 0xab_cdef), 0x12_3456);
        assert_eq!(over(ink(Rgb(0x12_3456), 0), 0xab_cdef), 0xab_cdef);
    }
}
