// Each decision in a round of restarts, and in the order of the rounds.
#include "fixtures.h"

static const Plan NO_WALLS;

static void test_price(void) {
	fresh_run(1, 12, DENSITY_SCALE);
	play_round(NO_WALLS, &start, 999);
	expect(fabsf(price - PRICE - 2 * 12) < 1, "the price rises until the flaws are hopeless");
	expect(worked < 25e-9 / PRICE_STEP * RESTART_WORK, "so many flaws bar edits");
	expect(best.count == 0, "a round that never clears its flaws still offers its draft");
	play_round(NO_WALLS, &start, 0);
	expect(price < PRICE + 1, "flaws do not prolong a short round");

	fresh_run(1, 20, 3000);
	play_round(NO_WALLS, &start, 0);
	expect(price > PRICE, "patience counts from the last answer");
	play_round(NO_WALLS, &start, 99);
	expect(fabsf(price - PRICE / 3) < 0.5 && has_time(), "the price falls, and the round stalls");
}

static void test_layout(void) {
	int edited = 0;
	FOR_BELOW(seed, 10) {
		fresh_run(seed, 10, 9000);
		play_round(NO_WALLS, &start, 0);
		edited += goal.walls[ROWS] || goal.walls[COLUMNS];
	}
	expect(!edited, "no plan is edited during the layout, but %d were", edited);
	play_round(NO_WALLS, &start, 400);
	expect(goal.walls[ROWS], "later a round edits its plan");

	fresh_run(1, 12, DENSITY_SCALE);
	play_round(NO_WALLS, &start, 0);
	int last_step = abs(steps[ROWS]);
	play_round(NO_WALLS, &start, 1);
	expect(abs(steps[ROWS]) != last_step, "one more mend lies along the other axis");
}

static void test_following(void) {
	for (int gap = 2; gap <= 7; gap++) {
		Plan plan = lattice(MAX_SIZE, (MAX_SIZE - 1) % gap, gap);
		Grid grid = walls_of(plan, MAX_SIZE);
		for (int n = 0; n < MAX_CELLS; n += 101) grid.peg[n / MAX_SIZE][n % MAX_SIZE] ^= true;
		begin_run(&grid, 1, 1);
		follow_walls(&start, 0, false);
		expect(memcmp(&goal, &plan, sizeof plan) == 0, "a damaged lattice with a gap of %d is followed", gap);
	}
	fresh_run(1, 20, 9500);
	follow_walls(&start, 0, false);
	expect(worked == 0, "a board with no walls gets no round");
	Grid loose = make_grid((Recipe){1, 30, 8000});
	search_grid(&loose, 0, 5);
	expect(area > 0, "but a loose one is mended before any plan is drawn");
}

// How many twigs a search leaves, for each move of its answer. Only a broad beam leaves many.
static int twigs_per_move(const Grid *grid) {
	memset(tree, 0, sizeof tree);
	int moves = search_grid(grid, 0, 200)->count, twigs = 0;
	while (tree[twigs].merit) twigs++;
	return twigs / moves;
}

static void test_search(void) {
	Grid tight = make_grid((Recipe){1, 12, 9900}), loose = make_grid((Recipe){1, 20, 7000});
	expect(twigs_per_move(&tight) > 100, "a tight board gets broad beams");
	expect(twigs_per_move(&loose) < 5, "a loose one does not");

	Grid dense = make_grid((Recipe){1, 40, 9500});
	search_grid(&dense, 0, 350);
	expect(draft.count > 400 && draft.count < 680, "a fresh lattice is soon laid, not in %d moves", draft.count);

	fresh_run(1, 8, 0);
	search();
	expect(has_time(), "an answer that cannot be beaten ends the search");
}

int main(void) {
	test_price();
	test_layout();
	test_following();
	test_search();
	return finish_checks();
}
