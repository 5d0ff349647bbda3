// Starts the page.

async function boot() {
  chooseLanguage();
  prepareForGoApp();
  const hasWasm = typeof WebAssembly === "object";
  const programs = hasWasm ? ["page", "worker"] : [];
  const progress = bootScreen.open(programs.reduce((sum, program) => sum + assets[buildOf(program)].size, 0));
  if (!hasWasm) throw new Failure("no-wasm");

  const [page] = await Promise.all(programs.map((program) => compile(program, progress)));
  window.melonlab = {
    asset: (name) => loadAsset(name),
    startWorker,
    ready() {
      releaseLinks();
      bootScreen.close();
    },
  };
  const run = await instantiateGo(page, (cause) => bootScreen.fail(cause));
  run();
}

boot().catch((cause) => bootScreen.fail(cause));
