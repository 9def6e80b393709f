/* The compiler's small helpers have no names for list-hot-code to give, so all go beside its code. */
SECTIONS { .text.unnamed : { *(.text..L*) } } INSERT BEFORE .text;
