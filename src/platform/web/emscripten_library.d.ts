// What Emscripten gives to a JavaScript library, beyond the names that @types/emscripten declares.
declare function addToLibrary(functions: object): void;
declare const Module: Record<string, unknown>;
