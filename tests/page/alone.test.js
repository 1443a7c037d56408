// The whole game with no server's help: the computer, the coach, puzzles, lessons and the history.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, visit } from "./browser.js";
import { c4, scratch, serve } from "./programs.js";

/** A game of two people, in which they play `moves`. */
async function playTwo(visitor, moves) {
  await visitor.goesTo("#game&pos=");
  await visitor.sees("Red's turn");
  for (const column of moves) await visitor.plays(column);
}

async function exported(visitor, path) {
  await visitor.goesTo("#history");
  const download = visitor.page.waitForEvent("download");
  await visitor.presses("Export");
  await (await download).saveAs(path);
  return JSON.parse(readFileSync(path));
}

test("one tap starts a game, which has hints, verdicts and a stronger level", async (t) => {
  const player = await visit(t, await serve(t), PHONE);
  await player.taps("Column 4, row 5:");
  await player.sees("Medium played column");
  await player.presses("Hint");
  await player.sees("Hint: column");
  await player.page.getByRole("cell", { name: "recommended" }).waitFor();
  await player.presses("More");
  await player.answer("Verdicts");
  await player.page.getByRole("button", { name: /Column 1, .*(wins|draws|loses)/ }).waitFor();
  await player.presses("Medium");
  await player.answer("Perfect");
  await player.plays(1);
  await player.hears("Perfect played column");
});

test("a review plays a reason out, and takes a second try", async (t) => {
  const player = await visit(t, await serve(t));
  await playTwo(player, "1212123");
  await player.plays(2);
  await player.presses("Review");
  await player.reads("Accuracy");
  await player.presses("Move 7");
  await player.sees("Move 7");
  await player.presses("Try again");
  await player.sees("Find a better move");
  await player.plays(1);
  await player.presses("Why");
  await player.presses("Play out");
  await player.sees(/(Red|Yellow) wins/);
});

test("Back, Forward and a reload go where they do on any site", async (t) => {
  const player = await visit(t, await serve(t));
  const { page } = player;
  await player.presses("New game");
  await player.presses("6. Hard");
  await player.presses("Connect 5");
  await player.reads("9 × 7");
  await player.presses("Start");
  await player.plays(5);
  await player.sees("Hard played");
  await page.reload();
  await player.findsCell("Column 5, row 1: red");
  await page.goBack();
  await player.reads("In a row");
  await page.goBack();
  await player.sees("Play Hard");
  await player.reads("Against Hard · 2 moves · 9 × 7");
  await page.goForward();
  await player.reads("In a row");
  await page.goForward();
  await player.sees("Your turn");
});

test("an analysis that never ends gives way to every tap", async (t) => {
  const player = await visit(t, `${await serve(t)}#analysis&pos=9x9+connect+4:55`);
  for (const column of [5, 4, 6]) {
    await player.sees("still thinking");
    await player.plays(column);
  }
  await player.presses("Set up");
  await player.presses("Clear");
  await player.presses("Red");
  await player.plays(1);
  await player.presses("Done");
  await player.sees("still thinking");
  assert.match(await player.copies(), /^9x9 connect 4: .*x\.{8}$/);
});

test("a double tap does once what a tap does", async (t) => {
  const player = await visit(t, await serve(t));
  const discs = () => player.page.locator("#discs .disc:not([id])").count();
  /** Its second half lands on whatever the first has left there. */
  async function doubleTap(target, effect) {
    await target.hover();
    const { mouse } = player.page;
    await mouse.down();
    await mouse.up();
    await effect();
    // The machine may be too busy to make a real one in time.
    await player.page.evaluate(() => {
      const { clientX, clientY, timeStamp } = window.lastClick;
      const half = new MouseEvent("click", { clientX, clientY, detail: 2, bubbles: true });
      Object.defineProperty(half, "timeStamp", { value: timeStamp + 150 });
      document.elementFromPoint(clientX, clientY).dispatchEvent(half);
    });
  }
  await player.page.evaluate(() =>
    addEventListener("click", (event) => Object.assign(window, { lastClick: event }), true),
  );
  await playTwo(player, "1212");
  await doubleTap(player.button("Undo"), () => player.findsCell("Column 2, row 2: empty"));
  await player.presses("Settings");
  await doubleTap(player.button("Done"), () =>
    player.page.getByRole("dialog").waitFor({ state: "hidden" }),
  );
  await player.presses("Redo");
  await player.plays(1);
  await player.findsCell("Column 1, row 3: red");
  assert.equal(await discs(), 5);
});

