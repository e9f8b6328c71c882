// What Emscripten gives to a JavaScript library, beyond the names that @types/emscripten declares.
declare function addToLibrary(functions: object): void;
declare function autoAddDeps(functions: object, dependency: string): void;
declare function dynCall(signature: string, pointer: number, words: number[]): number;
declare function stringToUTF8OnStack(text: string): number;
declare const Module: Record<string, unknown> & GameHooks;
declare const GLctx: WebGL2RenderingContext;
declare const GL: Record<"buffers" | "programs" | "framebuffers" | "renderbuffers" | "textures" | "vaos", unknown[]> & {
    getNewId(table: unknown[]): number;
};
declare const AL: { contexts: Record<number, { audioCtx: AudioContext }>; QUEUE_LOOKAHEAD: number };

interface FolderNode {
    node_ops: {
        rename(file: { name: string; contents: Int8Array | Uint8Array | null; usedBytes: number }, to: FolderNode, name: string): void;
        unlink(parent: FolderNode, name: string): void;
    };
}

// Chromium's alone so far.
interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
