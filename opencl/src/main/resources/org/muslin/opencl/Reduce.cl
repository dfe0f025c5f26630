// Sums and maxima in the order that Backend.reduction lays down, so that they equal the CPU's bit for bit: three passes,
// each over rows of its own. BLOCK is Backend.BLOCK. A partial is one number of one block.

// Unlike fmax, this keeps a NaN, by which the host learns of an overflow.
#define COMBINE(a, b) (largest ? (((b) > (a)) || ((b) != (b)) ? (b) : (a)) : (a) + (b))

// A row for each lane of each partial: down the block's tiles.
ROWS ReduceLanesRows(
        int row, int from, int to, int rows, int width, int largest, global const float* column, global float* lanes) {
    int partial = row / TILE, lane = row % TILE, number = partial % width, first = partial / width * BLOCK;
    int end = min(first + BLOCK, (rows - lane + TILE - 1) / TILE);
    Real sum = 0.0f;
    for (int tile = first; tile < end; tile++) {
        Real value = LOAD(column + (tile * width + number) * TILE + lane);
        sum = KEPT(WITHIN(tile * TILE + lane, 0, rows), COMBINE(sum, value), sum);
    }
    *(global Real*) (lanes + row) = sum;
}

kernel void ReduceLanes(
        int from, int to, int rows, int width, int largest, global const float* restrict column,
        global float* restrict lanes) {
    int row = FIRST_ROW(from, get_global_id(0));
    if (row < to) ReduceLanesRows(row, from, to, rows, width, largest, column, lanes);
}

// A row for each partial: its lanes by halves.
ROWS ReduceHalvesRows(int row, int from, int to, int largest, int slot, global const float* lanes, global float* out) {
    for (int partial = row; partial < min(row + LANES, to); partial++) {
        global const float16* own = (global const float16*) (lanes + partial * TILE);
        float16 even = COMBINE(own[0], own[2]), odd = COMBINE(own[1], own[3]), sixteen = COMBINE(even, odd);
        float8 eight = COMBINE(sixteen.lo, sixteen.hi);
        float4 four = COMBINE(eight.lo, eight.hi);
        float2 two = COMBINE(four.lo, four.hi);
        out[slot + partial] = COMBINE(two.lo, two.hi);
    }
}

kernel void ReduceHalves(
        int from, int to, int largest, int slot, global const float* restrict lanes, global float* restrict out) {
    int row = FIRST_ROW(from, get_global_id(0));
    if (row < to) ReduceHalvesRows(row, from, to, largest, slot, lanes, out);
}

// A row for each number: the blocks in turn.
ROWS ReduceBlocksRows(
        int row, int from, int width, int blocks, int largest, int slot, global const float* partials, global float* out) {
    for (int number = row; number < min(row + LANES, width); number++) {
        float total = 0.0f;
        for (int block = 0; block < blocks; block++) total = COMBINE(total, partials[block * width + number]);
        out[slot + number] = total;
    }
}

kernel void ReduceBlocks(
        int from, int width, int blocks, int largest, int slot, global const float* restrict partials,
        global float* restrict out) {
    int row = FIRST_ROW(from, get_global_id(0));
    if (row < width) ReduceBlocksRows(row, from, width, blocks, largest, slot, partials, out);
}
