// The part of the WebAssembly API that Scurry uses. TypeScript has it only among the types of a browser.

export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

export type Module = object;
/** Addresses, Ints and booleans are all numbers here. */
export type WasmExport = (...args: number[]) => number;

declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number }) => Memory;
  Module: new (bytes: Uint8Array) => Module;
  Instance: new (module: Module, imports: { env: object }) => { exports: Record<string, WasmExport> };
};

export const PAGE = 65536;
/** Past 2 GB an address would reach JavaScript as a negative number. */
export const MOST_PAGES = 2 ** 31 / PAGE;

export function createMemory(pages: number): Memory {
  return new WebAssembly.Memory({ initial: pages, maximum: MOST_PAGES });
}

export function compile(bytes: Uint8Array): Module {
  return new WebAssembly.Module(bytes);
}

export function instantiate(module: Module, env: object): Record<string, WasmExport> {
  return new WebAssembly.Instance(module, { env }).exports;
}
