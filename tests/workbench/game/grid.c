// Reads a board in the forms that the README lists, and prints one.
#include "game.h"

enum { BOARD_TEXT_LIMIT = 1 << 20 };
static const char SEPARATORS[] = ",;\"`"; // of a spreadsheet, or of a code fence

// A run of characters with no space or line end in it. The list of words ends with an empty one.
typedef struct {
	const char *text;
	int length, line;
} Word;

static Word next_word(Word word) {
	const char *at = word.text + word.length;
	for (; *at && strchr(" \t\r\n", *at); at++) word.line += *at == '\n' || (*at == '\r' && at[1] != '\n');
	return (Word){at, (int)strcspn(at, " \t\r\n"), word.line};
}

static Word next_line(Word word) {
	word.length = (int)strcspn(word.text, "\r\n");
	return next_word(word);
}

static bool is_only(Word word, const char *set) { return strspn(word.text, set) >= strcspn(word.text, "\r\n"); }

static const char *fault_at(Word word, const char *format, ...) {
	static char fault[200];
	va_list values;
	va_start(values, format);
	int length = sprintf(fault, "line %d: ", word.line);
	vsnprintf(fault + length, sizeof fault - length, format, values);
	va_end(values);
	return fault;
}

static bool is_number(Word word) { return word.length && strchr("+-0123456789", *word.text); }

// Takes a number off the front of a word.
static long take_number(Word *word) {
	char *end;
	long number = strtol(word->text, &end, 10);
	*word = next_word((Word){end, 0, word->line});
	return number;
}

// The cells on a line, up to any other text.
static int cells_on(Word line) {
	int cells = 0;
	for (const char *at = line.text; *at && strchr("*. \t", *at); at++) cells += *at == '*' || *at == '.';
	return cells;
}

// A line is surely the board's if it holds just numbers and then cells, but for one cell, as in "1.". With other text
// it needs a number and more cells than "1. Title" has.
static bool is_of_board(Word line) {
	size_t numerals = strspn(line.text, "+0123456789 \t");
	line.text += numerals;
	return is_only(line, "*. \t") ? cells_on(line) != 1 : numerals && cells_on(line) > 2;
}

// One . may be a full stop.
static bool has_cells(Word line) {
	int pegs = 0, holes = 0;
	for (const char *at = line.text; !strchr("\r\n", *at); at++) {
		pegs += *at == '*';
		holes += *at == '.';
	}
	return pegs > 0 || holes > 1;
}

// A row is a line. But once rows share the size's line, it is as many words as hold N cells, or N joined cells.
typedef enum { BY_LINES, BY_WORDS, BY_CELLS } Layout;

static const char *parse_row(Word *word, Layout layout, int y, Grid *grid) {
	Word first = *word;
	int cells = 0;
	if (!first.length) return fault_at(first, "row %d of %d is missing", y + 1, grid->size);
	while (word->length && word->line == first.line && (layout == BY_LINES || cells != grid->size)) {
		for (; word->length && (layout != BY_CELLS || cells != grid->size); word->text++, word->length--, cells++) {
			if (!strchr("*.", *word->text))
				return fault_at(first, "row %d, cell %d is not * (a peg) or . (a hole)", y + 1, cells + 1);
			if (cells < grid->size) grid->peg[y][cells] = *word->text == '*';
		}
		if (!word->length) *word = next_word(*word);
	}
	return cells == grid->size ? NULL : fault_at(first, "row %d has %d cells, expected %d", y + 1, cells, grid->size);
}

// Sets `last` to a place on the last line that bears on the verdict.
static const char *parse_grid(Word first, Grid *grid, Word *last) {
	bool found = false;
	for (*last = first; last->length; *last = next_line(*last)) {
		// With no size below it, a line with cells may be a mistyped row, and so is no title.
		if (is_number(*last) || (!found && has_cells(*last))) {
			first = *last;
			found = true;
		}
		if (is_of_board(*last)) break;
	}
	const char *seen = last->text + strcspn(last->text, "\r\n");
	Word word = first;
	if (!word.length) return fault_at(word, "no board found");
	bool sized = is_number(word);
	Word head = word;
	long size = sized ? take_number(&word) : cells_on(word) + !cells_on(word);
	if (sized && size == 1 && is_number(word)) { // that was a test count
		head = word;
		size = take_number(&word);
	}
	bool shares_line = sized && word.line == head.line;
	if (size < 1 || size > GRID_LIMIT || (shares_line && is_number(word)))
		return fault_at(
			head, "expected one size from 1 to %d: the board is square, of * (peg) and . (hole)", GRID_LIMIT);
	*grid = (Grid){.size = (int)size};
	bool joined = (long)strspn(word.text, "*.") >= 2 * size;
	Layout layout = !shares_line || size == 1 ? BY_LINES : joined ? BY_CELLS : BY_WORDS;
	Word top = word;
	FOR(y, size) {
		if (word.text > last->text) *last = word;
		const char *fault = parse_row(&word, layout, y, grid);
		if (fault) return fault;
	}
	if (size == 1 && word.text + strcspn(word.text, "*.") < seen) return fault_at(top, "no size below this title");
	if (!sized) *last = word;
	return !sized && word.length && is_only(word, "*. \t") ? fault_at(word, "the board is not square") : NULL;
}

const char *read_grid(FILE *file, Grid *grid) {
	Text text = read_text(file, AS_SAVED, BOARD_TEXT_LIMIT);
	if (!text.bytes) return strerror(errno);
	for (char *at = text.bytes; (at = strpbrk(at, SEPARATORS));) *at = ' ';
	Word last;
	const char *fault = parse_grid(next_word((Word){text.bytes, 0, 1}), grid, &last);
	return text.is_cut && !strpbrk(last.text, "\r\n") ? fault_at(last, "too much text: the limit is 1 MB") : fault;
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
