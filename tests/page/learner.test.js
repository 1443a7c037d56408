// A first start, profiles, the progress page, the openings and the endings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.js";
import { serve } from "./programs.js";

test("the first start's answer sets the opponent, and is asked for once", async (t) => {
  const player = await visit(t, await serve(t), PHONE);
  await player.presses("I am new to it");
  await player.sees("Play Starter");
  await player.page.reload();
  await player.sees("Play Starter");
  assert.equal(await player.button("Skip").count(), 0);
});

test("each profile has its own games, and deleting one offers the export", async (t) => {
  const player = await visit(t, await serve(t));
  const { page } = player;
  await player.plays(4);
  await player.sees("Medium played column");
  await player.goesTo("#players");
  await page.getByRole("textbox").fill("<b>Ben");
  await player.presses("Add a player");
  await player.reads("How well do you know");
  await page.reload();
  await player.reads("How well do you know");
  await player.presses("Player 1");
  await player.reads("Against Medium");

  await player.goesTo("#players");
  await player.presses("Delete <b>Ben");
  assert.deepEqual(await player.violations(), []);
  const download = page.waitForEvent("download");
  await player.answer("Export first");
  await download;
  await player.answer("Delete");
  await player.button("<b>Ben").waitFor({ state: "detached" });
});

test("a lost game gives a rating, and the progress page a next step", async (t) => {
  const player = await visit(t, await serve(t), PHONE);
  await player.goesTo("#game&pos=&red=human&yellow=hard");
  await player.sees("Your turn");
  for (const column of [1, 1, 7, 7, 1, 7]) {
    await player.page.locator("#board[data-aim], #banner .main").first().waitFor();
    if (await player.button("Play again").count()) break;
    await player.plays(column);
    await player.sees(/Hard (played|won)/);
  }
  await player.reads(/Rated ~\d+ \(-\d+\)/);
  await player.goesTo("#progress");
  await player.reads(/Accuracy \d+%/);
  assert.deepEqual(await player.violations(), []);
  await player.presses("(Practise|Train|Start)");
  await player.findsCell("Column 1, row 1");
});

test("the explorer names the opening, and a comment stays with its move", async (t) => {
  const player = await visit(t, await serve(t), PHONE);
  await player.goesTo("#analysis&pos=44444");
  await player.presses("Openings");
  await player.reads("reply 5");
  await player.page.getByRole("heading", { name: "Crown" }).waitFor();
  assert.deepEqual(await player.violations(), []);
  await player.presses("Comment");
  await player.page.getByRole("textbox").fill("Mind the <top>");
  await player.answer("Done");
  await player.reads("Mind the <top>");
  await player.page.waitForURL(/id=/);
  await player.page.reload();
  await player.reads("Mind the <top>");
});

test("the trainer and the endings have addresses", async (t) => {
  const player = await visit(t, await serve(t));
  await player.goesTo("#train-red");
  await player.plays(4);
  await player.sees("Right!");
  await player.goesTo("#finish");
  await player.reads("Play it to the end");
});
