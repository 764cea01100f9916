// What each step of the search asks of the next. In this copy of the solver, some functions begin with a macro of ours.
#include <stdint.h>

enum { MOST_CALLS = 1000 };

typedef struct {
	int count;
	float value[MOST_CALLS];
} Calls;

static struct {
	Calls cares, edit_prices, edit_slacks, slacks, turns, breadths, plans_before;
	uint64_t walls[2]; // of the last plan to be solved
	int unoffered; // restarts that began with a flawless draft shorter than the answer
} seen;

static void record(Calls *calls, float value) {
	if (calls->count < MOST_CALLS) calls->value[calls->count++] = value;
}

#define ON_draw_plan record(&seen.cares, care)
#define ON_try_edit record(&seen.edit_prices, care), record(&seen.edit_slacks, slack)
#define ON_solve \
	record(&seen.slacks, slack); \
	record(&seen.plans_before, seen.cares.count); \
	memcpy(seen.walls, plan.walls, sizeof seen.walls); \
	seen.unoffered += !flaws && draft.count < best.count
#define ON_pass_messages record(&seen.turns, turns)
#define ON_offer record(&seen.breadths, breadth)

#define SOLVER_SOURCE "watched.c"
#include "fixtures.h"

static void forget_calls(void) { memset(&seen, 0, sizeof seen); }

static int count_between(const Calls *calls, float least, float most) {
	int count = 0;
	FOR(i, calls->count) count += calls->value[i] >= least && calls->value[i] <= most;
	return count;
}

static void watch_search(Grid grid, double work) {
	forget_calls();
	search_grid(&grid, shifted(1), work);
}

static void test_first_care(void) {
	watch_search(fresh_grid(1, 30, 7000), 200);
	expect(seen.cares.count && *seen.cares.value < 4, "a loose board's first plan is bold, not %g", *seen.cares.value);
	watch_search(with_one_hole(30), 150);
	expect(*seen.cares.value > 12, "a tight board's is careful, not %g", *seen.cares.value);
}

// The sparse board's rounds lose their flaws, and those of the other mostly do not.
static void test_falling_care(void) {
	const Grid grids[] = {grid_of(6, "**..........**..........**"), with_one_hole(6)};
	FOR_EACH(i, grids) {
		watch_search(grids[i], 300);
		const float *care = seen.cares.value;
		expect(seen.cares.count > 3 && care[0] > EDIT_PRICE + 1, "board %d gets rounds, the first with care", i);
		FOR(round, 3)
			expect(fabsf((care[round + 1] - EDIT_PRICE) / (care[round] - EDIT_PRICE) - 0.5F) < 0.01F,
				"after round %d the care falls halfway to an edit's price, not to %g", round, care[round + 1]);
	}
}

// Draws edits at a high price of a flaw, and counts those that may lose between so many pegs.
static int edits_with_slack(int flaws_left, float least, float most) {
	fresh_run(1, 14, 0);
	flaws = flaws_left;
	price = 100;
	forget_calls();
	edit_plan();
	return count_between(&seen.edit_slacks, least, most);
}

static void test_relief(void) {
	float relief = RELIEF * 100;
	expect(edits_with_slack(3, relief, relief + 2 * HEAT) > 0, "with flaws, an edit may lose part of one's price");
	expect(edits_with_slack(0, 0, 2 * HEAT) == MOST_CALLS, "with none, it gets no relief");
	expect(count_between(&seen.edit_prices, EDIT_PRICE, EDIT_PRICE) == MOST_CALLS, "it is forecast at its own price");
}

static void test_edited_strip(void) {
	int missed = 0, bold = 0;
	FOR(seed, 20) {
		fresh_run(seed, 30, 9000);
		forget_calls();
		price = 100; // so that the forecast likes some edit
		edit_plan();
		FOR(axis, AXES)
			FOR_CELLS(i, line, side) missed += seen.walls[axis] >> line & 1 && !site_at[cell_on(axis, line, i)];
		bold += count_between(&seen.slacks, HEAT / 10, 2 * HEAT);
	}
	expect(!missed, "an edit solves the strip that holds its new walls, but for %d cells", missed);
	expect(bold > 10, "most edits are forgiven a loss, not %d in 20", bold);
}

static void test_offers(void) {
	fresh_run(1, 12, 7000);
	forget_calls();
	play_round(goal, 200);
	expect(seen.breadths.count > 1 && !seen.unoffered, "a flawless draft is offered at once, not %d", seen.unoffered);
}

static void test_turns(void) {
	int redone = 0, wrong = 0;
	FOR(seed, 60) {
		fresh_run(seed, MAX_WIDTH, 9300);
		forget_calls();
		solve(goal, cell_at(0, 0), ROWS, EDIT, 0);
		FOR(i, seen.turns.count) wrong += seen.turns.value[i] != (i ? BAN_TURNS : TURNS);
		redone += seen.turns.count > 1;
	}
	expect(redone && !wrong && BAN_TURNS < TURNS, "%d sweeps redone take fewer turns, but for %d", redone, wrong);
}

static void test_breadths(void) {
	watch_search(with_one_hole(10), 100);
	const float *breadth = seen.breadths.value;
	expect(breadth[0] == 1 && breadth[1] == 16 && breadth[2] == 32, "after a greedy game, the beams double from 16");
	watch_search(fresh_grid(1, 20, 7000), 200);
	expect(count_between(&seen.breadths, 2, MAX_BREADTH) <= 1, "a loose board gets the first beam at most");
	expect(seen.cares.count && !*seen.plans_before.value, "it is mended before a plan takes time");
}

int main(void) {
	test_first_care();
	test_falling_care();
	test_relief();
	test_edited_strip();
	test_offers();
	test_turns();
	test_breadths();
	return finish_checks();
}
