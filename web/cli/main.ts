#!/usr/bin/env node
import binary from "built/binary";
import { createApi } from "../engine/api.js";
import { instantiate } from "../engine/core.js";
import { readArguments } from "./arguments.js";
import { BadInput, complain, EXIT } from "./failure.js";
import { HELP } from "./help.js";
import { judgeCommand } from "./judge.js";
import { solveCommand } from "./solve.js";
import { print } from "./streams.js";

async function main(): Promise<number> {
  const args = readArguments(process.argv.slice(2));
  const [command, ...words] = args.words;
  if (args.flags.version || args.flags.help || !command || command === "help") {
    await print(args.flags.version ? `${VERSION}\n` : HELP);
    return EXIT.answered;
  }
  const core = await instantiate(binary);
  if (command === "solve") return solveCommand(createApi(core), words, args);
  if (command === "judge") return judgeCommand(core, args.flags.file ? [...words, args.flags.file] : words);
  throw new BadInput(`there is no command “${command}”; see fewest --help`);
}

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  process.exitCode = await main();
} catch (error) {
  if (!(error instanceof BadInput)) throw error;
  complain(error.message);
  process.exitCode = EXIT.badInput;
}
