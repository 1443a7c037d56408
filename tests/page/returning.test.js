// Getting a seat back, directly and behind a proxy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, visit } from "./browser.js";
import { c4, linkOf, scratch, serve, terminal } from "./programs.js";
import { proxyTo } from "./proxy.js";

/** A game in which the terminal has played column 4, and the page column 5. */
async function gameUnderWay(t) {
  const link = `${await serve(t)}den`;
  const red = await terminal(t, link);
  const yellow = await visit(t, link);
  red.send("4");
  await yellow.plays(5);
  await red.expect("Yellow played column 5");
  return { link, red, yellow };
}

test("a reload in mid-game keeps the seat and the board", async (t) => {
  const { red, yellow } = await gameUnderWay(t);
  await yellow.page.reload();
  await red.expect("is back");
  await yellow.findsCell("Column 5, row 1: yellow");
  red.send("4");
  await yellow.plays(4);
  await red.expect("Yellow played column 4, row 3");

  red.send("resign");
  await yellow.sees("You win!");
  await yellow.page.reload();
  await yellow.sees("You win!");
  assert.deepEqual(await yellow.tally(), [0, 1]);
  await yellow.goesTo("#history");
  await yellow.reads("Won");
  assert.equal(await yellow.page.getByRole("listitem").count(), 1);
});

test("a closed tab's seat goes to the next, with the move that it missed", async (t) => {
  const { link, red, yellow } = await gameUnderWay(t);
  await yellow.page.close();
  await red.expect("connection dropped");
  red.send("1");
  const second = await yellow.openTab(link);
  await second.findsCell("Column 1, row 1: red");

  const third = await yellow.openTab(link);
  await third.sees("Your turn");
  await second.sees("Your seat was taken over");
  await second.presses("Rejoin");
  await second.plays(1);
});

test("opening one's own invitation goes back to the seat, and keeps the friend's", async (t) => {
  const link = `${await serve(t)}den`;
  const first = await visit(t, link);
  await first.sees("Waiting for an opponent");
  const second = await first.openTab(link);
  await second.sees("Waiting for an opponent");
  await second.page.close();
  await first.presses("Rejoin");
  await first.sees("Waiting for an opponent");
  await (await visit(t, link)).sees("Red's turn");
  await first.plays(4);
});

test("the seat of an earlier game does not keep a guest from the host's next", async (t) => {
  const hostAt = (port) => c4(t, ["--plain", "--host", port, "--open", "--bind", "127.0.0.1"]);
  const host = hostAt("0");
  const link = await linkOf(host);
  const guest = await visit(t, link);
  await guest.presses("Join");
  await guest.sees("Red's turn");
  await guest.page.close();
  await host.kill();
  await linkOf(hostAt(new URL(link).port));
  await (await guest.openTab(link)).button("Join").waitFor();
});

test("Back to a game finds it connected", async (t) => {
  const { link, red, yellow } = await gameUnderWay(t);
  await yellow.page.goto(new URL("_c4/lobby.json", link).href);
  await red.expect("connection dropped");
  red.send("4");
  await yellow.page.goBack();
  await yellow.plays(4);
  await red.expect("Yellow played column 4, row 3");
});

test("leaving while cut off keeps the seat, since the server has not heard", async (t) => {
  const link = await serve(t);
  const proxy = await proxyTo(t, link);
  await terminal(t, `${link}den`);
  const yellow = await visit(t, `${proxy.link}den`, { ...DESKTOP, ignoreHTTPSErrors: true });
  await yellow.sees("Red's turn");
  proxy.cut();
  await yellow.sees("reconnecting");
  await yellow.presses("Leave");
  await yellow.reads("Continue online");
  proxy.mend();
  await yellow.presses("Continue online");
  await yellow.sees("Red's turn");
});

test("a connection that has died in silence, as a locked phone's does, is replaced", async (t) => {
  const link = await serve(t);
  const proxy = await proxyTo(t, link);
  const red = await terminal(t, `${link}den`);
  const yellow = await visit(t, `${proxy.link}den`, { ...PHONE, ignoreHTTPSErrors: true });
  await yellow.sees("Red's turn");
  proxy.stall();
  red.send("1");
  await yellow.plays(1);
  await red.expect("Yellow played column 1, row 2");
});

test("a game goes on after its server has been killed", async (t) => {
  const data = scratch(t);
  const serveAt = (port) => c4(t, ["serve", "--port", port, "--data", data]);
  const server = serveAt("0");
  const link = await linkOf(server);
  const player = await visit(t, `${link}den?computer=easy`);
  await player.plays(4);
  await server.kill();
  await player.sees("reconnecting");
  serveAt(new URL(link).port);
  await player.plays(1);
  await player.findsCell("Column 4, row 1: red");
});

test("a game that the server has lost is said to be gone", async (t) => {
  const server = c4(t, ["serve", "--port", "0"]);
  const link = await linkOf(server);
  const player = await visit(t, `${link}den?computer=easy`);
  await player.plays(4);
  await server.kill();
  await player.sees("reconnecting");
  c4(t, ["serve", "--port", new URL(link).port]);
  await player.sees("That game is no longer on the server");
  await player.presses("Rejoin");
  await player.sees("Your turn");
});

test("behind a TLS proxy's prefix a cut mends itself, and no token is logged", async (t) => {
  const proxy = await proxyTo(t, await serve(t));
  const red = await visit(t, proxy.link, { ...DESKTOP, ignoreHTTPSErrors: true });
  await red.presses("Play online");
  await red.presses("Start");
  await red.sees("Waiting for an opponent");
  const link = await red.page.getByLabel("Send this link").inputValue();
  assert.ok(link.startsWith(proxy.link), link);
  const yellow = await terminal(t, link, [], proxy.trust);
  await red.plays(4);
  await yellow.expect("Red played column 4");

  proxy.cut();
  await red.sees("reconnecting");
  await yellow.expect("reconnecting");
  proxy.mend();
  await red.sees("Yellow's turn");
  yellow.send("4");
  await red.plays(4);
  await yellow.expect("Red played column 4, row 3");
  assert.deepEqual(
    proxy.log.filter((path) => /[0-9a-f]{32}/.test(path)),
    [],
  );
});

test("c4 says what is wrong with a certificate from plain openssl", async (t) => {
  const proxy = await proxyTo(t, await serve(t), []);
  await c4(t, ["--join", proxy.link], proxy.trust).expect("basicConstraints=CA:FALSE");
});
