//! A picture of each screen: small in the light theme, and large in the dark one.

use c4_play::Theme;

use super::SMALL;
use super::screens::SCREENS;
use crate::{Event, Renderer, Size};

fn png(frame: &Renderer) -> Vec<u8> {
    let (mut file, Size { width, height }) = (Vec::new(), frame.size());
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::NoFilter);
    // Five bits a channel show any change that matters, in half the bytes.
    let coarse: Vec<_> = frame.rgb().iter().map(|level| level & 0xf8 | 4).collect();
    encoder.write_header().unwrap().write_image_data(&coarse).unwrap();
    file
}

#[test]
fn each_screen_looks_as_it_did() {
    for (name, open) in SCREENS {
        let mut window = open();
        for (label, size, theme) in
            [("small", SMALL, Theme::Light), ("large", Size::new(1280, 800), Theme::Dark)]
        {
            window.set_theme(theme);
            window.send(Event::Resized(size));
            insta::with_settings!({ prepend_module_to_snapshot => false }, {
                insta::assert_binary_snapshot!(&format!("{name}_{label}.png"), png(window.frame()));
            });
        }
    }
}
