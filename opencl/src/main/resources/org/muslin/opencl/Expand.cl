// Backend.expansion, a row for each work-item. A row that is kept claims its place in the output from a shared count.
kernel void Expand(
        int from, int to, int mirrored, global const float* kept, global const int* firstGroups, global const int* firstStarts,
        global int* firsts, global const int* secondGroups, global const int* secondStarts, global int* seconds,
        global int* count) {
    int row = from + get_global_id(0);
    if (row >= to || kept[row] == 0.0f) return;
    int a = firstGroups[row], b = secondGroups[row];
    int first = firstStarts[a], firstEnd = firstStarts[a + 1], second = secondStarts[b], secondEnd = secondStarts[b + 1];
    int same = mirrored && a == b, size = firstEnd - first;
    int at = atomic_add(count, same ? size * (size + 1) / 2 : size * (secondEnd - second));
    for (int i = first; i < firstEnd; i++) {
        for (int j = same ? i : second; j < secondEnd; j++, at++) {
            firsts[at] = i;
            seconds[at] = j;
        }
    }
}
