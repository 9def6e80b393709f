// What the engine takes from the C library, and from the worker that runs it.
#include <stdlib.h>

// Copies the next of the worker's bytes into the engine's memory.
__attribute__((import_module("worker"), import_name("take"))) void worker_take(void *bytes);
// Hands the worker a part of an answer.
__attribute__((import_module("worker"), import_name("give"))) void worker_give(const void *bytes,
                                                                               size_t count);
