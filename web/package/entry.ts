// The worker behind `loadWorker`. It runs the `Async` methods, which hear of an abort between their slices.
import { createEngine, type Fewest } from "./engine.js";
import type { FromWorker, ToWorker } from "./protocol.js";

type Method = (...args: unknown[]) => Promise<unknown>;

const send = (message: FromWorker) => self.postMessage(message);
const running = new Map<number, AbortController>();

async function obey(engine: Fewest, message: ToWorker): Promise<void> {
  if ("abort" in message) return running.get(message.abort)?.abort();
  const { id, method, args } = message;
  const controller = new AbortController();
  const onProgress = message.progress ? (progress: unknown) => send({ id, progress }) : undefined;
  const pulse = setInterval(() => send({}), 1000);
  running.set(id, controller);
  try {
    const run = engine[method as keyof Fewest] as Method;
    send({ id, result: await run(...args, { signal: controller.signal, onProgress }) });
  } catch (error) {
    if (error !== controller.signal.reason) send({ failure: String(error) });
  } finally {
    clearInterval(pulse);
    running.delete(id);
  }
}

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const starting = createEngine(module);
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => obey(await starting, data);
  starting.then(
    (engine) => {
      const methods = Object.entries(engine).filter(([name]) => name.endsWith("Async"));
      send({ methods: Object.fromEntries(methods.map(([name, { length }]) => [name, length - 1])) });
    },
    (error) => send({ failure: String(error) }),
  );
};
