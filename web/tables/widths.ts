// Lining text up in a terminal, where a Chinese character takes two columns.

export const widthOf = (text: string) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

const gap = (text: string, width: number) => " ".repeat(Math.max(0, width - widthOf(text)));

export const padStart = (text: string, width: number) => gap(text, width) + text;
export const padEnd = (text: string, width: number) => text + gap(text, width);
