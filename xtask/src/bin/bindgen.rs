//! Writes the JavaScript that loads a WebAssembly module, as `wasm-bindgen --target web` does.
//! That program must have the very version of the crate, which the lock file gives this one.

use std::error::Error;
use std::num::NonZero;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?;
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [module, folder] => {
            Ok(bindgen.input_path(module).omit_default_module_path(false).generate(folder)?)
        }
        [flag, module, folder] if flag == "--packed" => {
            pack(bindgen.input_path(module), Path::new(folder))
        }
        _ => Err("usage: bindgen [--packed] MODULE FOLDER".into()),
    }
}

/// Writes the site's `c4.js` with its types, and the module as `c4.gzip`.
fn pack(bindgen: &mut Bindgen, folder: &Path) -> Result<(), Box<dyn Error>> {
    bindgen
        .out_name("c4")
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    fs::write(folder.join("c4.js"), output.js())?;
    fs::write(folder.join("c4.d.ts"), output.ts().unwrap_or_default())?;
    let (module, packed) =
        (output.wasm_mut().emit_wasm(), fs::File::create(folder.join("c4.gzip"))?);
    // More rounds take minutes, and save next to nothing.
    let options = Options { iteration_count: NonZero::new(2).unwrap(), ..Options::default() };
    Ok(zopfli::compress(options, Format::Gzip, &module[..], packed)?)
}
