// Text, deflated and spelled in the letters that a link can hold.

export async function deflate(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws as soon as the text outgrows `longest`, as a few kilobytes can inflate to gigabytes. */
export async function inflate(packed: string, longest: number): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  // A whole chunk is inflated before anything can be read, so the chunks are small.
  let fed = 0;
  const source = new ReadableStream({
    pull(controller) {
      if (fed >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(fed, fed + 1024));
      fed += 1024;
    },
  });
  const reader = source
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    text += read.value;
    if (text.length <= longest) continue;
    await reader.cancel();
    throw new RangeError("The text is too long.");
  }
  return text;
}
