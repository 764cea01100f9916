// Each decision in Restarts, seen in the state that it leaves.
#include "fixtures.h"

static void fresh_run(int seed, int size, int density) { random_run((Recipe){seed, size, density}); }
static void solve_corner(float slack) { solve(goal, cell_at(0, 0), ROWS, MAX_SIZE, slack); }
static bool has_swept(void) { return beams[0].node->weight; }

// The jumps whose weight lies in a range. test_sweep.c shows that one of weight 0 is not in the next set.
static int count_weighed(float least, float most) {
	int count = 0;
	FOR_SITES(site)
		FOR_BELOW(n, 2 * AXES) {
			float weight = OWN(site, n / 2, jump[FORWARD + n % 2]);
			count += weight >= least && weight <= most;
		}
	return count;
}

static void test_bans(void) {
	int repeated = 0, kept = 0, spared = 0;
	FOR_BELOW(seed, 40) {
		fresh_run(seed, MAX_WIDTH, 9300);
		solve_corner(0);
		repeated += count_weighed(0, 0) > 1;
		kept += flaws && draft.count;
		fresh_run(seed, MAX_WIDTH, 9800);
		solve_corner(0);
		spared += flaws > 2 * MAX_WIDTH && draft.count && !count_weighed(0, 0);
	}
	expect(repeated > 3, "after a ban, another set sticks elsewhere, %d times", repeated);
	expect(kept > 3, "the part of a set that plays is adopted, %d times", kept);
	expect(spared > 3, "a set that mostly sticks gets no ban, %d times", spared);
}

static void test_solve(void) {
	fresh_run(1, TINY + 1, 7000);
	solve_corner(-1e6F);
	expect(!has_swept(), "the filter spares a hopeless sweep");
	fresh_run(1, TINY, 7000);
	solve_corner(-1e6F);
	expect(has_swept() && !draft.count, "a tiny board is swept, and a loss is not adopted");
	adopt_greedy_game(goal);
	solve_corner(-1e6F);
	expect(count_weighed(1.01F, 9) > 9, "the draft's moves are favoured");
	fresh_run(1, TINY, DENSITY_SCALE);
	solve_corner(0);
	expect(!has_swept(), "a region with no hole is left alone");
}

static void test_aim(void) {
	fresh_run(1, 40, 0);
	int near = 0, on = 0;
	flaw[flaws++] = cell_at(20, 20);
	FOR_BELOW(i, 100) {
		Cell cell = aim();
		near += abs(line_of(cell, ROWS) - 20) < 4 && abs(line_of(cell, COLUMNS) - 20) < 4;
		on += cell == *flaw;
	}
	expect(near > 50 && near < 90 && on < near / 2, "of 100 restarts, %d lie near the flaw, and %d on it", near, on);
}

static void test_edits(void) {
	fresh_run(1, 20, 3000);
	mend_all();
	area = 0;
	edit_plan();
	expect(!area, "no wall is tried where the forecast likes none");
	flaws = price = 1000;
	edit_plan();
	expect(area, "unless flaws are dear");
	fresh_run(1, 14, 9000);
	uint64_t walls = draw_plan().walls[ROWS];
	expect(walls && !(walls & walls << 1), "a dense board gets walls, and no two touch");
}

static void test_rounds(void) {
	fresh_run(1, 12, DENSITY_SCALE);
	play_round(goal, 999);
	expect(fabsf(price - PRICE - 2 * 12) < 1, "the price rises until the flaws are hopeless");
	expect(worked < 25e-9 / PRICE_STEP * RESTART_WORK, "so many flaws bar edits");
	play_round(goal, 0);
	expect(price < PRICE + 1, "flaws do not prolong a short round");
	fresh_run(1, 20, 3000);
	play_round((Plan){{0}}, 0);
	expect(price > PRICE, "patience counts from the last answer");
	play_round(goal, 99);
	expect(fabsf(price - PRICE / 3) < 0.5 && has_time(), "the price falls, and the round stalls");
	fresh_run(1, 10, 9000);
	play_round((Plan){{0}}, 400);
	expect(goal.walls[ROWS], "a round edits its plan");
	Grid dense = make_grid((Recipe){1, 40, 9500});
	search_grid(&dense, 0, 350);
	int moves = draft.count;
	expect(moves > 400 && moves < 680, "a fresh lattice soon follows the board's own plan, in %d moves", moves);
	fresh_run(1, 8, 0);
	search();
	expect(has_time(), "an answer that cannot be beaten ends the search");
}

int main(void) {
	test_bans();
	test_solve();
	test_aim();
	test_edits();
	test_rounds();
	return finish_checks();
}
