// What is trained. Unless keys say otherwise: sigmoid units, the squared loss and plain descent, in double precision.

/** @typedef {{sizes: number[], rows: number, batch: number, keys?: string, target?: number}} Workload */

export const rate = 0.1;

const rowByRow = { sizes: [4, 8, 3], rows: 150, batch: 1 };
const digits = { sizes: [64, 64, 10], rows: 1797, batch: 32 };
const wide = { sizes: [64, 256, 256, 10], rows: 1792, batch: 128 };
const single = "precision=single";

/** @type {Workload[]} Each with the ratio to the fastest peer that Melonlab aims for. */
export const targets = [
  { sizes: [6, 4, 1], rows: 17, batch: 17, target: 12 },
  { ...rowByRow, target: 5 },
  { sizes: [2, 8, 8, 1], rows: 250, batch: 10, target: 12 },
  digits,
  { ...digits, keys: single, target: 10 },
  wide,
  { ...wide, keys: single, target: 1.4 },
];

/** @type {Workload[]} Odd sizes, with short last batches. */
export const others = [
  { sizes: [13, 37, 19, 3], rows: 1001, batch: 6 },
  { sizes: [301, 511, 7], rows: 500, batch: 99 },
  { sizes: [301, 511, 7], rows: 500, batch: 99, keys: single },
  { ...digits, rows: 300, batch: 1 },
];

/** @type {Workload[]} Those whose epoch is short enough for a run of 0.1 s. They have no target. */
export const short = [...targets.slice(0, 4), others[0]].map((workload) => ({ ...workload, target: 0 }));

/** The workloads on which each of the settings is timed. */
export const bases = [rowByRow, digits];

export const settings = [
  "activation=sigmoid",
  "activation=tanh",
  "activation=relu",
  "activation=leaky-relu",
  "activation=silu",
  "activation=sin",
  "activation=linear",
  "output=softmax&loss=cross-entropy",
  "optimizer=momentum&rate=0.01",
  "optimizer=adam&rate=0.001",
  "l1=0.00001&l2=0.0001",
  "holdout=0.2",
  "shuffle=1",
  "target=1e-30",
  single,
];
