#pragma once

#include <cstdint>

// Put before a function whose loops the compiler vectorises. On x86-64 it is then built once for
// each width of vector, and the loader picks the widest that the processor has.
#if defined(__x86_64__) && defined(__GLIBC__)
#define REGALIA_VECTOR_CLONES __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define REGALIA_VECTOR_CLONES
#endif
