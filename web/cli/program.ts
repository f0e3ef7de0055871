import type { ChildProcess } from "node:child_process";
import { BadInput } from "./failure.js";
import { say } from "./words/locale.js";

const MOST_OUTPUT_BYTES = 15e6;
const MOST_ERROR_CHARACTERS = 2000;

/** Output that a program wrote is in its pipes when it exits. They close only if no child holds them open. */
const LONGEST_DRAIN_MILLISECONDS = 200;

const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Windows has no process groups. */
const GROUPS = process.platform !== "win32";

export interface Fault {
  kind: "wrong answer" | "wrong spacing" | "crash" | "time-out" | "endless output";
  /** In words that follow “Failed: ”. */
  detail: string;
}

export interface ProgramRun {
  output: string;
  /** Why the output is not to be judged. */
  fault?: Fault;
  /** The end of its standard error, with nothing that could drive a terminal. */
  errors: string;
}

function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}

/** Runs someone's program on an input. However it ends, nothing that it started is left running. */
export async function runProgram(
  [program = "", ...args]: string[],
  input: string,
  seconds: number,
  mostOutputBytes = MOST_OUTPUT_BYTES,
): Promise<ProgramRun> {
  // Loaded here, as it would add milliseconds to every other command.
  const { spawn } = await import("node:child_process");
  const child = spawn(program, args, { detached: GROUPS });
  const chunks: Buffer[] = [];
  let bytes = 0;
  let errors = "";
  let fault: Fault | undefined;
  const stop = (why: Fault) => {
    fault ??= why;
    killGroup(child);
  };
  // In a group of its own, it would not hear Ctrl+C.
  const passOn = (signal: NodeJS.Signals) => {
    killGroup(child);
    process.kill(process.pid, signal);
  };
  for (const signal of STOPPING_SIGNALS) process.once(signal, passOn);
  let timer = setTimeout(stop, Math.min(seconds * 1000, 2 ** 31 - 1), {
    kind: "time-out",
    detail: say.timedOut(seconds),
  });
  try {
    await new Promise((resolve, reject) => {
      child.on("error", reject).on("close", resolve);
      child.on("exit", (status, signal) => {
        const detail = signal ? say.crashed(signal) : say.exited(status);
        if (status !== 0) fault ??= { kind: "crash", detail };
        clearTimeout(timer);
        timer = setTimeout(() => setImmediate(resolve), LONGEST_DRAIN_MILLISECONDS);
        killGroup(child);
      });
      child.stdout.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > mostOutputBytes) stop({ kind: "endless output", detail: say.printedTooMuch });
        else chunks.push(chunk);
      });
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        errors = (errors + text).slice(-MOST_ERROR_CHARACTERS);
      });
      child.stdin.on("error", () => {}).end(input); // It need not read its input to the end.
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: say.noProgram, EACCES: say.notRunnable }[code ?? ""];
    throw new BadInput(say.cannotRun(program, cause ?? code));
  } finally {
    clearTimeout(timer);
    for (const signal of STOPPING_SIGNALS) process.off(signal, passOn);
    for (const pipe of child.stdio) pipe?.destroy();
  }
  const output = Buffer.concat(chunks).toString();
  return {
    output,
    fault,
    errors: errors
      .replace(/\r\n/g, "\n")
      .replace(/[^\P{Cc}\n\t]/gu, "\ufffd")
      .trim(),
  };
}
