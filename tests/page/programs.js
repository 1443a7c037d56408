// The real `c4`, as a server and as a player in the terminal.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

export const C4 = process.env.C4_PROGRAM ?? join(import.meta.dirname, "../../target/debug/c4");

/** The program behind `cargo xtask site`. */
export const SITE_WRITER = join(C4, "../examples/site");

/** How long a test waits for anything. It is there to end a hang, not to measure speed. */
export const PATIENCE_MS = 60_000;

/** A folder that is deleted when the test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "c4-page-"));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** Starts `c4` in a home of its own, until the test ends. */
export function c4(t, args, variables = {}) {
  t.after(() => child.kill());
  const child = spawn(C4, args, { env: { ...process.env, C4_HOME: scratch(t), ...variables } });
  const output = new PassThrough();
  for (const stream of [child.stdout, child.stderr]) stream.pipe(output, { end: false });
  child.on("close", () => output.end());
  const lines = createInterface(output)[Symbol.asyncIterator]();
  return {
    send: (line) => child.stdin.write(`${line}\n`),
    kill: () => child.kill() && once(child, "close"),
    /** The next line that has `text` in it. */
    async expect(text) {
      const passed = [];
      const timer = setTimeout(() => child.kill(), PATIENCE_MS).unref();
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        passed.push(line.value);
        if (!line.value.includes(text)) continue;
        clearTimeout(timer);
        return line.value;
      }
      throw new Error(`c4 never said "${text}", only:\n${passed.join("\n")}`);
    },
  };
}

/** The link that `program` shows. */
export async function linkOf(program) {
  return (await program.expect("http://127.0.0.1:")).match(/http:\S+/)[0];
}

/** Starts a server, and gives the link to its front page. */
export function serve(t, ...flags) {
  return linkOf(c4(t, ["serve", "--port", "0", ...flags]));
}

/** A player in the terminal, seated at `link`. */
export async function terminal(t, link, flags = [], variables = {}) {
  const player = c4(t, ["--plain", "--join", link, ...flags], variables);
  await player.expect("Red: ");
  return player;
}
