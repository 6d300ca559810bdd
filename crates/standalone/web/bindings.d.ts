// What wasm-bindgen makes of ../src/web.rs, when scripts/build-players runs.

export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function play(pack: Uint8Array): Promise<void>;
export function replay(pack: Uint8Array, file: string, bytes: Uint8Array): string;
