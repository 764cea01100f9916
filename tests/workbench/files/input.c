// Finds and reads boards and answers.
#include "files.h"

#include <dirent.h>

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

static int is_board(const struct dirent *entry) {
	const char *ending = strrchr(entry->d_name, '.');
	return *entry->d_name != '.' && ending && (strcmp(ending, ".in") == 0 || strcmp(ending, ".txt") == 0);
}

Paths list_boards(const char *path) {
	struct dirent **entries = NULL;
	int count = scandir(path, &entries, is_board, alphasort);
	if (count < 0 && errno != ENOTDIR) die("%s: %s", path, strerror(errno));
	if (count == 0) die("no boards in %s: their names must end in .in or .txt", path);
	Paths boards = {count < 0 ? 1 : count, allocate(abs(count), sizeof(char *))};
	if (count < 0) *boards.path = copy_text(path);
	const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
	FOR(i, count) {
		boards.path[i] = copy_text(make_path("%s%s%s", path, slash, entries[i]->d_name).text);
		free(entries[i]);
	}
	free(entries);
	return boards;
}
