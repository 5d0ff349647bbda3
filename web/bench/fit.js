// How well a table is fitted, and how soon: beside scikit-learn, and beside the JavaScript peers.

import { call, count, duration, row } from "./common.js";

/**
 * @typedef {{error: number, took: number}} Outcome
 * @typedef {{csv: string, rows: object[], actual: any[], peers: Outcome[]}} Split
 * @typedef {{name: string, classes: boolean, generated: boolean, size: number[], splits: Split[]}} Table As fit.py writes it.
 * @typedef {(text: string) => unknown} Print
 */

const mean = (/** @type {number[]} */ values) => values.reduce((sum, x) => sum + x, 0) / values.length;

/**
 * @param {Window} lab
 * @param {string} csv
 */
const load = (lab, csv) => call(lab, "load", { name: "table.csv", bytes: new TextEncoder().encode(csv).buffer });

/**
 * Times train or tune, and scores the outcome on rows that Melonlab was never given.
 * @param {Window} lab
 * @param {Split} split
 * @param {boolean} classes
 * @param {string} how
 * @returns {Promise<Outcome>}
 */
async function fit(lab, { rows, actual }, classes, how) {
  const began = performance.now();
  await call(lab, how);
  const took = performance.now() - began;
  const misses = await Promise.all(
    rows.map(async (cells, i) => {
      const said = (await call(lab, "predict", { row: cells })).values[0];
      return classes ? Number(said !== actual[i]) : (said - actual[i]) ** 2;
    }),
  );
  return { error: classes ? mean(misses) : Math.sqrt(mean(misses)), took };
}

/**
 * Returns the mean over a table's splits for the defaults, tune, its choice on all the rows, and each peer.
 * @param {Window} lab
 * @param {Table} table
 * @returns {Promise<Outcome[]>}
 */
async function contest(lab, { splits, classes }) {
  /** @type {Outcome[][]} */
  const rounds = [];
  for (const split of splits) {
    await load(lab, split.csv);
    const defaults = await fit(lab, split, classes, "train");
    await load(lab, split.csv);
    const tuned = await fit(lab, split, classes, "tune");
    await call(lab, "set", { settings: "holdout=0" });
    rounds.push([defaults, tuned, await fit(lab, split, classes, "train"), ...split.peers]);
  }
  return rounds[0].map((_, i) => ({ error: mean(rounds.map((round) => round[i].error)), took: mean(rounds.map((round) => round[i].took)) }));
}

/**
 * @param {Window} lab
 * @param {Print} print
 */
export async function againstScikitLearn(lab, print) {
  /** @type {Table[]} */
  const tables = await (await fetch("/fit.json")).json();
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;
  const contenders = ["Defaults", "`tune`", "… then all rows", "Linear", "MLP", "Boosting"];
  const linear = contenders.indexOf("Linear");
  await print(`${row(["Table", ...contenders])}\n|---|${"--:|".repeat(contenders.length)}`);

  /** @type {{table: Table, errors: number[]}[]} */
  const results = [];
  for (const table of tables.sort((a, b) => Number(a.classes) - Number(b.classes))) {
    const outcomes = await contest(lab, table);
    results.push({ table, errors: outcomes.map(({ error }) => error) });
    const cells = outcomes.map(({ error, took }) => `${table.classes ? percent(error) : count(error)} in ${duration(took)}`);
    await print(row([`${table.name}, ${table.size.map(count).join(" × ")}`, ...cells]));
  }

  /** @type {(title: string, takes: (table: Table) => boolean, figure: (errors: number[][], i: number) => string) => unknown} */
  const summary = (title, takes, figure) => {
    const errors = results.filter(({ table }) => takes(table)).map((result) => result.errors);
    return errors.length && print(row([title, ...contenders.map((_, i) => `**${figure(errors, i)}**`)]));
  };
  /** @type {(errors: number[][], i: number) => string} */
  const ratio = (errors, i) => Math.exp(mean(errors.map((e) => Math.log(e[i] / Math.min(...e.slice(linear)))))).toFixed(2);
  await summary("Numbers: RMSE ÷ the best peer's, geometric mean", (t) => !t.classes, ratio);
  await summary("… without the generated tables", (t) => !t.classes && !t.generated, ratio);
  await summary("Classes: mean error", (t) => t.classes, (errors, i) => percent(mean(errors.map((e) => e[i]))));
  await summary("Tables over a tenth worse than Linear", () => true, (errors, i) => String(errors.filter((e) => e[i] > 1.1 * e[linear]).length));
}

/**
 * Times how long each peer takes to reach the loss that Melonlab's defaults reach in 0.1 s.
 * @param {Window} lab
 * @param {[string, (task: import("./peers.js").Task) => import("./peers.js").Learner][]} peers
 * @param {Print} print
 */
export async function toTheSameLoss(lab, peers, print) {
  const [allowed, patience] = [100, 15_000];
  const inputs = Array.from({ length: 200 }, (_, i) => [0.618034, 0.414214].map((step) => 4 * ((i * step) % 1) - 2));
  const targets = inputs.map(([a, b]) => [0.5 + 0.2 * Math.sin(1.5 * a) * Math.cos(b) + 0.05 * b]); // which a sigmoid output can reach
  const rmse = (/** @type {ArrayLike<number>} */ outputs) => Math.sqrt(mean(targets.map(([y], i) => (outputs[i] - y) ** 2)));

  await load(lab, ["a,b,target", ...inputs.map((x, i) => [...x, ...targets[i]].join())].join("\n"));
  let ours = { error: Infinity, took: 0 };
  for (const epochs of [25, 25, 50, 100, 200, 400]) {
    await call(lab, "set", { settings: `holdout=0&epochs=${epochs}` });
    const began = performance.now();
    await call(lab, "train");
    const took = performance.now() - began;
    const said = await Promise.all(inputs.map(([a, b]) => call(lab, "predict", { row: { a, b } })));
    const error = rmse(said.map(({ values }) => values[0]));
    if (took <= allowed && error < ours.error) ours = { error, took };
  }
  if (!ours.took) throw new Error(`no run ended within ${allowed} ms`);
  await print(`\n${row(["2-16-1, 200 rows", "Training RMSE", "After", "Ratio to 0.1 s"])}\n|---|--:|--:|--:|`);
  await print(row(["Melonlab", count(ours.error), duration(ours.took), ""]));

  for (const [name, make] of peers) {
    const learner = make({ sizes: [2, 16, 1], batch: 20, inputs, targets, adaptive: true });
    let [took, least] = [0, Infinity];
    for (let epochs = 1; least > ours.error && took < patience; ) {
      const began = performance.now();
      await learner.train(epochs);
      const lap = performance.now() - began;
      [took, least] = [took + lap, Math.min(least, rmse(await learner.outputs()))];
      if (lap < allowed) epochs *= 2;
    }
    await print(row([name, count(least), duration(took), `${least > ours.error ? "over " : ""}${Math.floor(took / allowed)}×`]));
  }
}
