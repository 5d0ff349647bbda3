/** The toolchain's wasm_exec.js, as far as the loader uses it. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}

/** A "worker" trains, and a "reader" reads and writes files. */
type WorkerName = "worker" | "reader";

/** What the loader offers the page's Go program. */
interface Melonlab {
  /** Supplies an asset, such as "data/iris.csv", decompressed. It rejects with a message for the user. */
  asset(name: string): Promise<Uint8Array>;
  /** Starts a new worker, which fires "error" if its program dies. */
  startWorker(name: WorkerName): Promise<Worker>;
  /** Removes the boot screen. */
  ready(): void;
}

interface Window {
  melonlab: Melonlab;
  goappGetenv(name: string): string;
}

/** Through this, wasm_exec.js prints what Go writes. */
declare const fs: { writeSync(descriptor: number, bytes: Uint8Array): number };
