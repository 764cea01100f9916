// Reads the text of a board or an answer.
#include "files.h"

// The length of the byte-order mark, no-break space or Ctrl-Z that starts here, or 0.
static size_t mark_at(const char *text) {
	static const char *const MARKS[] = {"\xEF\xBB\xBF", "\xFE\xFF", "\xFF\xFE", "\xC2\xA0", "\xA0", "\x1A"};
	FOR_EACH(i, MARKS)
		if (strncmp(text, MARKS[i], strlen(MARKS[i])) == 0) return strlen(MARKS[i]);
	return 0;
}

Text read_text(FILE *file, Reading reading, size_t limit) {
	static char text[TEXT_LIMIT + 2];
	size_t length = fread(text, 1, limit + 1, file);
	if (length > limit) text[limit] = '?';
	char *end = text;
	for (size_t i = 0; i < length; i++)
		if (text[i] || reading == AS_PRINTED) *end++ = text[i] ? text[i] : '?';
	*end = '\0';
	for (char *at = text; at < end && reading == AS_SAVED; at++) memset(at, ' ', mark_at(at));
	return (Text){ferror(file) ? NULL : text, length > limit};
}

bool is_stdin(const char *path) { return strcmp(path, "-") == 0; }
FILE *open_input(const char *path) { return is_stdin(path) ? stdin : fopen(path, "rb"); }

void close_input(FILE *file) {
	if (file != stdin) fclose(file);
}
