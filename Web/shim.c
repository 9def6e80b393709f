// What Embedded Swift asks of its platform and the C library for WebAssembly does not give.
#include <locale.h>
#include <stdint.h>
#include <stdlib.h>

// This library's iconv reads and writes UTF-8 only in a UTF-8 locale, and else passes any bytes.
__attribute__((constructor)) static void use_utf8(void) { setlocale(LC_CTYPE, "C.UTF-8"); }

char *getenv(const char *name) { return NULL; }

// The engine has no output, so a failed check in the runtime only traps.
int putchar(int letter) { return letter; }

uintptr_t __stack_chk_guard = 0x2f6b91d4;
void __stack_chk_fail(void) { __builtin_trap(); }

// This only seeds hashing, and a fixed seed keeps the engine from needing a system.
void arc4random_buf(void *bytes, size_t count) { __builtin_memset(bytes, 0x5b, count); }

const char *_swift_stdlib_strtod_clocale(const char *text, double *value) {
  char *end;
  *value = strtod(text, &end);
  return end;
}
