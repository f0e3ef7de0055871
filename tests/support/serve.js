import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** Serves a folder on loopback, and `pages`: paths mapped to [html, content security policy]. */
export async function serve(folder, pages = {}) {
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const file = join(folder, pathname === "/" ? "index.html" : pathname);
    const [body, policy] = pages[pathname] ?? [existsSync(file) ? readFileSync(file) : ""];
    if (policy) response.setHeader("content-security-policy", policy);
    response.setHeader("content-type", extname(file) === ".js" ? "text/javascript" : "text/html");
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}
