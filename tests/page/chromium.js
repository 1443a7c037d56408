// Starting headless Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));

export function launch() {
  return chromium.launch({
    executablePath: process.env.C4_BROWSER ?? onPath.find(existsSync),
    // Whatever the browser would like to ask for, it can reach only loopback.
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}
