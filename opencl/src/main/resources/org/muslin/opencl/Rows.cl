// What the kernels are written in. A work-item has LANES neighbouring rows: one on a GPU, whose items are its lanes, and
// a vector of them on a CPU, whose compilers don't make vectors of loops and gathers. TILE is Tiles.SIZE.
#pragma OPENCL FP_CONTRACT OFF

#define ROWS __attribute__((always_inline)) static void
#define FIRST_ROW(from, item) (((from) & -LANES) + LANES * (int) (item))
// Where a row's first number is in a column.
#define PLACE(row, width) (((row) & -TILE) * (width) + ((row) & (TILE - 1)))

#if LANES == 1

typedef float Real;
typedef int Index;
#define WITHIN(row, from, to) 1
#define KEPT(live, value, otherwise) (value)
#define WHOLE(value) (int) (value)
#define MOST(count) (count)
#define FIRST(value) (value)
#define LOAD(at) *(at)
#define STORE(at, value, live) *(at) = (value)
#define LINKED(at, live) *(at)
#define FOLLOW(link, rows) (link)[rows]
#define GATHER(column, width, number, rows) (column)[PLACE(rows, width) + (number) * TILE]

#else

#if LANES == 4
typedef float4 Real;
typedef int4 Index;
#define EACH(f) f(0), f(1), f(2), f(3)
#define WHOLE convert_int4
#else
typedef float8 Real;
typedef int8 Index;
#define EACH(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#define WHOLE convert_int8
#endif

// A lane that is not live has no row, or has run out of entries. It reads row 0, and writes back what it found.
#define ITSELF(lane) 0x##lane
#define WITHIN(row, from, to) ((Index) (EACH(ITSELF)) >= (from) - (row) && (Index) (EACH(ITSELF)) < (to) - (row))
#define KEPT(live, value, otherwise) ((live) ? (value) : (otherwise))
#define FIRST(value) (value).s0
#define LOAD(at) *(global const Real*) (at)
#define STORE(at, value, live) *(global Real*) (at) = KEPT(live, value, LOAD(at))
#define LINKED(at, live) (*(global const Index*) (at) & (live))
#define GATHER(column, width, number, rows) gather(column, (number) * TILE, PLACE(rows, width))
#define GATHERED(lane) (column + (uint) places.s##lane)[offset]
#define COUNTED(lane) count.s##lane
#define MOST mostOf
#define FOLLOW follow

__attribute__((always_inline)) static Real gather(global const float* column, int offset, Index places) {
    return (Real) (EACH(GATHERED));
}

__attribute__((always_inline)) static Index follow(global const int* column, Index places) {
    const int offset = 0;
    return (Index) (EACH(GATHERED));
}

__attribute__((always_inline)) static int mostOf(Index count) {
    int each[] = {EACH(COUNTED)}, most = 0;
    for (int lane = 0; lane < LANES; lane++) most = each[lane] > most ? each[lane] : most;
    return most;
}

// PoCL on Arm calls its library for each of these, and spills every register to do so. They are LLVM's own operations.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define QUOTED(text) #text
#define INTRINSIC(name, lanes) __asm("llvm." name ".v" QUOTED(lanes) "f32")
#undef fma
#undef sqrt
#undef fabs
#undef fmin
#undef fmax
Real fma(Real, Real, Real) INTRINSIC("fma", LANES);
Real sqrt(Real) INTRINSIC("sqrt", LANES);
Real fabs(Real) INTRINSIC("fabs", LANES);
Real fmin(Real, Real) INTRINSIC("minnum", LANES);
Real fmax(Real, Real) INTRINSIC("maxnum", LANES);
#endif

#endif
