// Sums and maxima in the order that Backend.reduction lays down, so that they equal the CPU's bit for bit.
// TILE and BLOCK are Tiles.SIZE and Backend.BLOCK. Any work-group size gives the same result.

// Unlike fmax, this keeps a NaN, by which the host learns of an overflow.
float combine(int largest, float a, float b) {
    return largest ? (b > a || isnan(b) ? b : a) : a + b;
}

// One work-group for each number of each block: down each lane, then the lanes by halves.
kernel void ReduceBlocks(
        int rows, int width, int largest, int slot, global const float* restrict column, global float* restrict out) {
    local float lanes[TILE];
    int item = get_local_id(0), items = get_local_size(0), partial = get_group_id(0);
    int number = partial % width, firstTile = partial / width * BLOCK;

    for (int lane = item; lane < TILE; lane += items) {
        float sum = 0.0f;
        for (int tile = firstTile; tile < firstTile + BLOCK && tile * TILE + lane < rows; tile++) {
            sum = combine(largest, sum, column[(tile * width + number) * TILE + lane]);
        }
        lanes[lane] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // A tile's few additions cost one item less than a barrier for each halving costs the group.
    if (item != 0) return;
    for (int span = TILE / 2; span > 0; span /= 2) {
        for (int lane = 0; lane < span; lane++) lanes[lane] = combine(largest, lanes[lane], lanes[lane + span]);
    }
    out[slot + partial] = lanes[0];
}

// One work-item for each number: the blocks in turn.
kernel void ReduceTotals(
        int blocks, int width, int largest, int slot, global const float* restrict partials, global float* restrict out) {
    int number = get_global_id(0);
    if (number >= width) return;
    float total = 0.0f;
    for (int block = 0; block < blocks; block++) total = combine(largest, total, partials[block * width + number]);
    out[slot + number] = total;
}
