import jsQR from 'jsqr';
import { expect } from './test.ts';

export const settings = { motion: 'reduced', muted: true, gestureHintSeen: true };

/** On the screen that is on top. */
export const button = ({ page }, name) => page.getByRole('button', { name, exact: true }).last();
export const rowsOf = (parent) => parent.getByTestId('table').getByRole('listitem');
/** Each row as a pattern, from text such as "1º Ana 198". */
export const rows = (...texts) => texts.map((text) => new RegExp(text.replaceAll(' ', '\\s+(fez\\s+)?')));

/** Plays a game to its result, and gives its score. Each piece that is moved aside makes it a little longer. */
export async function play(phone, asidePieces) {
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft'].slice(0, asidePieces)) {
    await phone.press(key, key, key, key, 'Space');
  }
  await phone.lose();
  return phone.figure('score').textContent();
}

/** Reads the QR code in a screenshot of one pixel for each CSS pixel, with a decoder that the game does not use. */
export async function scanQr({ page }) {
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
  const png = await page.screenshot({ scale: 'css' });
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return {
        data: context.getImageData(0, 0, image.width, image.height).data,
        width: image.width,
        height: image.height,
      };
    },
    [...png],
  );
  const { data: url, version } = jsQR(data, width, height);
  return { url, version };
}
