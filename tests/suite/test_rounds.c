// Each decision in a round of restarts, and in the order of the rounds.
#include <time.h>

static clock_t watch(void);
#define clock watch

#include "fixtures.h"

static const Plan NO_WALLS;

static void test_price(void) {
	fresh_run(1, 12, DENSITY_SCALE);
	play_round(NO_WALLS, 999);
	expect(fabsf(price - PRICE - 2 * 12) < 1, "the price rises until the flaws are hopeless");
	expect(best.count == 0, "a round that never clears its flaws still offers its draft");
	play_round(NO_WALLS, 0);
	expect(price < PRICE + 1, "flaws do not prolong a short round");

	fresh_run(1, 20, 0);
	play_round(NO_WALLS, 0);
	expect(price > PRICE - 2 * PRICE_STEP, "patience counts from the round's last best");
	play_round(NO_WALLS, 99);
	expect(fabsf(price - 1) < 0.5 && has_time(), "the price falls, and the round stalls");
}

static void test_layout(void) {
	int edited = 0;
	FOR(seed, 10) {
		fresh_run(seed, 10, 9000);
		play_round(NO_WALLS, 0);
		edited += goal.walls[ROWS] || goal.walls[COLUMNS];
	}
	expect(!edited, "no plan is edited during the layout, but %d were", edited);
	play_round(NO_WALLS, 400);
	expect(goal.walls[ROWS] || goal.walls[COLUMNS], "later a round edits its plan");

	fresh_run(1, 12, DENSITY_SCALE);
	tightness = 1;
	play_round(NO_WALLS, 0);
	int last_step = abs(steps[ROWS]);
	play_round(NO_WALLS, 1);
	expect(abs(steps[ROWS]) != last_step, "one more mend lies along the other axis");
}

// Only an edit asks for a forecast.
static bool edits_on(int density, float how_tight) {
	fresh_run(1, 12, density);
	tightness = how_tight;
	play_round(NO_WALLS, 99);
	FOR(n, AXES * side)
		if (memo[n % AXES][n / AXES][0].key) return true;
	return false;
}

// A full board never loses its flaws, and a nearly empty one soon does.
static void test_mending_first(void) {
	expect(!edits_on(DENSITY_SCALE, 1), "a tight board is only mended while its flaws are many");
	expect(edits_on(1000, 1), "it is edited once they have gone");
	expect(edits_on(DENSITY_SCALE, 0), "a loose board is edited in spite of them");
}

static void test_following(void) {
	for (int gap = 2; gap <= 7; gap++) {
		Plan plan = lattice(MAX_SIZE, (MAX_SIZE - 1) % gap, gap);
		Grid grid = walls_of(plan, MAX_SIZE);
		for (int n = 0; n < MAX_CELLS; n += 101) grid.peg[n / MAX_SIZE][n % MAX_SIZE] ^= true;
		begin_run(&grid, shifted(0), 1);
		follow_walls();
		expect(memcmp(&goal, &plan, sizeof plan) == 0, "a damaged lattice with a gap of %d is followed", gap);
	}
	fresh_run(1, 40, 9000);
	follow_walls();
	expect(!goal.walls[ROWS] && !goal.walls[COLUMNS], "a dense board has no walls to follow");
}

// How a search stood when its first restart began. The search calls `watch` for the time.
static double lead; // in units of work

static clock_t watch(void) {
	if (!area || lead > 0) return 0;
	lead = 1000 * worked;
	return 0;
}

static void search_with_hole(int size) {
	Grid grid = with_one_hole(size);
	lead = 0;
	search_grid(&grid, shifted(0), 200);
}

static void test_search(void) {
	search_with_hole(10);
	expect(lead > 50, "beams get much of the time on a tight board, not %.0f", lead);
	search_with_hole(40);
	expect(lead < 50, "but not the time that a layout needs, and they got %.0f", lead);

	Grid dense = fresh_grid(1, 40, 9500);
	search_grid(&dense, shifted(0), 350);
	expect(draft.count > 400 && draft.count < 680, "a fresh lattice is soon laid, not in %d moves", draft.count);

	fresh_run(1, 8, 0);
	search();
	expect(has_time(), "an answer that cannot be beaten ends the search");
}

int main(void) {
	test_price();
	test_layout();
	test_mending_first();
	test_following();
	test_search();
	return finish_checks();
}
