#include "text.h"

#include <string.h>

enum { NO_BREAK_SPACE = 0xA0 };
static const char NOISE[] = "\x1A\xEF\xBB\xBF\xFE\xFF\xC2"; // and, to strchr, NUL

char *read_text(FILE *file, Reading reading, size_t limit) {
	static char text[TEXT_LIMIT + 2];
	size_t length = fread(text, 1, limit + 1, file), kept = 0;
	if (ferror(file)) return NULL;
	if (length > limit) text[limit] = '?';
	for (size_t i = 0; i < length; i++) {
		char byte = text[i];
		if (reading == AS_SAVED && strchr(NOISE, byte)) continue;
		if (reading == AS_SAVED && (unsigned char)byte == NO_BREAK_SPACE) byte = ' ';
		text[kept++] = byte ? byte : '?';
	}
	text[kept] = '\0';
	return text;
}

FILE *open_input(const char *path) { return strcmp(path, "-") == 0 ? stdin : fopen(path, "rb"); }

void close_input(FILE *file) {
	if (file != stdin) fclose(file);
}
