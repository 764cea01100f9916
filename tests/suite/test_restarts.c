// Each decision in one restart, seen in the state that it leaves.
#include "fixtures.h"

static void solve_corner(Restart kind, float slack) { solve(goal, cell_at(0, 0), ROWS, kind, slack); }
static bool has_swept(void) { return beams[0]->weight > 0; }

// The jumps whose weight lies in a range. test_sweep.c shows that one of weight 0 is not in the next set.
static int count_weighed(float least, float most) {
	int count = 0;
	FOR_SITES(site)
		FOR(n, 2 * AXES) {
			float weight = OWN(site, n / 2, jump[FORWARD + n % 2]);
			count += weight >= least && weight <= most;
		}
	return count;
}

// The rarest count is 66 ± 7.
static void test_bans(void) {
	enum { BOARDS = 480, LEAST = 36 };
	int repeated = 0, kept = 0, spared = 0;
	FOR(seed, BOARDS) {
		fresh_run(seed, MAX_WIDTH, 9300);
		solve_corner(EDIT, 0);
		repeated += count_weighed(0, 0) > 1;
		kept += flaws && draft.count;

		fresh_run(seed, MAX_WIDTH, 9800);
		solve_corner(EDIT, 0);
		spared += flaws > 2 * MAX_WIDTH && draft.count && !count_weighed(0, 0);
	}
	expect(repeated > LEAST, "after a ban, another set sticks elsewhere, %d times", repeated);
	expect(kept > LEAST, "the part of a set that plays is adopted, %d times", kept);
	expect(spared > LEAST, "a set that mostly sticks gets no ban, %d times", spared);
}

static void test_no_mend_loses(void) {
	int losses = 0;
	FOR(seed, 10) {
		fresh_run(seed, 14, 9700);
		FOR(i, 20) {
			Game before = draft;
			solve(goal, aim(), i % AXES, MEND, 0);
			losses += loss_of(goal, &before) < 0;
		}
	}
	expect(!losses, "the part that plays is dropped if it loses, but %d were kept", losses);
}

static void test_filter(void) {
	fresh_run(1, 8, 7000);
	adopt_greedy_game(lattice(side, 0, 3));
	solve_corner(EDIT, -1e6F);
	expect(!has_swept(), "the filter spares a hopeless sweep");
	expect(count_weighed(1.01F, 9) > 9, "the draft's moves are favoured");

	Site *wall = site_at[cell_at(0, 0)];
	expect(wall->ending[0] == GAP_WEIGHT, "a hole in a wall is a gap");
	expect(site_at[cell_at(1, 1)]->ending[1] == STRAY_WEIGHT, "a peg beside one is a stray");
	wall->chance = 1;
	float whole = hoped_loss();
	wall->chance = 0;
	expect(fabsf(hoped_loss() - whole - 1 - FILTER_PRICE) < 0.01, "a hole in a wall costs a peg and a foreseen flaw");

	fresh_run(1, 8, DENSITY_SCALE);
	solve_corner(EDIT, 1e6F);
	expect(!has_swept(), "a region with no hole is left alone");

	// A peg leaves the region's last line for a hole outside, and comes back.
	Grid grid = fresh_grid(1, 16, DENSITY_SCALE);
	grid.peg[MAX_WIDTH + 1][0] = false;
	ready_run(grid, 1);
	Move trip[] = {move_at(0, MAX_WIDTH - 1, STRIDE), move_at(2, MAX_WIDTH, -1), move_at(0, MAX_WIDTH + 1, -STRIDE)};
	draft = game_of(LENGTH_OF(trip), trip);
	solve_corner(EDIT, 1e6F);
	expect(has_swept(), "unless a pinned move leaves one there for a while");
}

static void test_extent(void) {
	fresh_run(1, 40, 7000);
	solve_corner(MEND, -1e6F);
	expect(area == MEND_LENGTH * MAX_WIDTH, "a mend takes a window, not %d sites", area);
	solve_corner(EDIT, -1e6F);
	expect(area == side * MAX_WIDTH, "an edit takes a whole strip, not %d sites", area);
}

