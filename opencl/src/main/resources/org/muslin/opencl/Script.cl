// Does a run of small stages in one work-group, where each would otherwise cost a launch. Script.java lays out the
// words, and defines BUFFERS, which names the kernel's buffers, and CALLS, which has a case for each routine.

typedef struct {
    int words[SCRIPT_WORDS];
} Words;

#define PARAMETER(n) , global float* buffer##n
#define LIST(n) buffers[n] = buffer##n;
#define NUMBER(n) words[at + 4 + n]
#define BUFFER(numbers, n) buffers[NUMBER(numbers + n / 4) >> n % 4 * 8 & 0xff]

kernel void Script(int length, Words given BUFFERS(PARAMETER)) {
    local int words[SCRIPT_WORDS];
    global float* local buffers[SCRIPT_BUFFERS];
    int item = get_local_id(0), items = get_local_size(0);
    Words copy = given; // Mesa 22 crashes on an argument indexed by a variable
    if (item == 0) {
        for (int word = 0; word < SCRIPT_WORDS; word++) words[word] = copy.words[word];
        BUFFERS(LIST)
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int at = 0; at < length; at = words[at + 1]) {
        int routine = words[at], from = words[at + 2], to = words[at + 3];
        if (routine == SCRIPT_POST) {
            global int* target = (global int*) BUFFER(0, 0);
            for (int word = from + item; word < to; word += items) target[word] = words[at + 5 + word - from];
        } else {
            for (int row = FIRST_ROW(from, item); row < to; row += items * LANES) {
                switch (routine) { CALLS }
            }
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
}
