//! `c4-ai`'s example `web` in Node, against the same engine running natively.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use c4_ai::coach::Coach;
use c4_ai::{Level, Limits};
use c4_tests::{cargo, cargo_for, run, target_dir};
use serde_json::{Value, json};

const TARGET: &str = "wasm32-unknown-unknown";

/// Where the example is built.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wasm");
    let mut build = cargo_for(TARGET, "build --package c4-ai --example web");
    run(build.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "-Ctarget-feature=+simd128"));
    let module = target_dir().join(TARGET).join("debug/examples/web.wasm");
    let bindgen = "run --package xtask --features bindgen --bin bindgen";
    run(cargo().args(bindgen.split(' ')).arg(module).arg(&folder));
    fs::copy(folder.join("web.js"), folder.join("web.mjs")).unwrap();
    folder
});

/// What the example's `function` returns for `args`, or else the message that it throws.
fn call(function: &str, args: Value) -> Result<Value, Value> {
    let script = "const [, folder, name, args] = process.argv;
        const engine = await import(url.pathToFileURL(`${folder}/web.mjs`));
        engine.initSync({ module: fs.readFileSync(`${folder}/web_bg.wasm`) });
        try { console.log(JSON.stringify({ Ok: engine[name](...JSON.parse(args)) })) }
        catch (error) { console.log(JSON.stringify({ Err: error.message })) }";
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", script]);
    node.arg(&*FOLDER).args([function, &args.to_string()]);
    serde_json::from_str(&run(&mut node)).unwrap()
}

#[test]
#[ignore = "needs Node and the WebAssembly target"]
fn every_level_plays_as_it_does_natively() {
    for level in Level::ALL {
        for moves in ["445", "44455554221661"] {
            let choice = level.player(7).choose(&moves.parse().unwrap(), &Limits::none()).unwrap();
            let column = call("choose", json!([moves, level.name(), 7, 600_000]));
            assert_eq!(column, Ok(json!(choice.column().number())), "{level} after {moves}");
        }
    }
}

/// Its moves there rest on the network's numbers.
#[test]
#[ignore = "needs Node and the WebAssembly target"]
fn expert_plays_a_large_board_as_it_does_natively() {
    let mut moves = "9x9 connect 4: 55".to_owned();
    for seed in 0..8 {
        let column = Level::Expert
            .player(seed)
            .choose(&moves.parse().unwrap(), &Limits::none())
            .unwrap()
            .column();
        assert_eq!(
            call("choose", json!([moves, "expert", seed, 600_000])),
            Ok(json!(column.number()))
        );
        moves += &column.to_string();
    }
}

#[test]
#[ignore = "needs Node and the WebAssembly target"]
fn the_solver_and_the_coach_are_exact() {
    assert_eq!(call("score", json!(["5x4 connect 4: 3", 600_000])), Ok(json!(0)));
    let review = Coach::new().review(&"76654554244".parse().unwrap(), &Limits::none()).unwrap();
    let grades = review.moves().iter().map(|judged| judged.grade().name());
    assert_eq!(call("grades", json!(["76654554244", 600_000])), Ok(grades.collect()));
}

/// No search of the largest board would ever end without the clock, and none goes deeper.
#[test]
#[ignore = "needs Node and the WebAssembly target"]
fn a_time_limit_ends_a_search() {
    let game = "20x20 connect 10: 10,11";
    let message = "the search reached its limit before it had a proof";
    assert_eq!(call("score", json!([game, 1000])), Err(json!(message)));
    assert!(call("choose", json!([game, "perfect", 7, 200])).unwrap().is_number());
    assert_eq!(call("grades", json!([game, 200])).unwrap().as_array().unwrap().len(), 2);
}
