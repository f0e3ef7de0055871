// Builds, then serves dist/ on this machine only. PORT picks the port; otherwise the first free from 8000.
import { join } from "node:path";
import { root } from "./shell.js";

await import("./build.js");
const esbuild = await import("esbuild");
const server = await esbuild.context({});
const chosen = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await server.serve({ servedir: join(root, "dist"), host: "127.0.0.1", ...chosen });
console.log(`Fewest is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
