/* tslint:disable */
/* eslint-disable */

/**
 * The stored files, as the worker last read them.
 */
export class Mirror {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * Takes in a file that is stored, or with no `text` has been removed.
   */
  load(path: string, text?: string | null): void;
  constructor();
  /**
   * Each path that has changed since the last call, with its text or `null`.
   */
  takeChanges(): string;
}

/**
 * The session of one tab.
 */
export class Tab {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * When the next tick is due, if one is.
   */
  due(): number | undefined;
  handle(message: string): void;
  /**
   * The files of the engine that the job in hand waits for.
   */
  missing(): string[];
  constructor(config: string, mirror: Mirror);
  show(): void;
  /**
   * Takes in such a file, or no `bytes` if it could not be fetched.
   */
  supply(name: string, bytes?: Uint8Array | number[] | null): void;
  /**
   * Works on the job in hand until it is done or the page is waiting. Says whether there was one.
   */
  think(): boolean;
  /**
   * Does what is due `now`, which is in seconds.
   */
  tick(now: number): void;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
  readonly memory: WebAssembly.Memory;
  readonly __wbg_mirror_free: (a: number, b: number) => void;
  readonly __wbg_tab_free: (a: number, b: number) => void;
  readonly mirror_load: (a: number, b: number, c: number, d: number, e: number) => void;
  readonly mirror_new: () => number;
  readonly mirror_takeChanges: (a: number) => [number, number, number, number];
  readonly tab_due: (a: number) => [number, number];
  readonly tab_handle: (a: number, b: number, c: number) => [number, number];
  readonly tab_missing: (a: number) => [number, number];
  readonly tab_new: (a: number, b: number, c: number) => [number, number, number];
  readonly tab_show: (a: number) => void;
  readonly tab_supply: (a: number, b: number, c: number, d: number, e: number) => void;
  readonly tab_think: (a: number) => number;
  readonly tab_tick: (a: number, b: number) => void;
  readonly __wbindgen_exn_store: (a: number) => void;
  readonly __externref_table_alloc: () => number;
  readonly __wbindgen_externrefs: WebAssembly.Table;
  readonly __wbindgen_free: (a: number, b: number, c: number) => void;
  readonly __wbindgen_malloc: (a: number, b: number) => number;
  readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
  readonly __externref_table_dealloc: (a: number) => void;
  readonly __externref_drop_slice: (a: number, b: number) => void;
  readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
* Instantiates the given `module`, which can either be bytes or
* a precompiled `WebAssembly.Module`.
*
* @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
*
* @returns {InitOutput}
*/
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
* If `module_or_path` is {RequestInfo} or {URL}, makes a request and
* for everything else, calls `WebAssembly.instantiate` directly.
*
* @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
*
* @returns {Promise<InitOutput>}
*/
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
