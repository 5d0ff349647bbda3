// The script of a worker. Its first message is the compiled program; the rest belong to that program.

/**
 * Fires "error" on the page's Worker object, which a rejected promise would not.
 * @param {unknown} cause
 */
function reportDeath(cause) {
  setTimeout(() => {
    throw cause;
  });
}

// With one thread, a concurrent collection drags on for as long as a loop runs, and slows each write of a pointer.
const workerEnv = { GODEBUG: "gcstoptheworld=1" };

addEventListener("messageerror", () => reportDeath(new Error("a message could not be read")));

addEventListener(
  "message",
  (event) => {
    instantiateGo(event.data, reportDeath, workerEnv).then((run) => {
      // Nothing is received until run returns, so announcing first is safe,
      // and the page is listening by the time main's own messages arrive.
      postMessage("started");
      run();
    }, reportDeath);
  },
  { once: true },
);
