// Random boards in the forms that people save. Each reader must see the intended board or refuse: it must see it in an
// ordinary form, and refuse a board with a mistake.
#include "expect.h"

#include <sys/wait.h>
#include <unistd.h>

enum { BOARDS = 400, PRINTED_LIMIT = 1 << 16 };
static char path[] = "build/forms.XXXXXX";
static Dice rolls;

#define ANY(...) any_of((const char *const[]){__VA_ARGS__}, LENGTH_OF(((const char *const[]){__VA_ARGS__})))
static const char *any_of(const char *const *choices, int count) { return choices[roll(&rolls, 0, count - 1)]; }

typedef enum { NO_SIZE, SIZE_LINE, ONE_LINE } Shape;
typedef enum { NARROW, LITTLE_ENDIAN_16, BIG_ENDIAN_16 } Encoding;
typedef enum { NO_NOTE, LABEL, TOTAL, REMARK } Note; // after each row

typedef struct {
	Shape shape;
	Encoding encoding;
	Note note;
	bool has_count, has_numbers, has_heading;
	int first_number, number_step, group; // the gap stands between groups of so many cells
	const char *mark, *title, *indent, *cell_gap, *row_gap, *line_end, *ending;
} Form;

// The text that stands in place of some cells.
typedef struct {
	bool at[GRID_LIMIT][GRID_LIMIT];
	const char *text;
} Mistake;

// A row of 4, 9 or 16 cells has as many as a smaller board.
static int draw_size(void) {
	static const int SIZES[] = {2, 3, 4, 4, 4, 5, 9, 9, 16};
	return roll(&rolls, 0, 9) ? SIZES[roll(&rolls, 0, LENGTH_OF(SIZES) - 1)] : roll(&rolls, 6, GRID_LIMIT);
}

static Form draw_form(int size) {
	Form form = {.shape = roll(&rolls, NO_SIZE, ONE_LINE)};
	form.encoding = roll(&rolls, 0, 2) ? NARROW : roll(&rolls, LITTLE_ENDIAN_16, BIG_ENDIAN_16);
	form.mark = form.encoding == NARROW ? "\xEF\xBB\xBF" : form.encoding == BIG_ENDIAN_16 ? "\xFE\xFF" : "\xFF\xFE";
	if (roll(&rolls, 0, 1)) form.mark = "";
	form.has_count = form.shape != NO_SIZE && !roll(&rolls, 0, 3);
	form.has_numbers = form.shape != ONE_LINE && roll(&rolls, 0, 2);
	form.has_heading = form.shape == NO_SIZE && roll(&rolls, 0, 1);
	form.number_step = roll(&rolls, 0, 3) ? 1 : -1;
	form.first_number = form.number_step > 0 ? roll(&rolls, 0, 2) : size - roll(&rolls, 0, 1);
	form.note = form.shape == ONE_LINE || roll(&rolls, 0, 3) ? NO_NOTE : roll(&rolls, LABEL, REMARK);
	form.group = roll(&rolls, 0, 1) ? 1 : roll(&rolls, 2, 4);
	form.title = ANY("", "", "", "My board", "4x4", "1. Warm-up", "2.", "*** Board ***", "2026-12-27", "```", "N = 9");
	form.indent = ANY("", "", "  ", "\t", "\xC2\xA0");
	form.cell_gap = ANY("", "", "", " ", " ", ",", ";", "\t", " | ", "\",\"");
	form.row_gap = form.shape == ONE_LINE ? ANY(" ", form.cell_gap) : ANY("\n", "\n", " \n", "\n\n");
	form.line_end = ANY("\n", "\r\n", "\r");
	form.ending = ANY("\n", "\n", "", "\n\x1A", "\n```\n", "\nThe end.\n");
	return form;
}

// A board on one line must end the input, and a top row that looks like one is taken for one.
static bool is_ordinary(Form form, int size) {
	if (form.shape == ONE_LINE) return !strstr(form.ending, "end");
	return !form.note && !(form.shape == NO_SIZE && form.has_numbers && form.first_number * form.first_number == size);
}

// One cell, two, or all of a kind. The first row and the first cell decide where a board begins, so they get more than
// their share.
static Mistake draw_mistake(const Grid *grid) {
	Mistake mistake = {.text = ANY("", " ", "**", "*.", "..", "o", "x", "-", "0", "1", "2", "3", "8", "\xC2\xB7")};
	int cells = roll(&rolls, 0, 2);
	bool kind = roll(&rolls, 0, 1);
	FOR_CELLS(x, y, grid->size) mistake.at[y][x] = !cells && grid->peg[y][x] == kind;
	FOR(i, cells) {
		int y = roll(&rolls, 0, 1) ? 0 : roll(&rolls, 0, grid->size - 1);
		mistake.at[y][roll(&rolls, 0, 1) ? 0 : roll(&rolls, 0, grid->size - 1)] = true;
	}
	return mistake;
}

