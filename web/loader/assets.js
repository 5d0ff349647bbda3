// Supplies assets, however this copy of Melonlab is delivered.
/* exported assets, loadAsset */

/** @typedef {(bytes: number) => void} Progress Told of each piece that arrives. */

/** @type {Record<string, {file: string, size: number}>} */
const assets = JSON.parse(element("asset-list").textContent);

/**
 * "served": the server compresses, and the browser undoes it.
 * "static": each file is gzip under a neutral name, so that no host needs to know.
 * "inline": the same gzip, in base64, at the end of this document.
 */
const delivery = document.documentElement.dataset.delivery;

/** @type {Promise<unknown>} */
const documentParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @param {string} file */
async function locate(file) {
  if (delivery !== "served" && typeof DecompressionStream === "undefined") {
    throw new Failure("old-browser", "DecompressionStream");
  }
  if (delivery === "inline") {
    await documentParsed;
    return "data:application/gzip;base64," + (document.getElementById(file)?.textContent ?? "");
  }
  if (location.protocol === "file:") throw new Failure("from-disk");
  return delivery === "static" ? file + ".bin" : file;
}

/**
 * @param {string} file
 * @param {RequestCache} cache
 * @returns {Promise<ReadableStream<Uint8Array>>} The file's decompressed bytes.
 */
async function openAsset(file, cache) {
  const response = await fetch(await locate(file), { cache }).catch(() => {
    if (delivery === "inline") throw new Failure("damaged", file);
    throw new Failure(origin === "null" && navigator.onLine ? "sandbox" : "network", file);
  });
  if (!response.ok || !response.body) {
    const gone = response.status === 404 || response.status === 410;
    throw new Failure(gone ? "gone" : "network", `${file}: HTTP ${response.status}`);
  }
  return delivery === "served" ? response.body : response.body.pipeThrough(new DecompressionStream("gzip"));
}

/**
 * Fills bytes from a stream, and reports whether the stream was sound and exactly that long.
 * @param {Uint8Array} bytes
 * @param {ReadableStream<Uint8Array>} stream
 * @param {Progress} progress
 */
async function fill(bytes, stream, progress) {
  const reader = stream.getReader();
  let filled = 0;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, filled); // Throws if there is too much.
      filled += piece.value.length;
      progress(piece.value.length);
    }
    if (filled === bytes.length) return true;
  } catch {
    reader.cancel().catch(() => {});
  }
  progress(-filled);
  return false;
}

/**
 * @param {string} name
 * @param {Progress} [progress]
 */
async function loadAsset(name, progress = () => {}) {
  if (!(name in assets)) throw new Error(`the bundle has no asset named ${name}`);
  const { file, size } = assets[name];
  const bytes = new Uint8Array(size);
  // The second try goes past the cache, where a bad copy would otherwise outlive every reload.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    if (await fill(bytes, await openAsset(file, cache), progress)) return bytes;
  }
  throw new Failure("damaged", file);
}
