// Builds everything into dist/: the C++ to WebAssembly, then the bundles that carry it inline.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateBinary } from "./deflate.js";
import { checkPrerequisites } from "./emscripten.js";
import { MANIFEST } from "./manifest.js";
import { ensurePackages, version } from "./packages.js";
import { root, runPackage } from "./shell.js";
import { cmakeBuild } from "./toolchain.js";

checkPrerequisites();
ensurePackages();
const esbuild = await import("esbuild");
const wasm = cmakeBuild("wasm", ["-DCMAKE_BUILD_TYPE=Release"]);
const dist = join(root, "dist");

/** The oldest browsers that Fewest runs in: docs/browsers.md. */
const STYLE_TARGET = ["chrome105", "firefox119", "safari16.4"];
/** Older ones still can parse the scripts, and so be told that they are too old. */
const SCRIPT_TARGET = ["es2022", "chrome85", "firefox90", "safari15"];

/**
 * What `built/…` stands for, for one of the binaries.
 * @param {"core" | "course" | "embed"} name
 */
async function aliasesFor(name) {
  const binary = join(wasm, `${name}.wasm`);
  const deflated = join(wasm, `${name}.deflated`);
  await deflateBinary(binary, deflated);
  return { "built/glue": join(wasm, `${name}.mjs`), "built/binary": binary, "built/deflated": deflated };
}

const embedAliases = await aliasesFor("embed");

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path, "utf8"), {
        loader: "css",
        minify: true,
        target: STYLE_TARGET,
      });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  target: SCRIPT_TARGET,
  supported: { "optional-chain": true }, // They all parse it, and lowering it costs 3 KB.
  charset: "ascii", // A host page in any encoding reads it right.
  alias: await aliasesFor("core"),
  loader: { ".wasm": "binary", ".deflated": "base64" },
  plugins: [stylesAsText],
  // The glue is handed its binary, so it never needs to know where it lives.
  define: { "import.meta.url": '""', VERSION: JSON.stringify(version), WITH_TOOLS: "true" },
  logLevel: "warning",
};

/** @type {import("esbuild").BuildOptions} */
const classic = { ...common, format: "iife", minify: true };

/**
 * A worker's source, as a string literal.
 * @param {Record<string, string>} alias
 */
async function workerSource(alias, define = common.define, entry = "web/worker/entry.ts") {
  const { outputFiles } = await esbuild.build({
    ...classic,
    alias,
    define,
    entryPoints: [entry],
    write: false,
  });
  return JSON.stringify(outputFiles[0]?.text);
}

Object.assign(common.define ?? {}, {
  RUNNER_SOURCE: await workerSource({}, common.define, "web/course/own/runner.ts"),
  ENGINE_SOURCE: await workerSource(common.alias ?? {}, common.define, "web/package/entry.ts"),
  SCORM_SOURCE: await workerSource({}, common.define, "web/exports/scorm/runtime.ts"),
});

// A module goes on to other people's compilers, so its worker is whole.
/** @param {import("esbuild").BuildOptions} options */
async function asModule(options) {
  const define = { ...common.define, WORKER_SOURCE: await workerSource(options.alias ?? {}) };
  return esbuild.build({ ...common, ...options, format: "esm", define });
}

// A script runs as it is written, so it carries the glue once, and gives its worker the text of its own copy.
const lentGlue = join(wasm, "lent-glue.js");
writeFileSync(lentGlue, "export default self.createCore;");

/** @param {Record<string, string>} [define] */
async function scriptWith(define) {
  const lender = join(wasm, `worker-source-${define?.WITH_TOOLS}.js`);
  const worker = await workerSource({ "built/glue": lentGlue }, define);
  writeFileSync(
    lender,
    `import createCore from "built/glue";
     export const WORKER_SOURCE = "self.createCore=" + createCore + ";" + ${worker};`,
  );
  return { ...classic, define, inject: [lender] };
}

const script = await scriptWith(common.define);
const withoutTools = { ...common.define, WITH_TOOLS: "false" };
const elements = { alias: embedAliases, entryPoints: ["web/elements/script.ts"] };
const course = { alias: await aliasesFor("course"), entryPoints: ["web/course/script.ts"] };

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
await Promise.all([
  asModule({ alias: common.alias, entryPoints: ["web/index.ts"], outfile: "dist/index.js" }),
  // CommonJS starts sooner than a module does.
  esbuild.build({
    ...common,
    platform: "node",
    minify: true,
    entryPoints: {
      cli: "web/cli/main.ts",
      chinese: "web/cli/words/chinese/index.ts",
      helper: "web/cli/batches/helper.ts",
      figures: "web/figures/api.ts",
      worksheet: "web/cli/worksheet-tools.ts",
    },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
  }),
  asModule({ ...elements, outfile: "dist/elements.js" }),
  asModule({ ...course, outfile: "dist/course.js" }),
  esbuild.build({ ...script, ...course, outfile: "dist/fewest-course.js" }),
  esbuild.build({ ...(await scriptWith(withoutTools)), ...elements, outfile: "dist/fewest.js" }),
  esbuild.build({
    ...script,
    entryPoints: ["web/app/script.ts"],
    outfile: "dist/app.js",
    banner: { js: "(function FEWEST_SCRIPT() {" },
    footer: { js: "})();" },
  }),
]);
// Vite's minifier takes 2% more off the scripts that other sites load.
const { minifySync } = await import("vite");
for (const path of ["fewest.js", "fewest-course.js"].map((name) => join(dist, name))) {
  const options = {
    compress: { target: SCRIPT_TARGET },
    codegen: { removeWhitespace: true, asciiOnly: true },
  };
  writeFileSync(path, minifySync(path, readFileSync(path, "utf8"), options).code);
}
copyFileSync(join(wasm, "core.wasm"), join(dist, "core.wasm"));
for (const page of ["index.html", "embed.html", "embed-course.html"]) {
  writeFileSync(join(dist, page), readFileSync(join(root, page), "utf8").replaceAll("dist/", ""));
}
writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(MANIFEST, null, 2));
// `fewest/react` and `fewest/vue` have only types, but may be imported like any module.
writeFileSync(join(dist, "types-only.js"), "export {};\n");
runPackage("tsc", ["-p", "tsconfig.types.json"]);
