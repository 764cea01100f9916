/* The text of a board or an answer. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdio.h>

enum { TEXT_LIMIT = 1 << 24 };

typedef enum {
	AS_PRINTED, // by a solver: a judge would forgive no odd byte
	AS_SAVED // by a person: without byte-order marks, Ctrl-Z and the NULs of UTF-16, and with plain spaces
} Reading;

typedef struct {
	char *bytes; // NULL, with errno set, if the file cannot be read
	bool is_cut; // then they end in a '?'
} Text;

/* Reads at most `limit` bytes into a buffer that lasts until the next call. */
Text read_text(FILE *file, Reading reading, size_t limit);

/* "-" is stdin. */
FILE *open_input(const char *path);
void close_input(FILE *file);

#endif
