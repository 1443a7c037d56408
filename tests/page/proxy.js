// A proxy on loopback that speaks TLS, strips a path prefix, keeps an access log and can be cut.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { scratch } from "./programs.js";

const PREFIX = "/games/c4";

/** What docs/online.md adds to `openssl req -x509`. */
const AS_A_SERVER = ["basicConstraints=CA:FALSE", "subjectAltName=IP:127.0.0.1"];

function makeCertificate(folder, extensions) {
  const plain = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=c4";
  const added = extensions.flatMap((extension) => ["-addext", extension]);
  execFileSync("openssl", [...plain.split(" "), ...added], { cwd: folder, stdio: "pipe" });
  const read = (name) => readFileSync(join(folder, name));
  return { key: read("key.pem"), cert: read("cert.pem") };
}

/** Stands in front of the server at `link`, until the test ends. */
export async function proxyTo(t, link, extensions = AS_A_SERVER) {
  const folder = scratch(t);
  const clients = new Set();
  const log = [];
  let isCut = false;

  // The server takes one request on a connection, so only its first line needs rewriting.
  const server = createServer(makeCertificate(folder, extensions), (client) => {
    clients.add(client);
    client.on("error", () => client.destroy());
    client.once("data", (data) => {
      const request = data.toString("latin1");
      log.push(request.split(" ")[1]);
      if (isCut || !request.startsWith(`GET ${PREFIX}/`)) return client.destroy();
      const upstream = connect(new URL(link).port, "127.0.0.1");
      upstream.on("error", () => client.destroy());
      client.on("close", () => upstream.destroy());
      upstream.write(request.replace(PREFIX, ""), "latin1");
      client.pipe(upstream).pipe(client);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function cut() {
    isCut = true;
    for (const client of clients) client.destroy();
  }
  t.after(() => {
    cut();
    server.close();
  });
  return {
    link: `https://127.0.0.1:${server.address().port}${PREFIX}/`,
    /** The variables with which `c4` trusts it. */
    trust: { SSL_CERT_FILE: join(folder, "cert.pem") },
    log,
    cut,
    /** The connections that are open stay so, but carry nothing more. */
    stall() {
      for (const client of clients) client.unpipe().cork();
    },
    mend() {
      isCut = false;
    },
  };
}
