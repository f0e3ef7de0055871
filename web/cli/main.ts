#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createApi } from "../engine/api.js";
import { instantiate } from "../engine/core.js";
import { readArguments } from "./arguments.js";
import { auditCommand } from "./audit.js";
import { compareCommand } from "./compare.js";
import { casesCommand } from "./contests/cases.js";
import { gradeCommand } from "./contests/grade.js";
import { judgeCommand } from "./contests/judge.js";
import { stressCommand } from "./contests/stress.js";
import { drawCommand } from "./draw.js";
import { BadInput, EXIT } from "./failure.js";
import { help } from "./help.js";
import { REQUEST_COMMANDS, requestCommand } from "./requests.js";
import { scrambleCommand } from "./scramble.js";
import { complain, print } from "./streams.js";
import { sourcesOfFields, unusedArguments } from "./usage.js";
import { say, speakTo } from "./words/locale.js";
import { worksheetCommand } from "./worksheet.js";

async function main(): Promise<number> {
  const args = readArguments(process.argv.slice(2));
  const [command, ...words] = args.words;
  const forProgram = command === "judge" || args.flags.json || args.flags.jsonl;
  speakTo(forProgram ? "program" : "person", sourcesOfFields(args));
  if (args.flags.version || args.flags.help || !command || command === "help") {
    print(args.flags.version ? `${VERSION}\n` : help());
    return EXIT.answered;
  }
  for (const warning of unusedArguments(args)) complain(warning);
  const compiled = new WebAssembly.Module(readFileSync(join(__dirname, "core.wasm")));
  const core = await instantiate(compiled);
  const fewest = createApi(core);
  const asking = REQUEST_COMMANDS.find((name) => name === command);
  if (asking) return requestCommand(compiled, core, fewest, asking, words, args);
  if (command === "scramble") return scrambleCommand(fewest, words, args);
  if (command === "audit") return auditCommand(core, words, args);
  if (command === "compare") return compareCommand(fewest, words, args);
  if (command === "draw") return drawCommand(core, words, args);
  if (command === "worksheet") return worksheetCommand(core, words, args);
  if (command === "cases") return casesCommand(core, words, args);
  if (command === "grade") return gradeCommand(fewest, words, args);
  if (command === "stress") return stressCommand(core, fewest, words, args);
  if (command === "judge") return judgeCommand(core, args.flags.file ? [...words, args.flags.file] : words);
  throw new BadInput(say.noCommand(command));
}

// Exiting outright spares the wait for the optimising compiler's background work.
main().then(process.exit, (error) => {
  if (!(error instanceof BadInput)) throw error;
  complain(error.message);
  process.exit(EXIT.badInput);
});
