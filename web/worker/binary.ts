import deflated from "built/deflated";

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** The engine's WebAssembly, which the script carries inside it. */
export function inlineBinary(): Promise<ArrayBuffer> {
  const inflated = new Response(bytesOf(deflated)).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}
