// As much of the WebDriver protocol as the smoke test needs. Playwright drives only a WebKit of its own making.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

/** The first answer of `attempt` that does not throw. */
export async function eventually(attempt) {
  for (const end = Date.now() + 30_000; ; await setTimeout(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  driver.unref();
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => call("GET", "status"));
  const { sessionId, capabilities } = await call("POST", "session", { capabilities: {} });
  const post = (path, body) => call("POST", `session/${sessionId}/${path}`, body);
  const key = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    version: capabilities.browserVersion,
    async open(url) {
      // An address that differs only in its hash would not load again.
      await post("url", { url: "about:blank" });
      await post("url", { url });
    },
    enterFrame: () => post("frame", { id: 0 }),
    evaluate: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    press: (...keys) =>
      post("actions", { actions: [{ type: "key", id: "keys", actions: keys.flatMap(key) }] }),
    screenshot: async () => Buffer.from(await call("GET", `session/${sessionId}/screenshot`), "base64"),
    close: () => call("DELETE", `session/${sessionId}`),
  };
}
