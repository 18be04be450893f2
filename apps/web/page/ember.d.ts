// What Emscripten makes of exports.cpp.
export interface EmberModule {
  ccall(name: string, result: "string", types: string[], values: unknown[]): string;
  ccall(name: string, result: "number", types: string[], values: unknown[]): number;
  HEAPU8: Uint8Array<ArrayBuffer>;
}

export default function load(): Promise<EmberModule>;
