// The exhaustive solver against published optima, and the search against the exhaustive solver.
#include "fixtures.h"

enum { GAVE_UP = -1 };

static int most_pegs(const Grid *grid, int effort) {
	static Answer answer;
	if (!solve_exactly(grid, effort, &answer)) return GAVE_UP;
	expect(judge_answer(grid, &answer).ruling == ACCEPTED, "the exhaustive answer is valid");
	return pegs_in(grid) - answer.count;
}

static int pegs_found(const Grid *grid, double work) {
	search_grid(grid, shifted(0), work);
	expect(!failed_replays, "no fallback");
	return pegs_in(grid) - best.count;
}

static void test_one_hole(void) {
	const struct {
		int size, x, y, pegs;
	} cases[] = {{3, 0, 0, 5}, {3, 1, 0, 7}, {3, 1, 1, 8}, {4, 0, 0, 12}, {4, 1, 0, 10}, {4, 1, 1, 7}, {5, 2, 1, 17},
		{5, 0, 0, 16}, {5, 1, 0, 16}, {5, 1, 1, 16}, {5, 2, 0, 16}, {5, 2, 2, 16}};
	FOR_EACH(i, cases) {
		Grid grid = make_grid((Recipe){0, cases[i].size, DENSITY_SCALE});
		grid.peg[cases[i].y][cases[i].x] = false;
		expect(most_pegs(&grid, 16) == cases[i].pegs, "size %d with a hole at %d %d keeps %d pegs", grid.size,
			cases[i].x, cases[i].y, cases[i].pegs);
	}
}

// A waffle grows from the hole: every other row and column ends full.
static void test_corner_hole(void) {
	for (int size = 4; size <= 12; size += 2)
		FOR(corner, 4) {
			Grid grid = make_grid((Recipe){0, size, DENSITY_SCALE});
			grid.peg[corner / 2 * (size - 1)][corner % 2 * (size - 1)] = false;
			int pegs = pegs_found(&grid, 15 * size);
			expect(4 * pegs == 3 * size * size, "size %d with a corner hole keeps 3 cells in 4, not %d", size, pegs);
		}
}

static void test_sample(const char *path, int optimum) {
	static Grid grid;
	expect(!load_grid(path, &grid) && most_pegs(&grid, 18) == optimum, "the optimum of %s is %d", path, optimum);
	expect(pegs_found(&grid, 100) == optimum, "the search keeps %d pegs on %s", optimum, path);
}

// Most boards are easy, so the work is raised to the default's only where it is needed.
static void test_small_boards(void) {
	int known = 0, reached = 0;
	for (int seed = 1; seed <= 60; seed++) {
		Grid grid = random_grid(seed, (Mix){{4, 6}, JUDGE_MIX.density});
		int optimum = most_pegs(&grid, 15);
		if (optimum == GAVE_UP) continue;
		int found = 0;
		for (int work = 9; work <= 900 && found < optimum; work *= 10) found = pegs_found(&grid, work);
		expect(found <= optimum, "seed %d: nothing beats the optimum", seed);
		known++;
		reached += found == optimum;
	}
	expect(known >= 35 && 10 * reached >= 9 * known, "9 in 10 optima are reached, not %d in %d", reached, known);
}

int main(void) {
	test_one_hole();
	test_corner_hole();
	test_sample("samples/contest-1.in", 14);
	test_sample("samples/contest-2.in", 7);
	test_small_boards();
	return finish_checks();
}
