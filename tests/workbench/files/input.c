// Finds and reads boards and answers.
#include "files.h"

#include <dirent.h>
#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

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

int line_at(const char *text, const char *place) {
	int line = 1;
	for (; text < place; text++) line += *text == '\n' || (*text == '\r' && text[1] != '\n');
	return line;
}

bool has_ending(const char *path, const char *const *endings) {
	const char *ending = strrchr(path, '.');
	for (; ending && *endings; endings++)
		if (strcasecmp(ending, *endings) == 0) return true;
	return false;
}

bool is_stdin(const char *path) { return strcmp(path, "-") == 0; }
FILE *open_input(const char *path) { return is_stdin(path) ? stdin : fopen(path, "rb"); }

void close_input(FILE *file) {
	if (file != stdin) fclose(file);
}

static int has_board_name(const struct dirent *entry) {
	static const char *const ENDINGS[] = {".in", ".txt", ".csv", ".tsv", NULL};
	return *entry->d_name != '.' && has_ending(entry->d_name, ENDINGS);
}

static bool is_saved_run(const char *path) {
	char head[2 * sizeof RUN_COLUMNS] = "";
	int file = open(path, O_RDONLY | O_NONBLOCK); // it may be a pipe
	if (file < 0) return false;
	bool has_header = read(file, head, sizeof head - 1) > 0 && strstr(head, RUN_COLUMNS);
	close(file);
	return has_header;
}

Paths list_boards(const char *path) {
	struct dirent **entries = NULL;
	int count = scandir(path, &entries, has_board_name, alphasort);
	if (count < 0 && errno != ENOTDIR) die("%s: %s", path, strerror(errno));
	Paths boards = {0, allocate(abs(count) + 1, sizeof(char *))};
	if (count < 0) boards.path[boards.count++] = copy_text(path);
	const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
	FOR(i, count) {
		Path board = make_path("%s%s%s", path, slash, entries[i]->d_name);
		if (!is_saved_run(board.text)) boards.path[boards.count++] = copy_text(board.text);
		free(entries[i]);
	}
	free(entries);
	if (!boards.count) die("no boards in %s: their names must end in .in, .txt, .csv or .tsv", path);
	return boards;
}
