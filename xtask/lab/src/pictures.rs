//! `cargo xtask pictures`: the documentation's pictures, drawn by the window's own renderer.

use std::fs::{self, File};
use std::io::BufWriter;
use std::time::Duration;

use anyhow::Result;
use c4_ai::{Level, Matched, Solver};
use c4_core::Color;
use c4_pixel::{Event, Headless, Key, Size, logo};
use c4_play::{Activity, Driver, Options, PuzzleKind, Seat, Seats};
use color_quant::NeuQuant;

use crate::bench::learners;

const STILL: Size = Size::new(1320, 960);
const ANIMATION: Size = Size::new(740, 520);
/// A GIF counts time in hundredths of a second.
const FRAME: u16 = 2;
const ICON: usize = 256;

pub(crate) fn run() -> Result<()> {
    let against_hard = Seats::human_as(Color::Red, Seat::Computer(Level::Hard));
    let mut game = Headless::playing("44444353332555".parse()?, against_hard, STILL);
    game.send(Event::Key(Key::Left));
    game.send(Event::Key(Key::Left));
    still("game.png", &mut game)?;

    let mut review = Headless::playing("14152673".parse()?, Seats::HUMANS, STILL);
    review.type_keys("e");
    still("review.png", &mut review)?;

    let mut analysis = Headless::playing("44444353332555".parse()?, Seats::HUMANS, STILL);
    analysis.type_keys("xuuuu235uuuuuu6655");
    still("analysis.png", &mut analysis)?;

    let mut driver = Driver::new(Options { seed: Some(1), ..Options::default() });
    driver.send(Activity::Puzzles(PuzzleKind::Theme(c4_ai::Theme::StackedThreats)))?;
    let mut puzzle = Headless::new(driver, STILL);
    puzzle.rest();
    puzzle.type_keys("h");
    still("puzzle.png", &mut puzzle)?;

    let mut explorer = Headless::playing("44444".parse()?, Seats::HUMANS, STILL);
    explorer.type_keys("xm");
    still("explorer.png", &mut explorer)?;

    let (_home, mut driver) = learners::newcomer(1, Seat::MATCHED)?;
    for rating in (600..1000).step_by(10) {
        learners::play(
            &mut driver,
            &mut Matched::new(rating, rating.into(), Solver::builder())?,
            1,
        )?;
    }
    driver.send(Activity::Progress)?;
    still("progress.png", &mut Headless::new(driver, STILL))?;

    write_png("icon.png", Size::new(ICON, ICON), png::ColorType::Rgba, logo(ICON).as_flattened())?;
    write_gif("drop.gif", &winning_drop(against_hard)?)
}

fn create(name: &str) -> Result<BufWriter<File>> {
    let folder = crate::workspace_path("docs/images");
    fs::create_dir_all(&folder)?;
    println!("docs/images/{name}");
    Ok(BufWriter::new(File::create(folder.join(name))?))
}

fn still(name: &str, window: &mut Headless) -> Result<()> {
    window.rest();
    write_png(name, STILL, png::ColorType::Rgb, &window.frame().rgb())
}

fn write_png(name: &str, size: Size, color: png::ColorType, pixels: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(create(name)?, size.width as u32, size.height as u32);
    encoder.set_color(color);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// The disc glides to its column, falls and wins, and the board is emptied.
fn winning_drop(seats: Seats) -> Result<Vec<Vec<u32>>> {
    let mut window = Headless::playing("7665455424".parse()?, seats, ANIMATION);
    window.send(Event::Key(Key::Home));
    window.rest();
    let script =
        [(Key::Home, 20), (Key::Right, 10), (Key::Right, 10), (Key::Right, 20), (Key::Down, 115)];
    let mut frames = Vec::new();
    for (key, length) in script.into_iter().chain([(Key::Char('r'), 45)]) {
        window.send(Event::Key(key));
        for _ in 0..length {
            window.wait(Duration::from_millis(10) * FRAME.into());
            frames.push(window.frame().pixels().to_vec());
        }
    }
    Ok(frames)
}

/// All frames share a palette, and each leaves clear whatever the one before it has right.
fn write_gif(name: &str, frames: &[Vec<u32>]) -> Result<()> {
    const CLEAR: u8 = 255;
    let rgba = |pixel: &u32| (pixel << 8 | 0xff).to_be_bytes();
    let samples: Vec<_> = frames.iter().step_by(40).flatten().flat_map(rgba).collect();
    let palette = NeuQuant::new(3, CLEAR.into(), &samples);
    let (width, height) = (ANIMATION.width as u16, ANIMATION.height as u16);
    let mut encoder = gif::Encoder::new(create(name)?, width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before: &[u32] = &[];
    for pixels in frames {
        let index = |(at, pixel)| match before.get(at) {
            Some(old) if old == pixel => CLEAR,
            _ => palette.index_of(&rgba(pixel)) as u8,
        };
        let indices: Vec<_> = pixels.iter().enumerate().map(index).collect();
        let frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(CLEAR));
        encoder.write_frame(&gif::Frame {
            delay: FRAME,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })?;
        before = pixels;
    }
    Ok(())
}
