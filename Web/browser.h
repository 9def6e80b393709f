// What the engine takes from the C library, and from the worker that runs it.
#include <stdlib.h>

#define WORKER(name) __attribute__((import_module("worker"), import_name(#name)))

// The worker numbers the runs of bytes that it offers.
WORKER(size) size_t worker_size(size_t number);
WORKER(read) void worker_read(size_t number, size_t start, void *bytes, size_t count);
// Returns the number of a web page's tree, or -1 if the browser has yet to parse it.
WORKER(parse) int worker_parse(const void *bytes, size_t count);
// Hands the worker a part of a reply.
WORKER(give) void worker_give(const void *bytes, size_t count);
