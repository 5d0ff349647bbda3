// Compiles the Go programs and starts them in workers.
/* exported compile, startEarly */

/** A module whose one function returns a vector: (func (result v128) (i8x16.splat (i32.const 0))). */
const simdProbe = Uint8Array.of(
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // magic and version
  ...[1, 5, 1, 0x60, 0, 1, 0x7b], // types
  ...[3, 2, 1, 0], // functions
  ...[10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b], // code
);

/**
 * Names the fastest build of a program that this browser can run.
 * @param {string} program
 */
function buildOf(program) {
  const simd = `${program}-simd.wasm`;
  return simd in assets && WebAssembly.validate(simdProbe) ? simd : `${program}.wasm`;
}

/**
 * A program's module. While that is being downloaded, heardAt is when its last bytes came.
 * @type {Map<string, {module: Promise<WebAssembly.Module>, heardAt: number}>}
 */
const modules = new Map();

/** After so many milliseconds with no bytes, a download is not worth waiting behind. */
const stalledAfter = 2000;

/**
 * Downloads and compiles a program once. Asking again retries one that has failed or stalled.
 * @param {string} program
 * @param {Progress} [progress]
 */
function compile(program, progress) {
  const known = modules.get(program);
  if (known && performance.now() < known.heardAt + stalledAfter) return known.module;

  const bytes = loadAsset(buildOf(program), (share) => {
    entry.heardAt = performance.now();
    progress?.(share);
  });
  const module = bytes.then((code) => {
    entry.heardAt = Infinity;
    return WebAssembly.compile(code).catch((cause) => {
      // The bytes are sound, so this browser lacks an instruction or has run out of memory.
      throw cause instanceof WebAssembly.CompileError ? new Failure("old-browser", cause.message) : cause;
    });
  });
  const entry = { module, heardAt: performance.now() };
  module.catch(() => (entry.heardAt = -Infinity));
  modules.set(program, entry);
  return module;
}

// A classic worker from a blob is the one kind that starts in a sandbox and from disk.
const workerScript = URL.createObjectURL(
  new Blob([element("go-runtime").textContent, element("worker-glue").textContent], { type: "text/javascript" }),
);

/** The program that each kind of worker runs. The page's own trains when it finds itself in a worker. */
const workerPrograms = { worker: "page", reader: "reader" };

/** @type {Melonlab["startWorker"]} */
function startWorker(name) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(workerScript, { name }); // Its thread starts while the program compiles.
    /** @param {unknown} cause */
    const fail = (cause) => {
      worker.terminate();
      reject(cause);
    };
    worker.addEventListener("message", () => resolve(worker), { once: true });
    worker.addEventListener("error", (event) => fail(new Failure("cannot-start", event.message)));
    compile(workerPrograms[name])
      .then((module) => worker.postMessage(module))
      .catch(fail);
  });
}

/**
 * Starts a worker ahead of the page, so that it can work while the page is first drawn.
 * @param {WorkerName} early
 * @returns {Promise<Melonlab["startWorker"]>} A startWorker that gives it out first.
 */
async function startEarly(early) {
  const spare = [startWorker(early)];
  const discard = () => spare.pop(); // Nobody is listening yet, so the page gets another.
  await spare[0].then((worker) => worker.addEventListener("error", discard), discard);
  return (name) => (name === early && spare.pop()) || startWorker(name);
}
