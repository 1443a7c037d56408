//! What `page/worker.js` calls. Everything goes in and out as JSON.

use c4_ai::Stop;
use wasm_bindgen::prelude::*;

use crate::worker::{App, Memory, Thinker};

#[wasm_bindgen]
extern "C" {
    /// Whether the page has a message that the worker has yet to take.
    #[wasm_bindgen(js_name = isPageWaiting)]
    fn is_page_waiting() -> bool;

    /// Sends the page a frame, and what is to be heard with it.
    #[wasm_bindgen(js_name = showFrame)]
    fn show_frame(frame: &str, sound: Box<[f32]>);
}

/// The session of one tab.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Tab {
    app: App,
    thinker: Thinker,
}

/// The stored files, as the worker last read them.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Mirror(Memory);

#[wasm_bindgen]
impl Mirror {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in a file that is stored, or with no `text` has been removed.
    pub fn load(&self, path: &str, text: Option<String>) {
        self.0.load(path, text);
    }

    /// Each path that has changed since the last call, with its text or `null`.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.take_changes())?)
    }
}

#[wasm_bindgen]
impl Tab {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str, mirror: &Mirror) -> Result<Self, JsError> {
        // A browser gives that generator no seed of its own.
        fastrand::seed(getrandom::u64().map_err(|error| JsError::new(&error.to_string()))?);
        let app = App::new(serde_json::from_str(config)?, mirror.0.clone())?;
        Ok(Self { app, thinker: Thinker::new() })
    }

    pub fn handle(&mut self, message: &str) -> Result<(), JsError> {
        self.app.handle(serde_json::from_str(message)?);
        Ok(())
    }

    /// Does what is due `now`, which is in seconds.
    pub fn tick(&mut self, now: f64) {
        self.app.tick(now);
    }

    /// When the next tick is due, if one is.
    pub fn due(&self) -> Option<f64> {
        self.app.due()
    }

    pub fn show(&mut self) {
        show(&mut self.app);
    }

    /// The files of the engine that the job in hand waits for.
    pub fn missing(&self) -> Vec<String> {
        self.app.missing().map(|file| file.name().to_owned()).collect()
    }

    /// Takes in such a file, or no `bytes` if it could not be fetched.
    pub fn supply(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.thinker.supply(&mut self.app, name, bytes);
    }

    /// Works on the job in hand until it is done or the page is waiting. Says whether there was one.
    pub fn think(&mut self) -> bool {
        self.thinker.think(&mut self.app, Stop::when(is_page_waiting), show)
    }
}

fn show(app: &mut App) {
    let (frame, sound) = app.frame();
    show_frame(&serde_json::to_string(&frame).expect("a frame is plain data"), sound.into());
}
