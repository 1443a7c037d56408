// Games, from the front page to the rematch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, visit } from "./browser.js";
import { c4, linkOf, serve, terminal } from "./programs.js";

test("a friend opens the host's link, and wins a whole game against the terminal", async (t) => {
  const host = c4(t, ["--plain", "--host", "0", "--bind", "127.0.0.1", "--name", "Ann"]);
  const friend = await visit(t, await linkOf(host), { ...DESKTOP, reducedMotion: "no-preference" });
  await friend.page.getByText("Ann is waiting to play").waitFor();
  await friend.page.getByRole("textbox", { name: "Your name" }).fill("Bob");
  await friend.button("Join").click();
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
  assert.equal(await friend.copiesMoves(), "13141576");

  await friend.button("Play again").click();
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
  await ann.page.getByLabel("Columns").selectOption("12");
  await ann.page.getByLabel("In a row").selectOption("5");
  await ann.button("Start").click();
  await ann.sees("Waiting for an opponent");
  const link = await ann.page.getByLabel("Send this link").inputValue();
  const bob = await visit(t, link);
  await ann.plays(11);
  await bob.plays(2);

  const moves = await bob.copiesMoves();
  assert.equal(moves, "12x6 connect 5: 11,2");
  await c4(t, ["show", "--json", moves]).expect('"moves":[11,2]');
  await (await visit(t, link)).sees("The room is full");
});

test("an undo needs consent, and resigning and leaving are asked about first", async (t) => {
  const link = `${await serve(t)}den`;
  const ann = await visit(t, link);
  await ann.sees("Waiting for an opponent");
  const bob = await visit(t, link);
  await ann.plays(4);
  await ann.column(4).click();
  await ann.hears("It is not your turn");

  await ann.button("Undo").click();
  await ann.sees("Waiting for your opponent to answer");
  await bob.button("Decline").click();
  await ann.hears("Opponent declined");
  await ann.button("Undo").click();
  await bob.button("Accept").click();
  await ann.hears("Took back 1 move");
  await bob.findsCell("Column 4, row 1: empty");

  await ann.button("Resign").click();
  await ann.answer("Keep playing");
  await ann.plays(1);
  await ann.button("Resign").click();
  await ann.answer("Resign");
  await bob.sees("Opponent resigned");
  assert.deepEqual(await ann.tally(), [0, 1]);

  await bob.button("Play again").click();
  await ann.button("Accept").click();
  await bob.sees("Your turn");
  await bob.button("Leave").click();
  await bob.page.getByText("You resign, and your opponent wins.").waitFor();
  await bob.answer("Leave");
  await bob.button("Start").waitFor();
  await ann.sees("Opponent has left");
  await ann.sees("You win!");
  assert.deepEqual(await ann.tally(), [1, 1]);
  await (await bob.openTab(link)).sees("The room is full");
});

test("a question about a game is withdrawn when the game ends", async (t) => {
  const link = await serve(t);
  for (const button of ["Resign", "Leave"]) {
    const red = await terminal(t, link + button);
    const yellow = await visit(t, link + button);
    await yellow.button(button).click();
    await yellow.page.getByRole("dialog").waitFor();
    red.send("resign");
    await yellow.page.getByRole("dialog").waitFor({ state: "hidden" });
    await yellow.sees("You win!");
  }
});

test("a host's link says who is playing, and that a seat was left", async (t) => {
  const host = c4(t, ["--plain", "--host", "0", "--bind", "127.0.0.1", "--name", "Ann"]);
  const link = await linkOf(host);
  const bob = await visit(t, `${link}?name=Bob`);
  await bob.button("Join").click();
  await bob.page.locator("#you").getByText("Bob").waitFor();
  const late = await visit(t, link);
  await late.page.getByText("Ann is playing Bob").waitFor();
  assert.equal(await late.button("Join").isVisible(), false);
  assert.deepEqual(await late.violations(), []);

  await bob.button("Leave").click();
  await bob.answer("Leave");
  await host.expect("Bob has left");
  await late.page.getByText("Ann is here, but their opponent has left").waitFor();
});

test("a second key is ignored until the first move is confirmed", async (t) => {
  const player = await visit(t, `${await serve(t)}den?computer=easy`);
  await player.sees("Your turn");
  const sent = await player.page.evaluate(() => {
    const messages = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      messages.push(JSON.parse(text));
      send.call(this, text);
    };
    for (const key of "12") {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    return messages;
  });
  assert.deepEqual(sent, [{ type: "move", col: 0, ply: 0 }]);
  await player.hears("Easy played");
  await player.plays(3);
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

test("the computer is offered at every level, unless the server has none", async (t) => {
  const link = await serve(t);
  const player = await visit(t, link);
  await player.page.getByLabel("The computer").check();
  const { levels } = await (await fetch(`${link}_c4/lobby.json`)).json();
  assert.equal(await player.page.getByLabel("Level").getByRole("option").count(), levels.length);
  await player.page.getByLabel("Level").selectOption("Hard");
  await player.button("Start").click();
  await player.plays(4);
  await player.hears("Hard played column");

  await (await visit(t, `${link}?computer=easy`)).plays(4);

  const refused = await visit(t, `${await serve(t, "--no-computer")}den?computer=easy`);
  await refused.sees("This server has no computer opponent");
  await refused.button("New game").click();
  await refused.button("Start").waitFor();
  assert.equal(await refused.page.getByLabel("The computer").isVisible(), false);
});

test("names are only text, can be changed in a game, and are remembered", async (t) => {
  const link = `${await serve(t)}<b>café 四`;
  const markup = "<img src=x><b>Eve";
  const eve = await terminal(t, link, ["--name", markup]);
  const zoe = await visit(t, link);
  await zoe.sees(`${markup}'s turn`);
  assert.equal(await zoe.page.locator("img[src=x]").count(), 0);

  await zoe.button("Settings").click();
  await zoe.page.getByRole("dialog").getByLabel("Your name").fill("Zoë & co");
  await zoe.answer("Done");
  await zoe.button("Resign").click();
  await zoe.answer("Resign");
  await eve.expect("Zoë & co");
  const front = await zoe.openTab(new URL("/", link).href);
  assert.equal(await front.page.getByRole("textbox").inputValue(), "Zoë & co");
});
