// Headless Chromium, and a visitor who uses the page by what it shows and what it is labelled.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./programs.js";

export const DESKTOP = { viewport: { width: 1100, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.C4_BROWSER ?? onPath.find(existsSync),
  // Whatever the browser would like to ask for, it can reach only loopback.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(() => browser.close());

/**
 * Opens `link` in a browser that has never been there. The test fails if the page throws, breaks
 * its security policy or asks another host for anything.
 */
export async function visit(t, link, options = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).host !== new URL(link).host) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return Visitor.open(context, link);
}

class Visitor {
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

  /** Presses a button of the dialog that is open. */
  answer(name) {
    return this.page.getByRole("dialog").getByRole("button", { name }).click();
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
    await this.sees("Your turn");
    const before = await this.column(number).getAttribute("aria-label");
    await this.column(number).click();
    await this.button(before).waitFor({ state: "detached" });
  }

  /** Copies the moves, and gives what is then on the clipboard. */
  async copiesMoves() {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button("Copy moves").click();
    await this.answer("Done");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The wins that the two cards show, this player's first. */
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
