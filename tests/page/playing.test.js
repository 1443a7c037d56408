// Online games, from the front page to the rematch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, visit } from "./browser.js";
import { c4, linkOf, serve, terminal } from "./programs.js";

test("a friend opens the host's link, and wins a whole game against the terminal", async (t) => {
  const host = c4(t, ["--plain", "--host", "0", "--bind", "127.0.0.1", "--name", "Ann"]);
  const friend = await visit(t, await linkOf(host), { ...DESKTOP, reducedMotion: "no-preference" });
  await friend.page.getByText("Ann is waiting to play").waitFor();
  await friend.page.getByRole("textbox", { name: "Name" }).fill("Bob");
  await friend.presses("Join");
  await host.expect("Bob has joined");

  for (const [theirs, ours] of ["13", "14", "15", "76"]) {
    host.send(theirs);
    await friend.plays(ours);
    await host.expect(`Yellow played column ${ours}`);
  }
  await friend.sees("You win!");
  await host.expect("Yellow wins");
  assert.deepEqual(await friend.page.getByRole("cell", { name: "winning" }).allTextContents(), [
    "Column 3, row 1: yellow, winning",
    "Column 4, row 1: yellow, winning",
    "Column 5, row 1: yellow, winning",
    "Column 6, row 1: yellow, winning",
  ]);
  assert.equal(await friend.copies(), "13141576");

  await friend.presses("Play again");
  await host.expect("asks for a rematch");
  host.send("yes");
  await friend.plays(4);
  await friend.findsCell("Column 4, row 1: red");
  assert.deepEqual(await friend.tally(), [1, 0]);

  host.send("quit");
  await friend.sees("has left");
});

test("a new room's link seats a friend at the chosen board, and c4 reads its moves", async (t) => {
  const ann = await visit(t, await serve(t));
  await ann.presses("Invite a friend");
  await ann.presses("Connect 6");
  await ann.reads("12 × 10");
  await ann.presses("In a row: fewer");
  await ann.reads("5 in a row");
  await ann.presses("Start");
  await ann.sees("Waiting for an opponent");
  const link = await ann.page.getByLabel("Send this link").inputValue();
  const bob = await visit(t, link);
  await ann.plays(11);
  await bob.plays(2);

  const moves = await bob.copies();
  assert.equal(moves, "12x10 connect 5: 11,2");
  await c4(t, ["show", "--json", moves]).expect('"moves":[11,2]');
  await (await visit(t, link)).sees("The room is full");
});

test("an undo needs consent, and resigning and leaving are asked about first", async (t) => {
  const link = `${await serve(t)}den`;
  const ann = await visit(t, link);
  await ann.sees("Waiting for an opponent");
  const bob = await visit(t, link);
  await ann.plays(4);
  await ann.column(5).click();
  await ann.reads("It is not your turn");

  await ann.presses("Undo");
  await ann.sees("Waiting for your opponent's answer");
  await bob.presses("Decline");
  await ann.reads("Your opponent declined");
  await ann.presses("Undo");
  await bob.presses("Accept");
  await ann.hears("Took back 1 move");
  await bob.findsCell("Column 4, row 1: empty");

  await ann.presses("Resign");
  await ann.answer("Keep playing");
  await ann.plays(1);
  await ann.presses("Resign");
  await ann.answer("Resign");
  await bob.sees("Opponent resigned");
  assert.deepEqual(await ann.tally(), [0, 1]);

  await bob.presses("Play again");
  await ann.presses("Accept");
  await bob.sees("Your turn");
  assert.deepEqual(await bob.tally(), [1, 0]);
  await bob.presses("Leave");
  await bob.answer("Leave");
  await bob.sees("Play Medium");
  await ann.sees("Your opponent has left");
  await (await bob.openTab(link)).sees("The room is full");
});

test("a question about a game is withdrawn when the game ends", async (t) => {
  const link = await serve(t);
  for (const button of ["Resign", "Leave"]) {
    const red = await terminal(t, link + button);
    const yellow = await visit(t, link + button);
    await yellow.presses(button);
    await yellow.page.getByRole("dialog").waitFor();
    red.send("resign");
    await yellow.page.getByRole("dialog").waitFor({ state: "hidden" });
    await yellow.sees("You win!");
  }
});

test("a host's link says who is playing, and that a seat was left", async (t) => {
  const host = c4(t, ["--plain", "--host", "0", "--bind", "127.0.0.1", "--name", "Ann"]);
  const link = await linkOf(host);
  const bob = await visit(t, link);
  await bob.page.getByRole("textbox", { name: "Name" }).fill("Bob");
  await bob.page.keyboard.press("Enter");
  await host.expect("Bob has joined");
  const late = await visit(t, link);
  await late.page.getByText("Ann is playing Bob").waitFor();
  assert.equal(await late.button("Join").isVisible(), false);
  assert.deepEqual(await late.violations(), []);

  await bob.presses("Leave");
  await bob.answer("Leave");
  await host.expect("Bob has left");
  await late.page.getByText("Ann is here, but their opponent has left").waitFor();
});

test("a full board is a draw", async (t) => {
  const link = `${await serve(t)}den?cols=3&rows=3&connect=3`;
  const red = await terminal(t, link, ["--cols", "3", "--rows", "3", "--connect", "3"]);
  const yellow = await visit(t, link);
  for (const [theirs, ours] of ["21", "32", "13", "31"]) {
    red.send(theirs);
    await yellow.plays(ours);
    await red.expect(`Yellow played column ${ours}`);
  }
  red.send("2");
  await yellow.sees("The board is full");
});

test("an online game is reviewed, and another game does not cut it short unasked", async (t) => {
  const player = await visit(t, `${await serve(t)}den?computer=easy`);
  await player.plays(4);
  await player.hears("Easy played column");
  await player.page.getByRole("link", { name: "Front page" }).click();
  await player.reads("Continue online");
  await player.column(1).click();
  await player.answer("Keep playing");
  await player.presses("Resign");
  await player.answer("Resign");
  await player.sees("You lose");
  await player.presses("Review");
  await player.reads("Red resigned after move 2");
  assert.match(await player.copies("link"), /#review&pos=4\d&resigned=red/);

  const refused = await visit(t, `${await serve(t, "--no-computer")}den?computer=easy`);
  await refused.sees("This server has no computer opponent");
});

test("names are only text, can be changed in a game, and are remembered", async (t) => {
  const link = `${await serve(t)}<b>café 四`;
  const markup = "<img src=x><b>Eve";
  const eve = await terminal(t, link, ["--name", markup]);
  const zoe = await visit(t, link);
  await zoe.sees(`${markup}'s turn`);
  assert.equal(await zoe.page.locator("img[src=x]").count(), 0);

  await zoe.presses("You");
  await zoe.page.getByRole("dialog").getByLabel("Name").fill("Zoë & co");
  await zoe.answer("Done");
  await zoe.sees(`${markup}'s turn`);
  await zoe.presses("Resign");
  await zoe.answer("Resign");
  await eve.expect("Zoë & co");
  const front = await zoe.openTab(new URL("/", link).href);
  await front.presses("Invite a friend");
  assert.equal(await front.page.getByRole("textbox").inputValue(), "Zoë & co");
});
