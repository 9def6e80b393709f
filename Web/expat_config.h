// How expat is built for the browser, where its debugging has no output.
#include <stdio.h>

#define BYTEORDER 1234
#define HAVE_ARC4RANDOM_BUF 1
#define fprintf(...) 0