static void test_leeway(void) {
	fresh_run(1, 8, 7000);
	solve_corner(EDIT, -1e6F);
	expect(leeway > 1 && fabsf(sites->ending[0] - EDIT_LEEWAY * HOLE_WEIGHT) < 1e-6, "an edit minds a hole less");
	solve_corner(MEND, -1e6F);
	expect(leeway == 1 && fabsf(sites->ending[0] - HOLE_WEIGHT) < 1e-6, "the next mend has no leeway");
}

// The region is the whole board, so only an opening can be pinned.
static int most_pinned(Restart kind) {
	int most = 0;
	FOR(i, 20) {
		solve_corner(kind, -1e6F);
		most = max(most, pinned.count);
	}
	return most;
}

static void test_opening(void) {
	fresh_run(1, MAX_WIDTH, 9000);
	adopt_greedy_game(goal);
	tightness = 1;
	expect(most_pinned(MEND) > 20, "a mend on a tight board pins an opening");
	expect(memcmp(pinned.move, draft.move, pinned.count * sizeof(Move)) == 0, "it is the draft's first moves");
	expect(most_pinned(EDIT) == 0, "an edit pins none");
	tightness = 0.01F;
	expect(most_pinned(MEND) == 0, "nor does a mend on a loose board");
}

static float weight_of(Move move) {
	const Site *from = site_at[move.from], *to = site_at[cell_of(move, TARGET)];
	Axis axis = from->line[ROWS] == to->line[ROWS] ? ROWS : COLUMNS;
	return from < to ? OWN(from, axis, jump[FORWARD]) : OWN(to, axis, jump[BACK]);
}

// The answer's first move leaves 5 5. The region is the whole board, and lies each way in turn.
static void test_lean(void) {
	fresh_run(1, MAX_WIDTH, 9000);
	best = draft = game_of(2, (Move[]){move_at(5, 5, 1), move_at(8, 0, 1)});
	tightness = 1;
	FOR(i, 16) {
		solve(goal, cell_at(0, 0), i % AXES, EDIT, -1e6F);
		int wrong = 0;
		FOR(k, 4) {
			Cell cell = cell_at(5, 5) + 3 * STEP[k];
			wrong += weight_of((Move){cell, STEP[k]}) != 0.5F || weight_of((Move){cell, -STEP[k]}) != 1;
		}
		expect(!wrong, "on each side of the first move, only the jump away weighs less, but for %d", wrong);
		expect(weight_of(draft.move[1]) > 1, "a move of the draft's is favoured even so");
	}
	tightness = 0.01F;
	solve_corner(EDIT, -1e6F);
	expect(!count_weighed(0, 0.99F), "a loose board hardly leans");
}

static void test_aim(void) {
	fresh_run(1, 40, 0);
	int near = 0, on = 0;
	flaw[flaws++] = cell_at(20, 20);
	FOR(i, 100) {
		Cell cell = aim();
		near += abs(line_of(cell, ROWS) - 20) < 4 && abs(line_of(cell, COLUMNS) - 20) < 4;
		on += cell == *flaw;
	}
	expect(near == 100, "all 100 restarts lie near the flaw, not %d", near);
	expect(on < near / 2, "few lie on it, not %d", on);

	int wrapped = 0;
	*flaw = cell_at(0, 0);
	FOR(i, 400) wrapped += line_of(aim(), COLUMNS) >= side;
	expect(!wrapped, "none wraps round from the left edge, not %d", wrapped);
}

static void test_edits(void) {
	fresh_run(1, 20, 0);
	edit_plan();
	expect(!area, "no wall is tried where the forecast likes none");
	flaws = 1000;
	price = 1000;
	edit_plan();
	expect(area, "unless flaws are dear");

	fresh_run(1, 14, 9000);
	Bits walls = draw_plan(FILTER_PRICE).walls[ROWS];
	expect(walls && !(walls & walls << 1), "a dense board gets walls, and no two touch");

	fresh_run(1, MAX_SIZE, DENSITY_SCALE);
	int crossing = count_bits(draw_plan(PRICE).walls[COLUMNS]);
	expect(crossing > 6, "a full board gets a lattice, not %d walls across", crossing);
}

int main(void) {
	test_bans();
	test_no_mend_loses();
	test_filter();
	test_extent();
	test_leeway();
	test_opening();
	test_lean();
	test_aim();
	test_edits();
	return finish_checks();
}
