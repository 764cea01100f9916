// Reads a board by the rule that the README gives, and prints one.
#include "game.h"

enum { BOARD_TEXT_LIMIT = 1 << 20 };
// Separators, and the bytes of marks that read_text leaves.
static const char BLANKS[] = "\t\v\f,;\"`\xEF\xBB\xBF\xFE\xFF\xC2";
static const char BREAKS[] = "\r\n", NUMBERS[] = " 0123456789", CELLS[] = "*. ";

// The text being parsed, the place in it, and how far the solver must have read to come there.
static const char *whole, *at, *seen;

// Moves on to the next byte that is not blank, and tells whether there is one.
static bool find_text(void) {
	at += strspn(at, " \r\n");
	if (at > seen) seen = at;
	return *at;
}

static const char *fault_at(const char *place, const char *cause, const char *advice) {
	static Path fault;
	fault = make_path("line %d: %s%s", line_at(whole, place), cause, advice);
	return fault.text;
}

#define REFUSAL(...) fault_at(at, make_path(__VA_ARGS__).text, "; write * for a peg and . for a hole")

static bool is_only(const char *line, const char *set) { return strspn(line, set) == strcspn(line, BREAKS); }

// The cells on a line, up to any other text.
static int cells_on(const char *line) {
	int cells = 0;
	for (const char *end = line + strspn(line, CELLS); line < end; line++) cells += *line != ' ';
	return cells;
}

// The cells of a line that has nothing else but its number, or 0.
static int row_length(const char *line) {
	line += strspn(line, NUMBERS);
	return is_only(line, CELLS) ? cells_on(line) : 0;
}

static bool is_size(const char *line) {
	char *after;
	double size = (double)strtol(line, &after, 10);
	return (size >= 1 && is_only(after, " ")) || (size >= 2 && cells_on(after) == size * size);
}

static long take_number(void) {
	char *after;
	long number = strtol(at, &after, 10);
	at = after;
	return number;
}

// A text with no size and no row is tried from its top, where it may have a lone cell.
static void skip_title_and_count(void) {
	while (find_text() && !is_size(at) && row_length(at) < 2) at += strcspn(at, BREAKS);
	const char *first = at = *at ? at : whole;
	if (take_number() != 1 || !find_text() || !is_size(at)) at = first;
}

// A row on a line of its own must fill it. On one line with the rest it must end a word, unless rows are joined.
typedef enum { OWN_LINES, WORDS, JOINED } Layout;

static const char *parse_row(Layout layout, int y, Grid *grid) {
	if (layout == OWN_LINES) {
		if (!find_text()) return REFUSAL("row %d of %d is missing, or one is mistyped", y + 1, grid->size);
		at += strspn(at, NUMBERS);
		int cells = cells_on(at);
		if (!is_only(at, CELLS)) return REFUSAL("row %d, cell %d is mistyped", y + 1, cells + 1);
		if (cells != grid->size) return REFUSAL("row %d has %d cells, expected %d", y + 1, cells, grid->size);
	}
	FOR(x, grid->size) grid->peg[y][x] = find_text() && *at++ == '*';
	return layout == WORDS && strcspn(at, " \r\n") ? REFUSAL("row %d is too long", y + 1) : NULL;
}

static const char *parse_grid(Grid *grid) {
	skip_title_and_count();
	bool sized = is_size(at);
	long number = take_number(), cells = cells_on(at), size = sized ? number : cells;
	if (size < 1 || size > GRID_LIMIT) return REFUSAL("no board found of size 1 to %d", GRID_LIMIT);
	*grid = (Grid){.size = (int)size};
	const char *rows = at + strspn(at, " "), *fault = NULL;
	long word = (long)strspn(rows, "*.");
	Layout layout = cells <= size ? OWN_LINES : word < 2 * size ? WORDS : JOINED;
	if (layout != OWN_LINES && word != size && cells <= GRID_LIMIT) sized = false; // it may be a numbered row
	for (int y = 0; y < size && !fault; y++) fault = parse_row(layout, y, grid);
	if (fault) return fault;
	size_t length = seen + strcspn(seen, BREAKS) - rows;
	bool blank_holes = strcspn(rows, ".") >= length && strcspn(rows, sized ? "0123456789" : " ") < length;
	if (!sized && find_text() && (size == 1 || row_length(at)))
		return REFUSAL("the board is not square, or a row is mistyped");
	return blank_holes ? REFUSAL("a blank is no cell") : NULL;
}

const char *read_grid(FILE *file, Grid *grid) {
	Text text = read_text(file, AS_SAVED, BOARD_TEXT_LIMIT);
	if (!text.bytes) return strerror(errno);
	for (char *blank = text.bytes; (blank = strpbrk(blank, BLANKS));) *blank = ' ';
	whole = at = seen = text.bytes;
	const char *fault = parse_grid(grid);
	return text.is_cut && !strpbrk(seen, BREAKS) ? fault_at(seen, "too much text: the limit is 1 MB", "") : fault;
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