static void print_row(FILE *file, const Grid *grid, int y, Form form, const Mistake *mistake) {
	const char *gap = *form.cell_gap ? form.cell_gap : " ";
	int number = form.first_number + form.number_step * y, pegs = 0;
	if (form.shape != ONE_LINE) fputs(form.indent, file);
	if (form.has_numbers) fprintf(file, "%d%s", number, gap);
	FOR(x, grid->size) {
		if (x && x % form.group == 0) fputs(form.cell_gap, file);
		fputs(mistake && mistake->at[y][x] ? mistake->text : grid->peg[y][x] ? "*" : ".", file);
		pegs += grid->peg[y][x];
	}
	if (form.note == REMARK) fputs(" <- a row", file);
	else if (form.note) fprintf(file, "%s%d", gap, form.note == LABEL ? number : pegs);
	fputs(y < grid->size - 1 ? form.row_gap : form.ending, file);
}

static void print_board(FILE *file, const Grid *grid, Form form, const Mistake *mistake) {
	const char *size_gap = form.shape == ONE_LINE ? " " : "\n";
	if (*form.title) fprintf(file, "%s\n", form.title);
	if (form.has_count) fprintf(file, "1%s", roll(&rolls, 0, 1) ? "\n" : size_gap);
	if (form.shape != NO_SIZE) fprintf(file, "%d%s", grid->size, size_gap);
	FOR(x, form.has_heading ? grid->size : 0) fprintf(file, ",%d", form.first_number + x);
	if (form.has_heading) fputc('\n', file);
	FOR(y, grid->size) print_row(file, grid, y, form, mistake);
}

static void save_board(const Grid *grid, Form form, const Mistake *mistake) {
	FILE *plain = open_scratch(), *file = fopen(path, "wb");
	if (!file) die("cannot write %s", path);
	print_board(plain, grid, form, mistake);
	rewind(plain);
	fputs(form.mark, file);
	for (int c; (c = fgetc(plain)) != EOF;)
		for (const char *byte = c == '\n' ? form.line_end : (const char[]){(char)c, 0}; *byte; byte++) {
			if (form.encoding == BIG_ENDIAN_16) fputc(0, file);
			fputc(*byte, file);
			if (form.encoding == LITTLE_ENDIAN_16) fputc(0, file);
		}
	fclose(plain);
	fclose(file);
}

// Returns the solver's exit status, or -1.
static int solve_saved(char printed[PRINTED_LIMIT]) {
	FILE *solver = popen(make_path("exec ./manyleft --work 1 %s 2> /dev/null", path).text, "r");
	if (!solver) die("cannot start the solver");
	printed[fread(printed, 1, PRINTED_LIMIT - 1, solver)] = '\0';
	int status = pclose(solver);
	return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

typedef enum { INTENDED, REFUSED, MISREAD } Outcome;

// Both readers must do the same with the saved file.
static Outcome read_saved(const Grid *grid, const char *clean, int seed) {
	static char printed[PRINTED_LIMIT];
	static Grid seen;
	int status = solve_saved(printed);
	Outcome outcome = status == 0 && strcmp(printed, clean) == 0 ? INTENDED : MISREAD;
	if (status == 1 && !*printed) outcome = REFUSED;
	bool is_refused = load_grid(path, &seen);
	bool is_intended = !is_refused && seen.size == grid->size && memcmp(seen.peg, grid->peg, sizeof seen.peg) == 0;
	expect(outcome == (is_refused ? REFUSED : is_intended ? INTENDED : MISREAD), "the readers agree on board %d", seed);
	return outcome;
}

static void test_board(int seed) {
	static char clean[PRINTED_LIMIT];
	rolls = (Dice){shifted(seed)};
	int size = draw_size();
	Grid grid = make_grid(choose_recipe(shifted(seed), (Mix){{size, size}, JUDGE_MIX.density}));
	FILE *file = fopen(path, "wb");
	if (!file) die("cannot write %s", path);
	print_grid(file, &grid);
	fclose(file);
	solve_saved(clean);

	Form form = draw_form(size);
	save_board(&grid, form, NULL);
	Outcome outcome = read_saved(&grid, clean, seed);
	if (is_ordinary(form, size)) expect(outcome == INTENDED, "form %d gets the clean answer", seed);
	else expect(outcome != MISREAD, "form %d gets the clean answer, or is refused", seed);

	Mistake mistake = draw_mistake(&grid);
	save_board(&grid, form, &mistake);
	expect(read_saved(&grid, clean, seed) == REFUSED, "mistake %d is refused", seed);
}

int main(void) {
	if (close(mkstemp(path)) != 0) return 1;
	FOR(seed, BOARDS) test_board(seed);
	remove(path);
	return finish_checks();
}
