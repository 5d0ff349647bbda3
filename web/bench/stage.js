// Acts on the playground from inside its own tab, and times what a user would wait for.

import { duration, sleep } from "./common.js";

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @param {string} selector */
export const textOf = (selector) => find(selector)?.textContent ?? "";

/**
 * Waits for the frame in which something holds.
 * @param {string | (() => unknown)} condition A selector, or a test.
 */
export async function until(condition) {
  const holds = typeof condition === "string" ? () => find(condition) : condition;
  for (const deadline = performance.now() + 60_000; !holds(); await new Promise(requestAnimationFrame)) {
    if (performance.now() > deadline) throw new Error(`gave up waiting for ${condition}: ${textOf("#status")}`);
  }
}

/** @param {string} selector */
export async function click(selector) {
  await until(`${selector}:enabled`);
  find(selector).click();
}

/**
 * @param {string} selector
 * @param {object} properties Such as the value.
 */
export function change(selector, properties) {
  Object.assign(find(selector), properties).dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Waits until the playground calls a method of the browser's.
 * @param {any} owner
 * @param {string} method
 */
export function nextCall(owner, method) {
  const original = owner[method];
  return new Promise((resolve) => {
    owner[method] = function (/** @type {unknown[]} */ ...parameters) {
      owner[method] = original;
      resolve(undefined);
      return original.apply(this, parameters);
    };
  });
}

/**
 * Times an action, and the longest task on the page's thread until a moment after it. Browsers report tasks of 50 ms and up.
 * @param {() => unknown} action
 */
export async function time(action) {
  const aftermath = 250;
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  await sleep(0);
  const began = performance.now();
  await action();
  const wait = performance.now() - began;
  await sleep(aftermath);
  const longest = Math.max(0, ...[...tasks, ...observer.takeRecords()].map((task) => task.duration));
  observer.disconnect();
  return { wait: duration(Math.round(wait) || wait), longest: longest ? `**${duration(longest)}**` : "under 50 ms" };
}
