import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Answer, Batch, Estimator, Fault } from "../../engine/estimates.js";
import { type FrameNews, SCRIPT_HASH, workerFrame } from "./frame.js";
import type { OwnWords } from "./messages.js";
import { type Program, programOf } from "./program.js";
import type { Failure, Reply } from "./runner.js";

const LONGEST_CODE = 100_000;
const LONGEST_ERROR = 300;

/** How long one call may take. It is counted in ticks and not by the clock, which runs on while a laptop sleeps. */
const PATIENCE_SECONDS = 4;

interface SandboxOptions {
  /** Where its hidden frame goes. */
  parent: HTMLElement;
  /** Those of the function's argument. */
  fields: string[];
  words: OwnWords["errors"];
  /** Told when the code had to be stopped. */
  stalled(): void;
}

const plain = (text: unknown) => (typeof text === "string" ? text.slice(0, LONGEST_ERROR) : "");

/** Runs a student's code, from the first batch on. It shares its worker with that code, so no reply is trusted. */
export class Sandbox {
  /** The student's line on which the last error was. */
  line?: number;
  readonly #code: string;
  readonly #options: SandboxOptions;
  readonly #work = new MessageChannel();
  readonly #news = new MessageChannel();
  #program?: Program;
  #frame?: HTMLIFrameElement;
  #running: "nothing" | "frame" | "worker" = "nothing";
  /** `beats` is how many more signs of life the batch can account for. */
  #waiting?: { count: number; beats: number; answer(answer: Answer): void };
  #turn: Promise<unknown> = Promise.resolve();
  #failure?: Diagnostic;
  #silentSeconds = 0;
  #ticker?: ReturnType<typeof setInterval>;

  constructor(code: string, options: SandboxOptions) {
    this.#code = code.replace(/\r\n?/g, "\n");
    this.#options = options;
  }

  get guess(): string | undefined {
    return this.#program?.guess;
  }

  get ended(): boolean {
    return !!this.#failure;
  }

  /** A race's lanes take turns. */
  readonly estimate: Estimator = (batch) => {
    const answer = this.#turn.then(() => this.#send(batch));
    this.#turn = answer;
    return answer;
  };

  close(): void {
    this.#fail(this.#options.words.closed);
  }

  #send(batch: Batch): Answer | Promise<Answer> {
    if (!this.#frame && !this.#failure) this.#start();
    if (this.#failure) return this.#failure;
    return new Promise((answer) => {
      this.#waiting = { count: batch.count, beats: batch.count + 1, answer };
      this.#silentSeconds = 0;
      this.#work.port1.postMessage(batch);
    });
  }

  #start(): void {
    const { parent, fields, words } = this.#options;
    if (this.#code.length > LONGEST_CODE) return void this.#fail(words.tooLong(LONGEST_CODE));
    this.#program = programOf(this.#code, fields);
    if (!this.#program.bare.trim()) return void this.#fail(words.empty);
    const source = `function load(module, exports) {${this.#program.source}\n}\n${RUNNER_SOURCE}`;
    this.#news.port1.onmessage = ({ data }) => this.#hear(data);
    this.#work.port1.onmessage = ({ data }) => this.#receive(data);
    this.#ticker = setInterval(() => this.#tick(), 1000);
    try {
      this.#frame = parent.appendChild(workerFrame(source, [this.#news.port2, this.#work.port2]));
    } catch {
      this.#fail(words.trustedTypes);
    }
  }

  #tick(): void {
    const { words, stalled } = this.#options;
    if (!this.#waiting || ++this.#silentSeconds <= PATIENCE_SECONDS) return;
    if (this.#running === "nothing") return void this.#fail(words.scriptForbidden(SCRIPT_HASH));
    stalled();
    this.#fail(words.endless(PATIENCE_SECONDS));
  }

  #hear(news: FrameNews): void {
    const { words } = this.#options;
    if (this.#running === "worker") return;
    this.#running = "frame";
    this.#silentSeconds = 0;
    if (news === 0) return;
    const [message, line = 0] = news;
    if (!message) return void this.#fail(words.workerForbidden);
    const { unmatched } = this.#program as Program;
    // The browser misses a bracket only where the script around the code ends.
    if (unmatched !== undefined && line >= this.#lineAt(this.#code.trimEnd().length))
      return void this.#fail(
        this.#placed(words.unmatched(this.#code.charAt(unmatched)), this.#lineAt(unmatched)),
      );
    const advice = /^\s*def \w+\(/m.test(this.#code) ? words.notJavaScript : "";
    const last = this.#lineAt(this.#code.length);
    this.#fail(this.#placed(plain(message).replace(/^Uncaught /, ""), Math.min(line, last)) + advice);
  }

  #receive(reply: Reply | null): void {
    const { words } = this.#options;
    const waiting = this.#waiting;
    this.#running = "worker";
    this.#silentSeconds = 0;
    if (!waiting || !reply) return void this.#fail(words.garbled);
    if (reply === "alive") return void (waiting.beats-- > 0 || this.#fail(words.garbled));
    if (reply instanceof Float64Array && reply.length === waiting.count)
      return void this.#answer(reply.slice());
    const { kind, index = -1, text: cause, stack } = reply as Failure;
    const text = this.#placed(plain(cause), this.#lineIn(stack));
    if (kind === "unloaded") this.#fail(text);
    else if (kind === "no-function") this.#fail(words.noFunction);
    else if (kind === "parameters") this.#fail(words.parameters(this.#options.fields.join(", ")));
    else if (Number.isInteger(index) && index >= 0 && index < waiting.count)
      this.#answer({ index, kind: kind === "threw" ? kind : "returned", text } satisfies Fault);
    else this.#fail(words.garbled);
  }

  #lineAt(offset: number): number {
    return this.#code.slice(0, offset).split("\n").length;
  }

  /** The innermost call that is in the student's code. */
  #lineIn(stack: unknown): number | undefined {
    const calls = typeof stack === "string" ? stack.slice(0, 10_000).matchAll(/blob:[^\s:]*:(\d+):\d+/g) : [];
    const last = this.#lineAt(this.#code.length);
    return [...calls].map(([, line]) => Number(line)).find((line) => line <= last);
  }

  #placed(text: string, line?: number): string {
    this.line = line || undefined;
    return line ? this.#options.words.onLine(text, line) : text;
  }

  #answer(answer: Answer): void {
    this.#waiting?.answer(answer);
    this.#waiting = undefined;
  }

  /** Taking the frame away ends its worker, even in a loop. */
  #fail(cause: string): void {
    this.#failure ??= { code: "code-failed", values: { cause } };
    clearInterval(this.#ticker);
    this.#frame?.remove();
    for (const { port1 } of [this.#work, this.#news]) {
      port1.onmessage = null;
      port1.close();
    }
    this.#answer(this.#failure);
  }
}
