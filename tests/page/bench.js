// `npm run bench`: the page's figures in docs/performance.md. C4_PROGRAM names a release build.
//
// Chromium can slow a page's thread, but not its worker's. So the page's whole process is stopped for
// three quarters of the time.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./chromium.js";
import { C4 } from "./programs.js";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const BYTES_A_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 20;

const c4 = (...args) => execFileSync(C4, args, { encoding: "utf8" });
const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
const report = (name, value) => console.log(`${name}: ${value}`);

/** A 10 Mbit/s line to `port`, which all connections share. */
async function slowLine(port) {
  const line = { bytes: 0, freeAt: 0 };
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    for (const end of [client, server]) end.on("error", () => client.destroy());
    sleep(2 * ROUND_TRIP_MS)
      .then(async () => {
        client.pipe(server);
        for await (const chunk of server) {
          line.freeAt = Math.max(line.freeAt, performance.now()) + chunk.length / BYTES_A_MS;
          await sleep(line.freeAt - performance.now());
          line.bytes += chunk.length;
          client.write(chunk);
        }
        client.end();
      })
      .catch(() => {});
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(line, { link: `http://127.0.0.1:${proxy.address().port}/` });
}

async function renderers(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

/** What `measure` gives while the page's process runs for a quarter of the time. */
async function slowed(browser, measure) {
  const ids = (await renderers(browser)).join(" ");
  const signal = (name) => `kill -${name} ${ids} 2>/dev/null`;
  const round = `${signal("STOP")}; sleep .024; ${signal("CONT")}; sleep .006`;
  const brake = spawn("sh", [
    "-c",
    `trap '${signal("CONT")}; exit' TERM; while :; do ${round}; done`,
  ]);
  const result = await measure();
  brake.kill();
  await once(brake, "exit");
  return Math.round(result);
}

async function timeToOpen(browser, page, line) {
  // A file of the same site gives the page its process.
  await page.goto(`${line.link}_c4/lobby.json`);
  line.bytes = 0;
  return slowed(browser, async () => {
    await page.goto(line.link, { waitUntil: "commit" });
    return (await page.waitForFunction(() => window.playableAt)).jsonValue();
  });
}

/** Notes when the board first takes a move, and lets a script time a screen. */
function instrument() {
  const until = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
  until(() => document.querySelector("#board[data-aim]")).then(() =>
    Object.assign(window, { playableAt: performance.now() }),
  );
  window.timeUntil = async (hash, selector, text) => {
    location.hash = "#lessons";
    await until(() => document.title.includes("Learn"));
    const start = performance.now();
    location.hash = hash;
    const element = document.querySelector(selector);
    await until(() => !element.hidden && new RegExp(text).test(element.textContent));
    return performance.now() - start;
  };
  window.timeReply = async (key, moves) => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await until(() => document.querySelectorAll(".counter").length === moves);
    return performance.now() - start;
  };
}

const server = spawn(C4, ["serve", "--port", "0"]);
const port = String(await once(server.stdout, "data")).match(/:(\d+)/)[1];
const [browser, line] = [await launch(), await slowLine(port)];

const first = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
await first.addInitScript(instrument);
report("First visit, slowed, ms", await timeToOpen(browser, first, line));
report("Bytes until then", line.bytes);
await first.context().close();

const page = await (await browser.newContext(PHONE)).newPage();
await page.addInitScript(instrument);
await page.goto(line.link);
await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
report("Later visit, slowed, ms", await timeToOpen(browser, page, line));

const time = (...args) => page.evaluate((args) => window.timeUntil(...args), args);
async function times(fragments, ...end) {
  const found = [];
  for (const fragment of fragments) found.push(await time(fragment, ...end));
  return found;
}
const folder = mkdtempSync(join(tmpdir(), "c4-bench-"));
c4("match", "medium", "hard", "--games", "30", "--seed", "1", "--save", folder);
const saves = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
const games = saves.map(({ moves }) => moves.join(""));
rmSync(folder, { recursive: true });

// With a clock, the computer does not hold its move back for the player to follow.
const PERFECT = "red=perfect&clock=60";
const answered = ["#banner", "Your turn|You lose|Draw"];
async function moves() {
  const found = [];
  for (const game of games) {
    for (const ply of [9, 11, 13, 15].filter((ply) => ply + 1 < game.length)) {
      await time(`#game&pos=${game.slice(0, ply)}&${PERFECT}`, ...answered);
      found.push(await page.evaluate((it) => window.timeReply(...it), [game[ply], ply + 2]));
    }
  }
  return quantile(found, 0.99);
}
report("perfect's reply to a tap, 99 in 100, slowed, ms", await slowed(browser, moves));
const reviews = async () =>
  quantile(
    await times(
      games.map((game) => `#review&pos=${game}`),
      "#parts",
      "Accuracy",
    ),
    0.5,
  );
report("A review, median, slowed, ms", await slowed(browser, reviews));

// Play cannot reach these, so they are not in the book.
const hard = ["...x.../...o...", "..x..../..o...."].map((rows) => `${"......./".repeat(4)}${rows}`);
const started = performance.now();
for (const board of hard) c4("best", "--threads", "1", "--hash", "8", board);
const native = performance.now() - started;
const inPage = await times(
  hard.map((board) => `#game&pos=${board}&red=perfect`),
  ...answered,
);
report(
  "The solver against the native one",
  (native / inPage.reduce((sum, it) => sum + it)).toFixed(2),
);

await page.context().close();
const fresh = await (await browser.newContext(PHONE)).newPage();
await fresh.addInitScript(instrument);
await fresh.goto(line.link);
await fresh.waitForFunction(() => window.playableAt);
for (const screen of [
  [`#game&pos=${games[0].slice(0, 14)}&red=perfect`, ...answered],
  [`#review&pos=${games[0]}`, "#parts", "Accuracy"],
  ["#puzzle", "#banner", "to play"],
  ["#game&pos=9x9+connect+4:55&red=perfect", ...answered],
]) {
  await fresh.evaluate((it) => window.timeUntil(...it), screen);
}
const memory = (await renderers(browser)).map(
  (id) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss:\s+(\d+)/)[1] / 1024,
);
report(
  "A tab's process after a game, a review, a puzzle and 9×9, MB",
  Math.round(Math.max(...memory)),
);

const games10000 = Array.from({ length: 10_000 }, (_, index) => ({
  ...saves[index % saves.length],
  seats: { red: "human", yellow: "hard" },
  saved: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
  tag: 16 * index,
  counts: true,
}));
const buffer = Buffer.from(JSON.stringify({ version: 1, games: games10000, progress: {} }));
await fresh.evaluate(() => location.assign("#history"));
await fresh.setInputFiles("input[type=file]", { name: "c4.json", mimeType: "", buffer });
await fresh.getByText("Imported").first().waitFor();
const progress = () =>
  fresh.evaluate(() => window.timeUntil("#progress", "#parts", "Accuracy \\d"));
await progress();
await fresh.goto("about:blank");
await fresh.goto(line.link);
const start = await (await fresh.waitForFunction(() => window.playableAt)).jsonValue();
report("With 10,000 games, a later visit, ms", Math.round(start));
report("And the progress page, ms", Math.round(await progress()));

await browser.close();
server.kill();
