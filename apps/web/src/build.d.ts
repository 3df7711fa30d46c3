// What build.mjs supplies, and what start.ts leaves for the app.

/** The address of the workers' script, the first worker, and the module that it compiles. */
declare var ENGINE: { address: string; first: Worker; compiled: Promise<WebAssembly.Module> };

declare const WORKER_SOURCE: string;
/** Ranges of the engine's bytes, and what to fill each with in a browser that has no SIMD. */
declare const WITHOUT_SIMD: [start: number, end: number, byte: number][];
/** The message "web.shell.tooOld", by language. */
declare const TOO_OLD: Record<string, string>;
declare const CATALOGUES: import("i18next").Resource;
/** The library's choices and ranges for a game, which the build asks it for. */
declare const GAME: {
  difficulties: string[];
  styles: string[];
  usualDifficulty: string;
  usualStyle: string;
  /** The smallest and the largest, for one star, for two, and so on. */
  puzzleSizes: [number, number][];
  largestBoard: number;
};
declare const LIBRARY: import("./shell/library").Library;

declare module "*.css";
declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "engine" {
  export interface Engine {
    /** The engine's memory. It is replaced whenever that grows. */
    HEAPU8: Uint8Array;
    _queens_call(message: number, bytes: number, count: number): number;
    _malloc(count: number): number;
    _free(address: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }
  export default function start(options: {
    locateFile(): string;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Engine>;
}
