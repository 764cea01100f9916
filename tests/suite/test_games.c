// Whole searches on seeded boards, under the sanitisers. Each must end in a valid answer with no fallback.
#include "fixtures.h"

// Returns the score.
static double expect_valid(const Grid *grid, int seed, double work, const char *kind) {
	Verdict verdict = judge_game(grid, search_grid(grid, shifted(seed), work));
	expect(verdict.ruling == ACCEPTED && !failed_replays, "%s board, size %d, seed %d: %s%s", kind, grid->size, seed,
		verdict.reason, failed_replays ? ", after a fallback" : "");
	return score_of(&verdict.end);
}

// The budgets vary, so that the deadline falls in every phase.
static void test_random_boards(int first_seed, int count, Mix mix, int most_work) {
	for (int seed = first_seed; seed < first_seed + count; seed++) {
		Grid grid = random_grid(seed, mix);
		expect_valid(&grid, seed, roll(&(Dice){shifted(seed)}, 1, 100 * most_work) / 100.0, "random");
	}
}

static void test_odd_boards(int size) {
	Grid grid = make_grid((Recipe){0, size, 0});
	expect(expect_valid(&grid, 0, 2, "empty") == 0, "an empty board scores 0");
	grid = make_grid((Recipe){0, size, DENSITY_SCALE});
	expect(expect_valid(&grid, 0, 2, "full") == 1, "a full board scores 1");
	grid.peg[size / 2][size / 3] = false;
	expect_valid(&grid, 0, 4, "one-hole");
	FOR_CELLS(x, y, size) grid.peg[y][x] = y % 2 == 0;
	expect(expect_valid(&grid, 0, 2, "striped") == score_of(&grid), "stripes need no move");
}

int main(void) {
	test_random_boards(1, 130, (Mix){{1, 12}, {0, DENSITY_SCALE}}, 3);
	test_random_boards(1001, 70, JUDGE_MIX, 6);
	test_random_boards(2001, 8, (Mix){{10, 16}, {8500, 9900}}, 50);
	test_random_boards(3001, 4, (Mix){{31, MAX_SIZE}, {5000, 9900}}, 40);
	int sizes[] = {1, 2, 3, 4, 11, 12, 30, 63, MAX_SIZE};
	FOR_EACH(i, sizes) test_odd_boards(sizes[i]);
	return finish_checks();
}
