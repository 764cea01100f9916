// Random boards in the forms that people save. Both readers must see the clean board, and refuse one with a mistake.
#include "expect.h"

#include <sys/wait.h>
#include <unistd.h>

enum { BOARDS = 200, PRINTED_LIMIT = 1 << 16 };
static char path[] = "build/forms.XXXXXX";
static Dice rolls;

#define ANY(...) any_of((const char *const[]){__VA_ARGS__}, LENGTH_OF(((const char *const[]){__VA_ARGS__})))
static const char *any_of(const char *const *choices, int count) { return choices[roll(&rolls, 0, count - 1)]; }

typedef enum { NO_SIZE, SIZE_LINE, ONE_LINE } Shape;
typedef enum { NARROW, LITTLE_ENDIAN_16, BIG_ENDIAN_16 } Encoding;

typedef struct {
	Shape shape;
	Encoding encoding;
	bool has_count, has_numbers, has_heading;
	int first_number;
	const char *mark, *title, *indent, *cell_gap, *row_gap, *line_end, *ending;
} Form;

// The text that stands in place of one cell.
typedef struct {
	int x, y;
	const char *text;
} Mistake;

static Form draw_form(void) {
	Form form = {.shape = roll(&rolls, NO_SIZE, ONE_LINE)};
	form.encoding = roll(&rolls, 0, 2) ? NARROW : roll(&rolls, LITTLE_ENDIAN_16, BIG_ENDIAN_16);
	form.mark = form.encoding == NARROW ? "\xEF\xBB\xBF" : form.encoding == BIG_ENDIAN_16 ? "\xFE\xFF" : "\xFF\xFE";
	if (roll(&rolls, 0, 1)) form.mark = "";
	form.has_count = form.shape != NO_SIZE && !roll(&rolls, 0, 3);
	form.has_numbers = form.shape != ONE_LINE && roll(&rolls, 0, 1);
	form.has_heading = form.shape == NO_SIZE && roll(&rolls, 0, 1);
	form.first_number = roll(&rolls, 0, 1);
	form.title = ANY("", "", "", "My board", "4x4", "1. Warm-up", "2.", "*** Board ***", "2026-12-27", "```", "N = 9");
	form.indent = ANY("", "", "  ", "\t", "\xC2\xA0");
	form.cell_gap = ANY("", "", "", " ", " ", ",", ";", "\t", "\",\"");
	form.row_gap = form.shape == ONE_LINE ? ANY(" ", form.cell_gap) : ANY("\n", "\n", " \n", "\n\n");
	form.line_end = ANY("\n", "\r\n", "\r");
	form.ending = ANY("\n", "\n", "", "\n\x1A", "\n```\n", "\nThe end.\n");
	return form;
}

// The first row and the first cell decide where a board begins, so they get more than their share.
static Mistake draw_mistake(int size) {
	Mistake mistake;
	mistake.x = roll(&rolls, 0, 1) ? 0 : roll(&rolls, 0, size - 1);
	mistake.y = roll(&rolls, 0, 1) ? 0 : roll(&rolls, 0, size - 1);
	mistake.text = ANY("", " ", "**", "*.", "..", "o", "x", "-", "0", "1", "2", "3", "8", "\xC2\xB7");
	return mistake;
}

static void print_board(FILE *file, const Grid *grid, Form form, Mistake mistake) {
	const char *size_gap = form.shape == ONE_LINE ? " " : "\n";
	if (*form.title) fprintf(file, "%s\n", form.title);
	if (form.has_count) fprintf(file, "1%s", size_gap);
	if (form.shape != NO_SIZE) fprintf(file, "%d%s", grid->size, size_gap);
	FOR(x, form.has_heading ? grid->size : 0) fprintf(file, ",%d", form.first_number + x);
	if (form.has_heading) fputc('\n', file);
	FOR(y, grid->size) {
		if (form.shape != ONE_LINE) fputs(form.indent, file);
		if (form.has_numbers) fprintf(file, "%d%s", form.first_number + y, *form.cell_gap ? form.cell_gap : " ");
		FOR(x, grid->size) {
			fputs(mistake.text && x == mistake.x && y == mistake.y ? mistake.text : grid->peg[y][x] ? "*" : ".", file);
			fputs(x < grid->size - 1 ? form.cell_gap : y < grid->size - 1 ? form.row_gap : form.ending, file);
		}
	}
}

static void save_board(const Grid *grid, Form form, Mistake mistake) {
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

static void test_board(int seed) {
	static char clean[PRINTED_LIMIT], printed[PRINTED_LIMIT];
	rolls = (Dice){shifted(seed)};
	Range sizes = seed % 10 ? (Range){2, seed % 2 ? 5 : 10} : (Range){11, GRID_LIMIT};
	Grid grid = make_grid(choose_recipe(shifted(seed), (Mix){sizes, JUDGE_MIX.density})), seen;
	FILE *file = fopen(path, "wb");
	if (!file) die("cannot write %s", path);
	print_grid(file, &grid);
	fclose(file);
	solve_saved(clean);

	Form form = draw_form();
	save_board(&grid, form, (Mistake){0});
	expect(solve_saved(printed) == 0 && strcmp(printed, clean) == 0, "form %d gets the clean answer", seed);
	expect(!load_grid(path, &seen) && seen.size == grid.size && memcmp(seen.peg, grid.peg, sizeof grid.peg) == 0,
		"form %d is the clean board for the workbench", seed);

	save_board(&grid, form, draw_mistake(grid.size));
	expect(solve_saved(printed) == 1 && !*printed, "mistake %d is refused", seed);
	expect(load_grid(path, &seen), "mistake %d is refused by the workbench", seed);
}

int main(void) {
	if (close(mkstemp(path)) != 0) return 1;
	FOR(seed, BOARDS) test_board(seed);
	remove(path);
	return finish_checks();
}
