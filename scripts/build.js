// Builds everything into dist/: the C++ to WebAssembly, then the bundles that carry it inline.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, version } from "./packages.js";
import { root, runPackage } from "./shell.js";
import { cmakeBuild } from "./toolchain.js";

ensurePackages();
const esbuild = await import("esbuild");
const wasm = cmakeBuild("wasm", ["-DCMAKE_BUILD_TYPE=Release"]);
const dist = join(root, "dist");

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  target: "es2022",
  charset: "ascii", // A host page in any encoding reads it right.
  alias: { "built/glue": join(wasm, "core.mjs"), "built/binary": join(wasm, "core.wasm") },
  loader: { ".wasm": "binary", ".css": "text", ".txt": "text" },
  // The glue is handed its binary, so it never needs to know where it lives.
  define: { "import.meta.url": '""', VERSION: JSON.stringify(version) },
  logLevel: "warning",
};

/** @type {import("esbuild").BuildOptions} */
const classic = { ...common, format: "iife", minify: true };

const worker = await esbuild.build({ ...classic, entryPoints: ["web/worker/entry.ts"], write: false });
const withWorker = { ...common.define, WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) };

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
await Promise.all([
  esbuild.build({ ...common, format: "esm", entryPoints: ["web/engine/index.ts"], outfile: "dist/index.js" }),
  // CommonJS starts sooner than a module does.
  esbuild.build({ ...common, platform: "node", entryPoints: ["web/cli/main.ts"], outfile: "dist/cli.cjs" }),
  esbuild.build({
    ...classic,
    define: withWorker,
    entryPoints: { fewest: "web/elements/script.ts", app: "web/app/script.ts" },
    outdir: "dist",
  }),
]);
copyFileSync(join(wasm, "core.wasm"), join(dist, "core.wasm"));
writeFileSync(
  join(dist, "index.html"),
  readFileSync(join(root, "index.html"), "utf8").replaceAll("dist/", ""),
);
runPackage("tsc", ["-p", "tsconfig.types.json"]);
