// What Emscripten keeps for the scripts of the binding.
declare function _tine_buffer_append(buffer: number, source: number, size: number): number;
declare const wasmTable: WebAssembly.Table;
declare const HEAPU8: Uint8Array, HEAP32: Int32Array, HEAPU32: Uint32Array, HEAPF32: Float32Array;
