// Writes a few words that travel as a kernel's argument. The driver copies arguments when it takes the launch, so the
// host neither waits nor has to keep the words. PARCEL is Transfers.PARCEL.

typedef struct {
    uint words[PARCEL];
} Parcel;

kernel void Post(int from, int to, global uint* restrict target, Parcel parcel) {
    int word = get_global_id(0);
    Parcel copy = parcel; // Mesa 22 crashes on an argument indexed by a variable
    if (from + word < to) target[from + word] = copy.words[word];
}
