// Runs a Go program, in the page or in a worker.
/* exported instantiateGo */

/**
 * Prepares a Go program and returns the function that runs it up to its first block.
 * @param {WebAssembly.Module} module
 * @param {(cause: unknown) => void} died Called once, if the program exits, traps or runs out of memory.
 * @param {Record<string, string>} [env]
 * @returns {Promise<() => void>}
 */
async function instantiateGo(module, died, env = {}) {
  const go = Object.assign(new Go(), { env });
  let alive = true;
  let starved = false;

  // Go ends with the same status for a panic as for want of memory. Only what it prints tells them apart.
  const write = fs.writeSync;
  fs.writeSync = (descriptor, bytes) => {
    if (new TextDecoder().decode(bytes).includes("out of memory")) starved = true;
    return write(descriptor, bytes);
  };
  const instance = await WebAssembly.instantiate(module, go.importObject);

  /** @param {unknown} cause */
  function die(cause) {
    // wasm_exec.js resumes in a loop until Go takes a timer off this list, which a dead program never does.
    go._scheduledTimeouts.clear();
    if (!alive) return;
    alive = false;
    died(cause);
  }

  // Every event and timer enters Go through _resume, so a trap surfaces there.
  const resume = go._resume.bind(go);
  go._resume = () => {
    try {
      if (alive) resume();
    } catch (trap) {
      die(trap);
    }
  };
  go.exit = (code) => die(new Error(starved ? "out of memory" : `the Go program exited with status ${code}`));
  return () => void go.run(instance).catch(die);
}
