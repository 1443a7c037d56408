// The site on a static host, and with no network at all.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { DESKTOP, visit } from "./browser.js";
import { SITE_WRITER, scratch, serve, terminal } from "./programs.js";

const PREFIX = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const INSTALLING = { ...DESKTOP, serviceWorkers: "allow" };

/** A host that knows nothing but files. `upload` gives it a site, made with these flags. */
async function staticHost(t) {
  let folder = "";
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.slice(PREFIX.length) || "index.html");
    if (!url.startsWith(PREFIX) || !existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return {
    link: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    stop,
    upload(...flags) {
      folder = scratch(t);
      execFileSync(SITE_WRITER, [folder, ...flags]);
    },
  };
}

function installed({ page }) {
  return page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
}

test("once it has been opened, all of it works with no network", async (t) => {
  const host = await staticHost(t);
  host.upload();
  const first = await visit(t, host.link, INSTALLING);
  await installed(first);
  const devtools = await first.page.context().newCDPSession(first.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.equal(await first.page.getByText("Play online").count(), 0);
  host.stop();

  const player = await first.openTab(`${host.link}#game&pos=&yellow=perfect`);
  await player.plays(4);
  await player.sees("proven best");
  for (const [fragment, text] of [
    ["#game&pos=9x9+connect+4:&red=perfect", "Strongest played"],
    ["#review&pos=4455667", "Accuracy"],
    ["#puzzle", "to play"],
    ["#lesson=1", "Step 1"],
  ]) {
    await player.goesTo(fragment);
    await player.reads(text);
  }
});

test("a book that cannot be fetched is said to be missing, and asked for again", async (t) => {
  const player = await visit(t, `${await serve(t)}#game&pos=4&yellow=human`);
  const context = player.page.context();
  await context.route("**/ply-12.bin", (route) => route.fulfill({ body: "<!doctype html>" }));
  await player.presses("Hint");
  await player.reads("could not be fetched");
  await context.unroute("**/ply-12.bin");
  await player.presses("Hint");
  await player.sees("Hint: column");
});

test("a new version waits until the old one is closed, and then plays on its server", async (t) => {
  const host = await staticHost(t);
  const server = await serve(t, "--allow-origin", new URL(host.link).origin);
  host.upload();
  const old = await visit(t, host.link, { ...INSTALLING, server });
  await installed(old);
  await old.plays(4);
  await old.sees("Medium played");

  host.upload("--server", server);
  await old.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next = registration.installing;
    while (next?.state === "installing") {
      await new Promise((resolve) => next.addEventListener("statechange", resolve));
    }
  });
  await old.page.reload();
  await old.presses("Hint");
  await old.sees("Hint: column");
  assert.equal(await old.page.locator("meta[name=c4-server]").getAttribute("content"), "");

  const fresh = await old.openTab("about:blank");
  const takesOver = old.page
    .context()
    .serviceWorkers()
    .at(-1)
    .evaluate(async () => {
      while (registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
  await old.page.close();
  await takesOver;
  await fresh.page.goto(host.link);
  await fresh.reads("Against Medium · 2 moves");
  assert.equal((await fresh.page.evaluate(() => caches.keys())).length, 1);
  await fresh.presses("Play online");
  await fresh.presses("Start");
  const friend = await terminal(t, await fresh.page.getByLabel("Send this link").inputValue());
  await fresh.sees("Your turn");
  await fresh.plays(3);
  await friend.expect("Red played column 3");
  await fresh.page.reload();
  await fresh.sees("Yellow's turn");
});
