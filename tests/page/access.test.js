// The page on a phone, by keyboard, for a screen reader, and without motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, visit } from "./browser.js";
import { serve, terminal } from "./programs.js";

/** The link to a game against `easy`. */
function game(link, cols = 7, rows = 6) {
  return `${link}#game&pos=${cols}x${rows}+connect+3:&yellow=easy`;
}

/** The cells, the banner's buttons and the tools that are not wholly within the window. */
function outOfSight({ page }) {
  return page.locator(":is(#tools, #banner, #board) button, td").evaluateAll((all) => {
    const isOutside = (box) => {
      return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    };
    return all.filter((one) => isOutside(one.getBoundingClientRect())).map((one) => one.outerHTML);
  });
}

/** The farthest that a disc lies from the middle of its hole, in pixels. */
function worstFit({ page }) {
  return page.evaluate(() => {
    const middles = (selector) => {
      const boxes = [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
      return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
    };
    const holes = middles("#board td");
    const miss = ([x, y]) => Math.min(...holes.map(([left, top]) => Math.hypot(x - left, y - top)));
    return Math.max(...middles("#board .disc:not([id])").map(miss));
  });
}

test("every shape of board fits a phone either way up, and a desktop", async (t) => {
  const link = await serve(t);
  const player = await visit(t, link, PHONE);
  await player.sees("Play Medium");
  assert.deepEqual(await outOfSight(player), []);
  for (const shape of ["3x3", "7x6", "20x3", "3x20", "20x20"]) {
    const [cols, rows] = shape.split("x");
    await player.goesTo(game("", cols, rows));
    await player.reads(`${cols} × ${rows}`);
    await player.column(cols).press("Enter");
    await player.sees("Easy played");
    for (const viewport of [PHONE.viewport, { width: 568, height: 320 }, DESKTOP.viewport]) {
      await player.page.setViewportSize(viewport);
      const where = `${shape} at ${viewport.width} px`;
      assert.deepEqual(await outOfSight(player), [], where);
      assert.ok((await worstFit(player)) < 1, where);
    }
  }
});

test("a tap anywhere in a column drops, but on a narrow one it first aims", async (t) => {
  const link = await serve(t);
  const player = await visit(t, game(link), PHONE);
  const tap = (name) => player.taps(name);
  await player.sees("Your turn");
  await tap("Column 2, row 5:");
  await player.findsCell("Column 2, row 1: red");

  await player.goesTo(game("", 20));
  await tap("Column 17, row 3:");
  await player.reads("Tap column 17 again");
  await tap("Column 18, row 3:");
  await player.reads("Tap column 18 again");
  await tap("Column 18, row 3:");
  await player.findsCell("Column 18, row 1: red");
  assert.equal(await player.page.getByRole("cell", { name: ": red" }).count(), 1);
});

test("on narrow columns every turn needs its aiming tap, wherever the last one aimed", async (t) => {
  const link = `${await serve(t)}den`;
  const red = await visit(t, `${link}?cols=20`, PHONE);
  await red.sees("Waiting for an opponent");
  const yellow = await visit(t, link);
  const tap = () => red.taps("Column 11, row 6:");
  for (const row of [1, 2]) {
    await red.sees("Your turn");
    await tap();
    await red.reads("Tap column 11 again");
    await red.findsCell(`Column 11, row ${row}: empty`);
    await tap();
    await red.findsCell(`Column 11, row ${row}: red`);
    await yellow.plays(1);
    await red.findsCell(`Column 1, row ${row}: yellow`);
  }
});

test("on a phone an undo request leaves the board where it is, whatever the name", async (t) => {
  const link = await serve(t);
  for (const name of ["", "Maximiliana Wollstonecra"]) {
    const room = `${link}den${name.length}`;
    const red = await visit(t, `${room}?name=${name}`);
    await red.sees("Waiting for an opponent");
    const yellow = await visit(t, room, PHONE);
    await red.plays(4);
    await yellow.sees("Your turn");
    const place = () => yellow.page.locator("#board").boundingBox();
    const before = await place();
    await red.presses("Undo");
    await yellow.sees("Allow an undo?");
    assert.deepEqual(await place(), before);
  }
});

test("on a phone the mark on a column's number stays within its column", async (t) => {
  const player = await visit(t, game(await serve(t), 20), PHONE);
  await player.sees("Your turn");
  await player.page.keyboard.press("ArrowRight");
  const marked = await player.column(12).evaluate((button) => {
    const { outlineWidth, outlineOffset } = getComputedStyle(button);
    const ring = Math.max(0, parseFloat(outlineWidth) + parseFloat(outlineOffset));
    return button.getBoundingClientRect().width + 2 * ring;
  });
  const { width } = await player.page.getByRole("cell").first().boundingBox();
  assert.ok(marked <= width, `${marked} px in a column of ${width}`);
});

test("the keyboard alone joins, wins and plays again, and each move is announced", async (t) => {
  const link = await serve(t);
  const red = await terminal(t, link);
  const yellow = await visit(t, link);
  const { keyboard } = yellow.page;
  async function tabTo(name) {
    await yellow.button(name).waitFor();
    for (let presses = 0; presses < 10; presses++) {
      await keyboard.press("Tab");
      if (await yellow.button(name).evaluate((button) => button.matches(":focus-visible"))) return;
    }
    assert.fail(`Tab never reaches ${name}`);
  }
  await tabTo("Join");
  await keyboard.press("Enter");

  const turns = [
    [1, ["Enter"], 4],
    [2, ["ArrowRight", "Space"], 5],
    [4, ["End", "ArrowLeft", "ArrowDown"], 6],
    [7, ["3"], 3],
  ];
  for (const [theirs, keys, ours] of turns) {
    red.send(theirs);
    await yellow.hears(`Opponent played column ${theirs}`);
    await yellow.sees("Your turn");
    for (const key of keys) await keyboard.press(key);
    await yellow.hears(`You played column ${ours}, row 1`);
    await red.expect(`Yellow played column ${ours}`);
  }
  await yellow.hears("You win!");

  await yellow.hears("The line is at column 3, row 1; column 4");
  await keyboard.press("Shift", { delay: 500 });
  await keyboard.press("Enter");
  await red.expect("asks for a rematch");
  red.send("yes");
  await yellow.sees("Your turn");
  await keyboard.press("Enter");
  await red.expect("Red played column 3");
});

test("on a wide board two digits choose a column, and Enter drops", async (t) => {
  const player = await visit(t, game(await serve(t), 15));
  await player.sees("Your turn");
  await player.page.keyboard.type("12\n");
  await player.findsCell("Column 12, row 1: red");
});

test("the browser gives a screen reader the board as a table to walk", async (t) => {
  const player = await visit(t, game(await serve(t)));
  await player.sees("Your turn");
  // Chromium takes some tables for mere layout, which only its own tree shows.
  const devtools = await player.page.context().newCDPSession(player.page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const named = (role) => nodes.filter((n) => n.role?.value === role).map((n) => n.name.value);
  assert.deepEqual(named("table"), ["Board"]);
  assert.equal(named("cell").length, 42);
  assert.ok(named("cell").includes("Column 1, row 6: empty"));
  assert.ok(named("button").includes("Column 7, 6 cells free"));
});

for (const [colorScheme, device] of [
  ["dark", DESKTOP],
  ["light", PHONE],
]) {
  test(`axe finds nothing in the ${colorScheme} theme at ${device.viewport.width} px`, async (t) => {
    const link = await serve(t);
    const red = await terminal(t, link);
    const yellow = await visit(t, link, { ...device, colorScheme });
    async function check(text) {
      await yellow.reads(text);
      assert.deepEqual(await yellow.violations(), [], text);
      assert.ok(await yellow.page.evaluate(() => document.body.scrollWidth <= innerWidth), text);
    }
    await check("is waiting to play");
    await yellow.presses("Join");
    red.send("4");
    await yellow.sees("Your turn");
    await yellow.plays(4);
    red.send("undo");
    await check("Allow an undo?");
    for (const [opener, text, answer] of [
      ["Settings", "Theme", "Done"],
      ["Share", "A link to this game", "Done"],
      ["More", "Where each side would win", "Close"],
      ["Resign", "Your opponent will win", "Resign"],
    ]) {
      await yellow.presses(opener);
      await check(text);
      await yellow.answer(answer);
    }
    await check("You resigned");
    for (const [fragment, text] of [
      ["#room=empty", "Send this link"],
      ["#new", "In a row"],
      ["#review&pos=4455667", "Accuracy"],
      ["#analysis&pos=4455&line=443", "Best line:"],
      ["#setup&pos=44", "Swap"],
      ["#puzzles", "One theme"],
      ["#puzzle&pos=12121", "to play"],
      ["#lessons", "The open three"],
      ["#lesson=2", "Step 1"],
      ["#history", "Export"],
    ]) {
      await yellow.goesTo(fragment);
      await check(text);
      if (fragment.startsWith("#room")) await yellow.presses("Leave");
    }
  });
}

test("a chosen theme beats the system's, and is remembered", async (t) => {
  const player = await visit(t, await serve(t), { ...DESKTOP, colorScheme: "light" });
  const background = () => {
    return player.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  };
  assert.equal(await background(), "rgb(241, 242, 248)");
  await player.presses("Settings");
  await player.answer("Dark");
  await player.page.locator("[data-theme=dark]").waitFor();
  await player.page.reload();
  await player.sees("Play Medium");
  assert.equal(await background(), "rgb(26, 26, 46)");
});

test("a disc falls, unless motion is to be reduced", async (t) => {
  const link = await serve(t);
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const player = await visit(t, game(link), { reducedMotion });
    await player.sees("Your turn");
    // Time stands still for animations, so that each can be found afterwards.
    const devtools = await player.page.context().newCDPSession(player.page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await player.plays(4);
    await player.sees("Easy played");
    const moving = await player.page.evaluate(() => {
      return document.getAnimations().map(({ effect }) => effect.target.className);
    });
    if (reducedMotion === "reduce") assert.deepEqual(moving, []);
    else assert.ok(moving.includes("disc red") && moving.includes("disc yellow"), String(moving));
  }
});
