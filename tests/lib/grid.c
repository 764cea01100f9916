#include "grid.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_LIMIT = 1 << 17 };
static const char BLANKS[] = " \t\r\n";

/* Byte-order marks, no-break spaces and UTF-16's zero bytes all fall outside this. */
static bool is_plain(int byte) { return byte > 0 && byte < 128 && byte != '\x1a'; }

static const char *load_text(const char *path, char *text) {
	FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
	if (!file) return strerror(errno);
	size_t length = 0;
	for (int n = 0, byte; n < TEXT_LIMIT - 1 && (byte = getc(file)) != EOF; n++)
		if (is_plain(byte)) text[length++] = (char)byte;
	text[length] = '\0';
	const char *fault = ferror(file) ? strerror(errno) : NULL;
	if (file != stdin) fclose(file);
	return fault;
}

static long cells_on_line(const char *text) {
	long cells = 0;
	for (; !strchr("\r\n", *text); text++) cells += !strchr(BLANKS, *text);
	return cells;
}

/* Skips a title and a test count. Leaves *text just after the size. */
static long parse_size(char **text) {
	*text += strspn(*text, BLANKS);
	if (strchr("*.", **text)) return cells_on_line(*text);
	if (!strchr("+-0123456789", **text)) *text += strcspn(*text, "\r\n");
	const long first = strtol(*text, text, 10);
	char *const after = *text;
	const long second = first == 1 ? strtol(after, text, 10) : 0;
	return *text == after ? first : second;
}

const char *load_grid(const char *path, Grid *grid) {
	static char whole[TEXT_LIMIT];
	const char *fault = load_text(path, whole);
	if (fault) return fault;
	char *text = whole;
	const long size = parse_size(&text);
	if (size < 1 || size > GRID_LIMIT) return "expected a size from 1 to 64";
	*grid = (Grid){.size = (int)size};
	const bool one_line = cells_on_line(text) >= size * size;
	for (int n = 0; n < size * size; n++, text++) {
		text += strspn(text, BLANKS);
		if (!*text) return "a row is missing";
		if (!one_line && n % size == 0 && cells_on_line(text) != size) return "a row has the wrong length";
		if (!strchr("*.", *text)) return "a cell is not * or .";
		grid->peg[n / size][n % size] = *text == '*';
	}
	return NULL;
}

void print_grid(FILE *file, const Grid *grid) {
	fprintf(file, "%d\n", grid->size);
	for (int y = 0; y < grid->size; y++) {
		for (int x = 0; x < grid->size; x++) fputc(grid->peg[y][x] ? '*' : '.', file);
		fputc('\n', file);
	}
}

int pegs_in(const Grid *grid) {
	int pegs = 0;
	for (int y = 0; y < grid->size; y++)
		for (int x = 0; x < grid->size; x++) pegs += grid->peg[y][x];
	return pegs;
}

double score_of(const Grid *grid) { return (double)pegs_in(grid) / (grid->size * grid->size); }
