#include <errno.h>
#include <iconv.h>
#include <stdbool.h>

// Swift cannot see errno where the C library keeps it as a thread's own variable.
static inline bool iconv_wants_more(void) { return errno == EINVAL; }
