// The stream of a system's state. Addresses here count bytes.

class JoltRecorder {
    #stream = new jolt.StateRecorderJS();
    #out = 0;
    #at = 0;
    #end = 0;
    #failed = false;

    // Jolt moves a few bytes at a time, for which a loop is quicker than a view.
    constructor() {
        const heap = jolt.HEAPU8;
        this.#stream.WriteBytes = (from, size) => {
            const to = _tine_buffer_append(this.#out, 0, size);
            for (let i = 0; i < size; i++) HEAPU8[to + i] = heap[from + i];
        };
        this.#stream.ReadBytes = (to, size) => {
            this.#failed ||= size > this.#end - this.#at;
            for (let i = 0; i < size; i++) heap[to + i] = this.#failed ? 0 : HEAPU8[this.#at++];
        };
        this.#stream.IsEOF = this.#stream.IsFailed = () => this.#failed;
    }

    /** @param {JoltSystem} system @param {number} buffer a tine_buffer */
    save(system, buffer) {
        this.#out = buffer;
        this.#failed = false;
        system.physics.SaveState(this.#stream, jolt.EStateRecorderState_All);
    }

    /** @param {JoltSystem} system @param {number} bytes @param {number} size */
    restore(system, bytes, size) {
        this.#at = bytes;
        this.#end = bytes + size;
        this.#failed = false;
        return system.physics.RestoreState(this.#stream) && !this.#failed && this.#at === this.#end;
    }
}

/** @type {JoltRecorder} */
let joltRecorder;
