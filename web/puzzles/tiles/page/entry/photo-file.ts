// From a file to the copy that the page keeps: upright, small, and without what the camera wrote into it.

export const MOST_MEGABYTES = 30;
export const MOST_MEGAPIXELS = 120;
const LONGEST_SIDE = 2048;

type PhotoFault = "tooManyBytes" | "tooManyPixels" | "unreadable";

/** A system that cannot read HEIC may not know its type either. */
export const isPicture = ({ type, name }: File) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  return context;
}

/** An image knows its size before it is decoded. One that does not load has none. */
async function pixelsIn(file: Blob): Promise<number> {
  const image = new Image();
  await new Promise((settled) =>
    Object.assign(image, { onload: settled, onerror: settled, src: URL.createObjectURL(file) }),
  );
  URL.revokeObjectURL(image.src);
  return image.naturalWidth * image.naturalHeight;
}

export async function readPhoto(file: Blob): Promise<Blob | PhotoFault> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return "tooManyBytes";
  if ((await pixelsIn(file)) > MOST_MEGAPIXELS * 1e6) return "tooManyPixels";
  // This turns it as its EXIF data says.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return "unreadable";
  const scale = Math.min(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = blankCanvas(width, height);
  context.fillStyle = "#fff"; // JPEG would make what is clear black.
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return new Promise((done) =>
    context.canvas.toBlob((blob) => done(blob ?? "unreadable"), "image/jpeg", 0.9),
  );
}
