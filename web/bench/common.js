// What the race and the scenes share.

/**
 * Makes a call of the page API.
 * @param {Window} lab
 * @param {string} name
 * @param {object} [parameters]
 * @returns {Promise<any>}
 */
export function call(lab, name, parameters = {}) {
  const id = Math.random();
  return new Promise((resolve, reject) => {
    addEventListener("message", function hear({ data }) {
      if (data?.id !== id || data.call) return;
      removeEventListener("message", hear);
      if (data.error) reject(new Error(`${name}: ${data.error}`));
      else resolve(data.result);
    });
    lab.postMessage({ melonlab: 1, id, call: name, ...parameters }, "*");
  });
}

/**
 * Fetches a table that tables.go makes.
 * @param {{rows: number, inputs: number, classes: number, digits?: number, form?: string}} shape
 */
export async function tableFile({ rows, inputs, classes, digits = 5, form = "csv" }) {
  const response = await fetch(`/table.${form}?rows=${rows}&inputs=${inputs}&classes=${classes}&digits=${digits}`);
  return new File([await response.blob()], `table.${form}`);
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {number} x */
export const count = (x) => x.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(x) ? 21 : 3 });

/** @param {number} milliseconds */
export function duration(milliseconds) {
  if (milliseconds < 1) return `${count(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${count(milliseconds)} ms` : `${count(milliseconds / 1000)} s`;
}

/** @param {string[]} cells */
export const row = (cells) => `| ${cells.join(" | ")} |`;
