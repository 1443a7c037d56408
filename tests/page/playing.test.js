// Online games, from the front page to the rematch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, visit } from "./browser.js";
import { c4, linkOf, serve, terminal } from "./programs.js";

test("a friend opens the host's link, and wins a whole game against the terminal", async (t) => {
  const host = c4(t, ["--plain", "--host", "0", "--bind", "127.0.0.1", "--name", "Ann"]);
  const link = await linkOf(host);
  const stranger = await visit(t, new URL("/", link).href);
  await stranger.button("Play online A friend, or anyone").waitFor({ state: "detached" });
  await stranger.sees("Play Medium");
  assert.equal(await stranger.page.getByText("Ann").count(), 0);

  const friend = await visit(t, `${link}.`, { ...DESKTOP, reducedMotion: "no-preference" });
  await host.expect("has joined");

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

test("a new room's link seats a friend at the chosen board, and a third watches", async (t) => {
  const ann = await visit(t, await serve(t));
  await ann.presses("Play online");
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

  assert.equal(await bob.copies("link"), link);
  const watcher = await visit(t, link);
  await watcher.findsCell("Column 2, row 1: yellow");
  await ann.reads("1 watching");
  await ann.plays(11);
  await watcher.findsCell("Column 11, row 2: red");
  assert.deepEqual(await watcher.violations(), []);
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

  await ann.plays(1);
  await bob.plays(1);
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
  await (await visit(t, link)).sees("Your turn");
  await ann.presses("Call off");
  await ann.sees("The game was called off");
});

test("a challenge is listed with its terms, and a tap takes it up", async (t) => {
  const link = await serve(t);
  const ann = c4(t, [
    "--join",
    link,
    ..."--anyone --name Ann --clock 5+3 --opening pie".split(" "),
  ]);
  await ann.expect("Waiting for an opponent");
  const bob = await visit(t, link);
  await bob.reads("7 × 6, 5+3, pie");
  await bob.presses("Play Ann");
  ann.send("4");
  await bob.presses("Take red");
  await ann.expect("Opponent took red");
  ann.send("3");
  await bob.plays(4);
  await ann.expect("Red 5:0");
  await bob.page.getByRole("timer").getByText(/^4:5/).waitFor();
  assert.deepEqual(await bob.violations(), []);

  ann.send("draw");
  await bob.presses("Accept");
  await bob.sees("Both agreed to a draw");
});

test("a question about a game is withdrawn when the game ends", async (t) => {
  const link = await serve(t);
  for (const button of ["Resign", "Leave"]) {
    const red = await terminal(t, link + button);
    const yellow = await visit(t, link + button);
    red.send("4");
    await yellow.plays(4);
    await yellow.presses(button);
    await yellow.page.getByRole("dialog").waitFor();
    red.send("resign");
    await yellow.page.getByRole("dialog").waitFor({ state: "hidden" });
    await yellow.sees("You win!");
  }
});

test("an open host's front page says who is playing, and when a seat is free", async (t) => {
  const host = c4(t, "--plain --host 0 --open --bind 127.0.0.1 --name Ann".split(" "));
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
  await late.page.getByText("Ann is waiting to play").waitFor();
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
  assert.match(await player.copies("link"), /#review&pos=4\d&end=resignation/);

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
  eve.send("4");
  await zoe.plays(4);
  await zoe.presses("Resign");
  await zoe.answer("Resign");
  await eve.expect("Zoë & co");
  const front = await zoe.openTab(new URL("/", link).href);
  await front.presses("Play online");
  assert.equal(await front.page.getByRole("textbox").inputValue(), "Zoë & co");
});
