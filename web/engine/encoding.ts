/** A decoder for text that begins like UTF-16, as PowerShell writes it: with a mark, or with a zero byte. */
export function utf16Decoder([first, second]: Uint8Array): TextDecoder | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le");
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be");
  return undefined;
}
