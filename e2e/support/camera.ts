import jsQR from 'jsqr';

/** Reads the QR code on the screen, as a camera would that sees it only so many pixels wide. */
export async function scan(page, width) {
  const screenshot = (await page.screenshot()).toString('base64');
  const [pixels, height] = await page.evaluate(
    async ([png, width]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
      );
      const height = Math.round((width * image.height) / image.width);
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0, width, height);
      return [context.getImageData(0, 0, width, height).data.join(), height];
    },
    [screenshot, width],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data;
}
