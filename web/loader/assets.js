// Supplies assets, however this copy of Melonlab is delivered.
/* exported assets, loadAsset */

/** @typedef {(share: number) => void} Progress Told, as each piece arrives, how much has come: up to 1. */

/** @typedef {{file: string, size: number, sum: number}} Asset The size and Adler-32 are of the decompressed bytes. */

/** @type {Record<string, Asset>} */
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
 * Carries an Adler-32 checksum (RFC 1950) over more bytes. Plain http has no crypto.subtle, brotli has no
 * checksum of its own, and fetch's integrity option would hide the progress.
 * @param {number} sum
 * @param {Uint8Array} bytes
 */
function adler32(sum, bytes) {
  let low = sum & 0xffff;
  let high = sum >>> 16;
  for (let i = 0; i < bytes.length; low %= 65521, high %= 65521) {
    // A block this short keeps both sums within the small integers that engines add fastest.
    for (const end = Math.min(i + 2048, bytes.length); i < end; i++) {
      low += bytes[i];
      high += low;
    }
  }
  return high * 0x10000 + low;
}

/**
 * @param {Asset} asset
 * @param {RequestCache} cache
 * @param {Progress} progress
 */
async function download(asset, cache, progress) {
  const reader = (await openAsset(asset.file, cache)).getReader();
  const bytes = new Uint8Array(asset.size);
  let filled = 0;
  let sum = 1;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, filled); // Throws if there is too much.
      filled += piece.value.length;
      sum = adler32(sum, piece.value);
      progress(filled / asset.size);
    }
    if (filled === asset.size && sum === asset.sum) return bytes;
  } catch {
    reader.cancel().catch(() => {});
  }
  throw new Failure("damaged", asset.file);
}

/**
 * @param {string} name
 * @param {Progress} [progress]
 */
async function loadAsset(name, progress = () => {}) {
  if (!(name in assets)) throw new Error(`the bundle has no asset named ${name}`);
  const asset = assets[name];
  // The second try goes past the cache, where a bad copy would otherwise outlive every reload.
  return download(asset, "default", progress).catch(() => download(asset, "reload", progress));
}
