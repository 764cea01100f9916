// Reads a board by the rules that the README gives, and prints one.
#include "game.h"

#include <ctype.h>

enum { BOARD_TEXT_LIMIT = 1 << 20 };
// Separators, and the bytes of marks that read_text leaves.
static const char BLANKS[] = "\t\v\f,;|\"`\xEF\xBB\xBF\xFE\xFF\xC2";

static char *whole, *rest; // the latest text, and the part not yet parsed
static bool has_sequel; // other text follows its board

// A line is numbers and then cells, or else it is prose.
typedef struct {
	int numbers, cells;
	double last; // of the numbers
	char *cell; // the cells, closed up
	bool is_end, is_prose;
} Line;

// Passes over blank lines.
static Line take_line(void) {
	rest += strspn(rest, " \r\n");
	Line line = {.is_end = !*rest};
	for (; isdigit((unsigned char)*rest); rest += strspn(rest, " "), line.numbers++)
		line.last = (double)strtol(rest, &rest, 10);
	for (line.cell = rest; *rest && strchr("*. ", *rest); rest++)
		if (*rest != ' ') line.cell[line.cells++] = *rest;
	size_t prose = strcspn(rest, "\r\n");
	line.is_prose = prose > 0;
	rest += prose;
	return line;
}

static bool is_row(Line line, int least) { return !line.is_prose && line.cells >= least; }

static bool is_size(Line line) {
	return !line.is_prose && !line.cells && line.numbers == 1 && line.last >= 1 && line.last <= GRID_LIMIT;
}

static const char *at_latest_line(const char *cause, const char *advice) {
	static Path message;
	message = make_path("line %d: %s%s", line_at(whole, rest - (rest > whole)), cause, advice);
	return message.text;
}

#define REFUSAL(...) at_latest_line(make_path(__VA_ARGS__).text, "; write * for a peg and . for a hole")

static const char *parse_grid(Grid *grid) {
	Line line = take_line();
	while (!line.is_end && !is_size(line) && !is_row(line, 2)) line = take_line();
	int size = 0;
	for (; size <= 1 && is_size(line); line = take_line()) size = (int)line.last; // 1 may be a test count
	bool is_one_line = size <= 1 && is_row(line, 2) && line.cells == line.last * line.last;
	bool is_sized = size && !is_one_line, is_plain = is_sized;
	if (!is_sized) size = is_one_line ? (int)line.last : line.cells;
	if (!size || size > GRID_LIMIT) return REFUSAL("no board found of size 1 to %d", GRID_LIMIT);
	*grid = (Grid){.size = size};
	FOR(y, size) {
		if (y && !is_one_line) line = take_line();
		if (line.is_end) return REFUSAL("row %d of %d is missing, or one is mistyped", y + 1, size);
		if (line.is_prose) return REFUSAL("row %d, cell %d is mistyped", y + 1, line.cells + 1);
		if (!is_one_line && line.cells != size)
			return REFUSAL("row %d has %d cells, expected %d", y + 1, line.cells, size);
		FOR(x, size) grid->peg[y][x] = *line.cell++ == '*';
		is_plain &= !line.numbers;
	}
	if (!is_sized) line = take_line();
	if (is_one_line && !line.is_end) return REFUSAL("text follows a %d x %d board on one line", size, size);
	if (!is_sized && is_row(line, 1)) return REFUSAL("the board is not square, or a row is mistyped");
	bool is_mixed = pegs_in(grid) > 0 && pegs_in(grid) < size * size;
	if (!is_mixed && !is_plain) return REFUSAL("a full or empty board needs a size line and unnumbered rows");
	has_sequel = !(is_sized ? take_line() : line).is_end;
	return NULL;
}

const char *load_grid(const char *path, Grid *grid) {
	FILE *file = open_input(path);
	if (!file) return strerror(errno);
	Text text = read_text(file, AS_SAVED, BOARD_TEXT_LIMIT);
	const char *fault = text.bytes ? NULL : strerror(errno);
	close_input(file);
	if (!text.bytes) return fault;
	for (char *blank = text.bytes; (blank = strpbrk(blank, BLANKS));) *blank = ' ';
	whole = rest = text.bytes;
	fault = parse_grid(grid);
	return fault && text.is_cut && !*rest ? at_latest_line("too much text: the limit is 1 MB", "") : fault;
}

void warn_of_sequel(const char *path) {
	if (has_sequel) fprintf(stderr, "warning: %s: %s\n", path, at_latest_line("ignored the text after the board", ""));
}

void require_grid(const char *path, Grid *grid) {
	const char *fault = load_grid(path, grid);
	if (fault) die("bad call: %s: %s", path, fault);
	warn_of_sequel(path);
}

void print_grid(FILE *file, const Grid *grid) {
	fprintf(file, "%d\n", grid->size);
	FOR(y, grid->size) {
		FOR(x, grid->size) fputc(grid->peg[y][x] ? '*' : '.', file);
		fputc('\n', file);
	}
}

int pegs_in(const Grid *grid) {
	int pegs = 0;
	FOR_CELLS(x, y, grid->size) pegs += grid->peg[y][x];
	return pegs;
}

double score_for(int pegs, int size) { return (double)pegs / (size * size); }
double score_of(const Grid *grid) { return score_for(pegs_in(grid), grid->size); }
