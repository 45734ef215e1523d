// Files in and out: downloads, PNGs, printing.

const PNG_LONG_SIDE = 2400;

/**
 * @param {File} file
 * @returns {Promise<string>} its bytes in base64, since only Python decides how to read them
 */
export async function readFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  // Safari reads the blob only after it has asked the person.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} svg */
async function imageOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function toPng(svg) {
  const image = await imageOf(svg);
  const scale = PNG_LONG_SIDE / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large"))));
  });
}

/** @param {string} svg printed alone, on a page of its own size */
export async function printSheet(svg) {
  const { documentElement: picture } = new DOMParser().parseFromString(svg, "image/svg+xml");
  const style = document.createElement("style");
  style.textContent = `@page { size: ${picture.getAttribute("width")} ${picture.getAttribute("height")}; margin: 0 }`;
  const sheet = Object.assign(document.createElement("div"), { id: "printed" });
  sheet.append(style, await imageOf(svg));
  document.getElementById("printed")?.remove();
  document.body.append(sheet);
  // Phones return from print() before they have printed, so the sheet stays until the next press.
  addEventListener("pointerdown", () => sheet.remove(), { once: true });
  print();
}
