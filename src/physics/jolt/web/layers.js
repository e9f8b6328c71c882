// The filters between layers, made of Jolt's own masks so that no test of a pair has to call JavaScript.
//
// Two object layers meet if the group of each has a bit of the other's mask. A group holds the bit of the layer and
// that of the motion type's tree. A mask holds the layers that are not ignored, and the trees to search.

const JOLT_ALL_LAYERS = 0x3ff;
const JOLT_TREES = 3, JOLT_DYNAMIC_TREE = 2, JOLT_ALL_TREES = 7;
const JOLT_OWN_TREE_SHIFT = 10, JOLT_SEARCHED_TREES_SHIFT = 13, JOLT_MASK_SHIFT = 16;

/** @param {number} group @param {number} ignoredLayers @param {number} searchedTrees */
function joltObjectLayer(group, ignoredLayers, searchedTrees) {
    const mask = (~ignoredLayers & JOLT_ALL_LAYERS) | (searchedTrees << JOLT_SEARCHED_TREES_SHIFT);
    return (group | (mask << JOLT_MASK_SHIFT)) >>> 0;
}

/** @param {number} motion @param {number} layer @param {number} ignoredLayers */
function joltLayerOfBody(motion, layer, ignoredLayers) {
    const searched = motion === JOLT_DYNAMIC_TREE ? JOLT_ALL_TREES : 1 << JOLT_DYNAMIC_TREE;
    return joltObjectLayer((1 << layer) | (1 << (JOLT_OWN_TREE_SHIFT + motion)), ignoredLayers, searched);
}

class JoltLayers {
    trees = new jolt.BroadPhaseLayerInterfaceMask(JOLT_TREES + 1); // Jolt always searches the last, so it stays empty
    treeFilter = new jolt.ObjectVsBroadPhaseLayerFilterMask(this.trees);
    pairFilter = new jolt.ObjectLayerPairFilterMask();
    #treeFilters = Array.from({ length: JOLT_ALL_TREES + 1 }, (_, skipped) =>
        new jolt.DefaultBroadPhaseLayerFilter(this.treeFilter, joltObjectLayer(0, 0, ~skipped & JOLT_ALL_TREES)));
    /** @type {Map<number, Jolt.ObjectLayerFilter>} */
    #layerFilters = new Map();

    constructor() {
        for (let motion = 0; motion < JOLT_TREES; motion++) {
            const tree = new jolt.BroadPhaseLayer(motion);
            const bits = (1 << (JOLT_OWN_TREE_SHIFT + motion)) | (1 << (JOLT_SEARCHED_TREES_SHIFT + motion));
            this.trees.ConfigureLayer(tree, bits, 0);
            jolt.destroy(tree);
        }
    }

    /** @param {number} skipMotions */
    treesWithout(skipMotions) {
        return this.#treeFilters[skipMotions];
    }

    /** @param {number} skipLayers @param {number} skipIgnoring */
    layersWithout(skipLayers, skipIgnoring) {
        const key = (skipLayers & JOLT_ALL_LAYERS) | (skipIgnoring << JOLT_OWN_TREE_SHIFT);
        let filter = this.#layerFilters.get(key);
        if (!filter) {
            const inEveryMask = 1 << (JOLT_SEARCHED_TREES_SHIFT + JOLT_DYNAMIC_TREE);
            const layer = joltObjectLayer(skipIgnoring || inEveryMask, skipLayers, 0);
            filter = new jolt.DefaultObjectLayerFilter(this.pairFilter, layer);
            this.#layerFilters.set(key, filter);
        }
        return filter;
    }
}

/** @type {JoltLayers} */
let joltLayers;
