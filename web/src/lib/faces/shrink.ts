const SIDE = 512;

/** The middle square of a picture of any size, as a small JPEG in base64; null if it is none. */
export async function shrink(file: Blob): Promise<string | null> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  // Not `decode`, which refuses very large pictures on a phone.
  const loaded = await new Promise((resolve) => {
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
  });
  const square = loaded ? squareOf(picture) : null;
  URL.revokeObjectURL(picture.src);
  return square;
}

/** Browsers draw a picture turned as its EXIF says. */
function squareOf(picture: HTMLImageElement): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scale = SIDE / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  pen.fillStyle = '#f6efdc';
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return canvas.toDataURL('image/jpeg', 0.8).split(',')[1];
}
