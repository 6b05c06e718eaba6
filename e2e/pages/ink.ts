import type { Frame } from '../support/session.ts';
import type { Box } from './visit.ts';

/** Counts the amber pixels of a screenshot within `box`. Marks hide from scripts, so tests look at the screen. */
export function inkIn(decoder: Frame, screenshot: Uint8Array, box: Box): Promise<number> {
  return decoder.evaluate(
    async ({ png, x, y, width, height }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(x, y, width, height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (Math.hypot(data[at] - 0xc9, data[at + 1] - 0x75, data[at + 2] - 0x06) < 12) count++;
      }
      return count;
    },
    { png: Buffer.from(screenshot).toString('base64'), ...box },
  );
}
