#include "grid.h"

#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BOARD_TEXT_LIMIT = 1 << 20 };
#define SPACES " \t"
#define LINE_ENDS "\r\n"
#define CELLS "*."
#define NUMERALS "+-0123456789"
static const char NOT_A_CELL[] = "a cell is not * (a peg) or . (a hole)";

static char *skip_blanks(char *text) { return text + strspn(text, SPACES LINE_ENDS); }
static bool starts_with(const char *text, const char *set) { return *text && strchr(set, *text); }
static bool is_line_end(const char *text) { return strchr(LINE_ENDS, text[strspn(text, SPACES)]); }

static long cells_on_line(const char *text) {
	long cells = 0;
	for (; !strchr(LINE_ENDS, *text); text++) cells += !strchr(SPACES, *text);
	return cells;
}

/* A title's line has a byte that is no numeral, before any third cell. */
static bool is_title(const char *text) {
	text += strspn(text, SPACES NUMERALS);
	const size_t cells = strspn(text, SPACES CELLS);
	return cells < 3 && !is_line_end(text + cells);
}

static char *skip_title(char *text) {
	while (is_title(text)) text = skip_blanks(text + strcspn(text, LINE_ENDS));
	return text;
}

/* Skips a test count of 1. Returns 0 if a second size follows. */
static long parse_size(char **text) {
	long size = strtol(*text, text, 10);
	if (size == 1 && starts_with(skip_blanks(*text), NUMERALS)) size = strtol(*text, text, 10);
	*text += strspn(*text, SPACES);
	return starts_with(*text, NUMERALS) ? 0 : size;
}

/* What must follow a row. */
typedef enum { BY_LINE_END, BY_BLANK, BY_COUNT } RowEnd;

static const char *parse_rows(char **rest, RowEnd row_end, Grid *grid) {
	char *text = *rest;
	for (int y = 0; y < grid->size; y++) {
		text = skip_blanks(text);
		if (!*text) return "a row is missing";
		int x = 0;
		for (; x < grid->size && !is_line_end(text); x++) {
			text += strspn(text, SPACES);
			if (!starts_with(text, CELLS)) return NOT_A_CELL;
			grid->peg[y][x] = *text++ == '*';
		}
		const bool ended = is_line_end(text) || row_end == BY_COUNT || (row_end == BY_BLANK && strchr(SPACES, *text));
		if (x < grid->size || !ended) return "a row has the wrong length: every row needs N cells";
	}
	*rest = text;
	return NULL;
}

const char *read_grid(FILE *file, Grid *grid) {
	char *first = read_text(file, AS_SAVED, BOARD_TEXT_LIMIT);
	if (!first) return strerror(errno);
	first = skip_blanks(first);
	char *text = skip_title(first);
	const bool sized = starts_with(text, NUMERALS);
	if (!sized && text != first) return NOT_A_CELL;
	if (!*text) return "no board found";
	const long size = sized ? parse_size(&text) : cells_on_line(text);
	if (size < 1 || size > GRID_LIMIT) return "expected one size from 1 to 64";
	*grid = (Grid){.size = (int)size};
	RowEnd row_end = BY_LINE_END;
	if (sized && size > 1 && !is_line_end(text)) row_end = (long)strspn(text, CELLS) >= 2 * size ? BY_COUNT : BY_BLANK;
	const char *fault = parse_rows(&text, row_end, grid);
	if (!fault && !sized && starts_with(skip_blanks(text), CELLS)) return "the board is not square";
	return fault;
}

const char *load_grid(const char *path, Grid *grid) {
	FILE *file = open_input(path);
	if (!file) return strerror(errno);
	const char *fault = read_grid(file, grid);
	close_input(file);
	return fault;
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

bool is_row_full(const Grid *grid, int y) {
	for (int x = 0; x < grid->size; x++)
		if (!grid->peg[y][x]) return false;
	return true;
}

bool is_column_full(const Grid *grid, int x) {
	for (int y = 0; y < grid->size; y++)
		if (!grid->peg[y][x]) return false;
	return true;
}
