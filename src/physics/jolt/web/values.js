// Moves values between the engine's memory and Jolt's. Addresses here count words, not bytes.
//
// The engine's memory grows, so its views are never kept. What a call of the package returns by value is a temporary
// that the next such call overwrites.

/** @type {typeof Jolt} */
let jolt;

/** @param {object} object */
function joltAddress(object) {
    return jolt.getPointer(object) >> 2;
}

/** @param {number} to in the engine's memory @param {number} from in Jolt's @param {number} words */
function joltCopyOut(to, from, words) {
    const source = jolt.HEAP32;
    for (let i = 0; i < words; i++) HEAP32[to + i] = source[from + i];
}

/** @param {number} to in Jolt's memory @param {number} from in it too @param {number} words */
function joltCopyWithin(to, from, words) {
    const heap = jolt.HEAP32;
    for (let i = 0; i < words; i++) heap[to + i] = heap[from + i];
}

/** @param {number} to @param {Jolt.Vec3 | Jolt.RVec3} vector */
function joltGiveVector(to, vector) {
    joltCopyOut(to, joltAddress(vector), 3);
}

/** Jolt keeps a fourth lane, equal to the third. @param {number} to @param {number} from */
function joltCopyVectorIn(to, from) {
    const heap = jolt.HEAP32;
    heap[to] = HEAP32[from];
    heap[to + 1] = HEAP32[from + 1];
    heap[to + 2] = heap[to + 3] = HEAP32[from + 2];
}

/** @template {Jolt.Vec3 | Jolt.RVec3} T @param {T} vector @param {number} from */
function joltTakeVector(vector, from) {
    joltCopyVectorIn(joltAddress(vector), from);
    return vector;
}

/** @param {number} buffer a tine_buffer, by its byte address @param {number} words @returns {number} the new words */
function joltAppend(buffer, words) {
    return _tine_buffer_append(buffer, 0, words * 4) >> 2;
}

/** Arguments for Jolt, each good until the same method is called again. */
class JoltArguments {
    #vector = new jolt.Vec3();
    #position = new jolt.RVec3();
    #rotation = new jolt.Quat();
    #id = new jolt.BodyID();
    #ids = new jolt.ArrayBodyID();
    one = new jolt.Vec3(1, 1, 1);

    /** @param {number} from */
    vector(from) {
        return joltTakeVector(this.#vector, from);
    }

    /** @param {number} value */
    evenVector(value) {
        this.#vector.Set(value, value, value);
        return this.#vector;
    }

    /** @param {number} from */
    position(from) {
        return joltTakeVector(this.#position, from);
    }

    /** @param {number} from */
    rotation(from) {
        this.#rotation.Set(HEAPF32[from], HEAPF32[from + 1], HEAPF32[from + 2], HEAPF32[from + 3]);
        return this.#rotation.Normalized();
    }

    /** @param {number} id */
    id(id) {
        jolt.HEAPU32[joltAddress(this.#id)] = id;
        return this.#id;
    }

    /** @param {ArrayLike<number>} ids */
    ids(ids) {
        this.#ids.resize(ids.length);
        const list = this.#ids.data();
        jolt.HEAPU32.set(ids, joltAddress(list));
        return list;
    }
}

/** @type {JoltArguments} */
let joltArguments;

/** For the callbacks that the package demands and the engine has no use for. */
function joltIgnore() {}
