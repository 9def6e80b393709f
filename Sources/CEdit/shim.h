#include <stdio.h>
#include <editline/readline.h>

// Swift 6 cannot touch C's mutable globals, so these do it.
static inline void edit_set_completer(char **(*completer)(const char *, int, int)) {
  rl_attempted_completion_function = completer;
}

static inline const char *edit_line(void) { return rl_line_buffer; }

static inline void edit_skip_file_names(void) { rl_attempted_completion_over = 1; }
