// What wasm-bindgen writes for `web/src/lib.rs`.
declare module "#bindings" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function ask(request: string, bytes: Uint8Array): string;
  export function attachment(): Uint8Array<ArrayBuffer> | undefined;
}
