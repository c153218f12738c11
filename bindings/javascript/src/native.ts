// The WebAssembly instance, and reading its memory.

import type { Functions } from "./abi.js";
import wasm from "./wasm.js";

interface Exports extends Readonly<Functions> {
  readonly memory: WebAssembly.Memory;
  readonly malloc: (bytes: number) => number;
  readonly free: (pointer: number) => void;
  readonly _initialize: () => void;
}

/** The C library. `instantiate` sets it, before anything that needs it can be reached. */
export let c: Exports;

const WASI_ENOSYS = 52;
const unsupported = (): number => WASI_ENOSYS;

export async function instantiate(): Promise<void> {
  const binary = Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0));
  // libc's vsnprintf links its file streams in, but never uses them.
  const files = {
    fd_close: unsupported,
    fd_fdstat_get: unsupported,
    fd_seek: unsupported,
    fd_write: unsupported,
  };
  const { instance } = await WebAssembly.instantiate(binary, { wasi_snapshot_preview1: files });
  c = instance.exports as unknown as Exports;
  c._initialize();
}

let bytes = new Uint8Array();
let numbers = new DataView(bytes.buffer);

/** All of memory. Any call may grow it and empty this array, so it must not be kept. */
export function memory(): Uint8Array {
  if (bytes.length === 0) {
    bytes = new Uint8Array(c.memory.buffer);
    numbers = new DataView(c.memory.buffer);
  }
  return bytes;
}

function data(): DataView {
  memory();
  return numbers;
}

export function readInt(pointer: number): number {
  return data().getInt32(pointer, true);
}

export function writeInt(pointer: number, value: number): void {
  data().setInt32(pointer, value, true);
}

export function readDouble(pointer: number): number {
  return data().getFloat64(pointer, true);
}

export const TOTAL_BYTES = 8;

/** A count of 64 bits. No run is long enough to take one past what a number holds exactly. */
export function readTotal(pointer: number): number {
  return Number(data().getBigUint64(pointer, true));
}

const decoder = new TextDecoder();

export function readString(pointer: number): string {
  return decoder.decode(memory().subarray(pointer, memory().indexOf(0, pointer)));
}

/** A copy of the state at `pointer`, which JavaScript's collector owns. */
export function readState(pointer: number): Uint8Array {
  return memory().slice(pointer, pointer + c.cr_state_size());
}
