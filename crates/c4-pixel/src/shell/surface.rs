//! minifb's window, and the pixels that it shows.

use minifb::{ScaleMode, Window, WindowOptions};

use super::ShellError;
use crate::paint::Picture;
use crate::{Renderer, Size};

/// On Windows, minifb keeps a pointer to the last pixels that it was given, and paints from it
/// whenever it is asked to. So the renderer is private, new pixels are handed over before anything
/// else can happen, and the window, as the first field, is dropped first.
#[derive(Debug)]
pub(super) struct Surface {
    pub(super) window: Window,
    renderer: Renderer,
}

impl Surface {
    /// `size` is in the system's own units.
    pub(super) fn open(size: Size, scale_mode: ScaleMode) -> Result<Self, ShellError> {
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
        // A title that starts with "Connect" is kept for when the game takes input.
        let mut window =
            Window::new("c4", size.width, size.height, options).map_err(|error| match error {
                minifb::Error::WindowCreate(reason) => ShellError::Open(reason),
                other => ShellError::Open(other.to_string()),
            })?;
        window.set_target_fps(0);
        Ok(Self { window, renderer: Renderer::default() })
    }

    /// Shows `picture` if there is a new one, or the last one again if the window was `exposed`.
    pub(super) fn show(
        &mut self,
        picture: Option<&Picture>,
        exposed: bool,
    ) -> Result<(), minifb::Error> {
        let old_size = self.renderer.size();
        // An empty picture would free the pixels, and leave none to hand over in their place.
        let picture = picture.filter(|picture| !picture.size.is_empty());
        let painted = picture.is_some_and(|picture| self.renderer.render(picture));
        let size = self.renderer.size();
        if (painted || exposed || size != old_size) && !size.is_empty() {
            self.window.update_with_buffer(self.renderer.pixels(), size.width, size.height)?;
        }
        Ok(())
    }
}
