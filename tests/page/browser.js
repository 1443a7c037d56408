// Headless Chromium, and a visitor who uses the page by what it shows and what it is labelled.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { launch } from "./chromium.js";
import { PATIENCE_MS } from "./programs.js";

export const DESKTOP = { viewport: { width: 1100, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

/** The page takes two taps in one place for a double tap, unless they are this far apart. */
const TAP_MS = 450;

const browser = await launch();
after(() => browser.close());

/**
 * Opens `link` in a browser that has never been there. The test fails if the page throws, breaks
 * its security policy or asks any host but its own and its `server` for anything.
 */
export async function visit(t, link, { script, server = link, ...options } = DESKTOP) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (script) await context.route("**/worker.js", (route) => prepend(script, route));
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const [origin, ...known] = [request.url(), link, server].map((url) => new URL(url).origin);
    if (!known.includes(origin)) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return Visitor.open(context, link);
}

/** Has the worker run `script` first. */
async function prepend(script, route) {
  const response = await route.fetch();
  await route.fulfill({ response, body: `${script};\n${await response.text()}` });
}

class Visitor {
  #lastTap = { x: 0, y: 0, at: 0 };

  static async open(context, link) {
    const visitor = new Visitor();
    visitor.page = await context.newPage();
    await visitor.page.goto(link);
    return visitor;
  }

  /** Another tab of the same browser. */
  openTab(link) {
    return Visitor.open(this.page.context(), link);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  column(number) {
    return this.page.getByRole("button", { name: `Column ${number},` });
  }

  /** Clicks `target`, or taps it, slowly enough not to make a double tap. */
  async #pointAt(target, how) {
    // It has none if a frame replaces it while it is measured.
    let box = null;
    while (!box) box = await target.waitFor().then(() => target.boundingBox());
    const { x, y, width, height } = box;
    const tap = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(tap.x - this.#lastTap.x, tap.y - this.#lastTap.y) < 40) {
      await sleep(this.#lastTap.at + TAP_MS - Date.now());
    }
    await target[how]();
    this.#lastTap = { ...tap, at: Date.now() };
  }

  /** Presses the button of the screen whose name begins with `name`. */
  presses(name) {
    const screen = this.page.getByRole("main");
    return this.#pointAt(screen.getByRole("button", { name: new RegExp(`^${name}\\b`) }), "click");
  }

  /** Presses a button of the dialog that is open. */
  answer(name) {
    return this.#pointAt(this.page.getByRole("dialog").getByRole("button", { name }), "click");
  }

  taps(cell) {
    return this.#pointAt(this.page.getByRole("cell", { name: cell }), "tap");
  }

  /** Waits until `text` is anywhere in sight. */
  reads(text) {
    return this.page
      .getByText(text)
      .and(this.page.locator(":not(#announcements *)"))
      .first()
      .waitFor();
  }

  /** Follows a link within the site. */
  goesTo(fragment) {
    return this.page.evaluate((hash) => location.assign(hash), fragment);
  }

  /** Waits until the banner says `text`. */
  sees(text) {
    return this.page.getByRole("region", { name: "Status" }).getByText(text).waitFor();
  }

  /** Waits until a screen reader has been told `text`. */
  hears(text) {
    return this.page.getByRole("log").getByText(text).last().waitFor({ state: "attached" });
  }

  /** Waits until a cell has this label, such as `Column 4, row 1: red`. */
  findsCell(name) {
    return this.page.getByRole("cell", { name }).waitFor();
  }

  /** Waits for the turn, and drops a disc with the mouse. */
  async plays(number) {
    await this.page.locator("#board[data-aim]").waitFor();
    const before = await this.column(number).getAttribute("aria-label");
    await this.#pointAt(this.column(number), "click");
    await this.button(before).waitFor({ state: "detached" });
  }

  /** Copies the link or the text of the dialog Share, and gives what is then on the clipboard. */
  async copies(label = "As text") {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.presses("Share");
    await this.page.locator(".copyable", { hasText: label }).getByRole("button").press("Enter");
    await this.answer("Done");
    await this.page.getByRole("dialog").waitFor({ state: "hidden" });
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The wins that the two cards show, red's first. */
  async tally() {
    return (await this.page.locator(".player b").allTextContents()).map(Number);
  }

  /** What axe finds wrong with the page as it is now. */
  async violations() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }
}
