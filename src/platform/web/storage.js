// A folder in memory, backed by localStorage. Unlike IndexedDB that answers at once, so a write that does not fit fails
// where the engine can say so, leaves the earlier file, and still finishes while the page is being left.

const TineStorage = {
    /** @param {Int8Array | Uint8Array} bytes */
    encode: (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte & 255)).join("")),

    /** What is not ours is handed on as it is, for the engine to find damaged and keep. @param {string} text */
    decode(text) {
        try {
            return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
        } catch {
            return text;
        }
    },

    /** @param {() => void} change */
    attempt(change) {
        const errors = { EACCES: 2, ENOSPC: 51 };
        try {
            change();
        } catch (cause) {
            const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
            Module.onStorageFault?.(full);
            throw new FS.ErrnoError(full ? errors.ENOSPC : errors.EACCES);
        }
    },

    /** @param {string} folder */
    keep(folder) {
        /** @param {string} name */
        const pathOf = (name) => `${folder}/${name}`;
        const node = /** @type {FolderNode} */ (/** @type {unknown} */ (FS.lookupPath(folder, {}).node));
        const inMemory = node.node_ops;
        node.node_ops = {
            ...inMemory,
            rename(file, to, name) {
                const text = TineStorage.encode(file.contents?.subarray(0, file.usedBytes) ?? new Uint8Array());
                TineStorage.attempt(() => {
                    localStorage.setItem(pathOf(name), text);
                    localStorage.removeItem(pathOf(file.name));
                });
                inMemory.rename(file, to, name);
            },
            unlink(parent, name) {
                inMemory.unlink(parent, name);
                TineStorage.stored()?.removeItem(pathOf(name));
            },
        };

        /** @param {string | null} path @param {string | null} text */
        const load = (path, text) => {
            if (text !== null && path?.slice(0, path.lastIndexOf("/")) === folder)
                FS.writeFile(path, TineStorage.decode(text));
        };
        for (const [path, text] of Object.entries(TineStorage.stored() ?? {})) load(path, text);
        addEventListener("storage", (event) => load(event.key, event.newValue)); // from the same game in another tab
    },

    /** Null where the user has forbidden storage. */
    stored() {
        try {
            return localStorage;
        } catch {
            return null;
        }
    },
};

addToLibrary({
    $TineStorage: TineStorage,
    tine_page_keep_folder__deps: ["$TineStorage", "$FS", "$UTF8ToString"],
    /** @param {number} path */
    tine_page_keep_folder: (path) => TineStorage.keep(UTF8ToString(path)),
});