test("a lesson and the daily puzzle are worked through, and remembered", async (t) => {
  const player = await visit(t, `${await serve(t)}#lesson=3&step=2`, PHONE);
  await player.plays(7);
  await player.sees("Not that one");
  await player.presses("Try again");
  await player.plays(5);
  await player.sees("Right!");

  await player.goesTo("#puzzles");
  await player.presses("Today's");
  await player.sees("to play");
  const friend = await visit(t, await player.copies("link"));
  await friend.sees("to play");
  const task = ({ page }) => page.locator("#note").textContent();
  assert.equal(await task(friend), await task(player));
  while (!(await player.button("Next").isVisible())) {
    await player.presses("Hint");
    await player.presses("Show me");
    await player.reads("Hint: play column");
    await player.plays((await task(player)).match(/play column (\d)/)[1]);
    await player.sees(/Right!|Solved!/);
  }
  await player.goesTo("#puzzles");
  await player.page.reload();
  await player.button("Today's solved").waitFor();
});

test("two tabs lose nothing of each other's, even in one game", async (t) => {
  const one = await visit(t, await serve(t));
  await playTwo(one, "44");
  const other = await one.openTab(one.page.url());
  await other.findsCell("Column 4, row 2: yellow");
  await Promise.all([one.plays(1), other.plays(7)]);
  const { games } = await exported(one, join(scratch(t), "export.json"));
  assert.deepEqual(games.map(({ moves }) => moves.join("")).sort(), ["441", "447"]);
});

test("an export goes to c4 and back, and importing twice doubles nothing", async (t) => {
  const [link, folder] = [await serve(t), scratch(t)];
  const [there, back, home] = ["there.json", "back.json", "home"].map((name) => join(folder, name));
  const player = await visit(t, link);
  await playTwo(player, "1212121");
  await exported(player, there);
  const history = (flag, path, text) =>
    c4(t, ["history", flag, path], { C4_HOME: home }).expect(text);
  await history("--import", there, "and 1 game.");
  await history("--import", there, "no new game");
  await history("--export", back, "Exported");

  const elsewhere = await visit(t, `${link}#history`);
  for (const news of ["and 1 game", "no new game"]) {
    await elsewhere.page.getByLabel("Import").setInputFiles(back);
    await elsewhere.reads(news);
  }
  writeFileSync(back, readFileSync(back, "utf8").slice(0, 80));
  await elsewhere.page.getByLabel("Import").setInputFiles(back);
  await elsewhere.reads("Cannot import that file");
  assert.equal(await elsewhere.page.getByRole("listitem").count(), 1);
  await elsewhere.presses("Delete");
  await elsewhere.answer("Delete");
  await elsewhere.reads("No games yet");
});

for (const [trouble, script] of [
  ["forbidden", "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"],
  [
    "full",
    "IDBObjectStore.prototype.put = function () { try { this.transaction.abort() } catch {} }",
  ],
]) {
  test(`where storage is ${trouble}, the player is told once and plays on`, async (t) => {
    const player = await visit(t, await serve(t), { ...DESKTOP, script });
    await player.plays(4);
    await player.reads("This browser is not keeping your games");
    await player.page.getByRole("status").evaluate((toast) => toast.replaceChildren());
    await player.plays(4);
    await player.sees("Medium played");
    assert.equal(await player.page.getByRole("status").textContent(), "");
    assert.equal((await exported(player, join(scratch(t), "export.json"))).games.length, 1);
  });
}
