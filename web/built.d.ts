// What scripts/build.js supplies to the bundles.

declare module "built/glue" {
  export default function createCore(options: {
    locateFile(): string;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<unknown>;
}

declare module "built/binary" {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

/** The same in base64, deflated first because a server's gzip does little for base64. */
declare module "built/deflated" {
  const deflated: string;
  export default deflated;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare const VERSION: string;
/**
 * False in fewest.js, which so drops the sentences of what its binary cannot do. It is typed as true, since no code
 * that runs there asks for them.
 */
declare const WITH_TOOLS: true;
declare const WORKER_SOURCE: string;
/** web/package/entry.ts, as a script. */
declare const ENGINE_SOURCE: string;
/** web/course/own/runner.ts, as a script. */
declare const RUNNER_SOURCE: string;
/** web/exports/scorm/runtime.ts, as a script. */
declare const SCORM_SOURCE: string;
/** The function that the page's whole script is wrapped in. */
declare const FEWEST_SCRIPT: () => void;
