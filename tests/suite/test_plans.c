// Plans: their flaws, and the forecast.
#include "fixtures.h"

static void test_flaws(void) {
	const struct {
		const char *cells;
		Plan plan;
		int flaws;
	} cases[] = {{"*.*.*.*.*", {{0, 0}}, 0}, {"**.*.....", {{0, 0}}, 2}, {"***...*.*", {{1, 0}}, 0},
		{"*.*.*.*.*", {{1, 0}}, 2}, {"****.****", {{5, 5}}, 0}, {"****.****", {{5, 0}}, 2}};
	FOR_EACH(i, cases) {
		Grid grid = grid_of(3, cases[i].cells);
		pose(&grid);
		Cell list[AXES * 9];
		expect(find_flaws(list, &start, cases[i].plan) == cases[i].flaws, "%s has %d flaws", cases[i].cells,
			cases[i].flaws);
	}
}

static void test_most_flaws(void) {
	fresh_run(1, MAX_SIZE, DENSITY_SCALE);
	expect(flaws == 2 * MAX_SIZE * (MAX_SIZE - 1), "a full board has a flaw for each two neighbours");
	expect(flaws <= LENGTH_OF(flaw), "the list of flaws has room for them");
}

// The same as worth_of, but with no memo.
static float whole_worth(Plan plan, Axis axis) {
	float worth = 0;
	FOR(line, side) {
		Outlook outlook = forecast_line(plan, axis, line);
		worth += outlook.pegs - PRICE * outlook.flaws;
	}
	return worth;
}

static float gain_of_lattice(int seed, int density) {
	Grid grid = fresh_grid(seed, 19, density);
	pose(&grid);
	return whole_worth(lattice(grid.size, 0, 3), ROWS) - whole_worth((Plan){{0}}, ROWS);
}

static void test_ranking(void) {
	for (int seed = 1; seed <= 6; seed++) {
		expect(gain_of_lattice(seed, 9400) > 0, "dense seed %d is forecast to gain by a lattice", seed);
		expect(gain_of_lattice(seed, 5500) < 0, "sparse seed %d is forecast to lose by one", seed);
	}
}

static void test_forecast_of_pegs(void) {
	for (int seed = 1; seed <= 3; seed++) {
		fresh_run(seed, 20, 7000);
		mend_all();
		int kept = 0;
		FOR(y, 20) kept += count_bits(pegs_on(&draft, ROWS, y));
		float forecast = whole_worth(goal, ROWS);
		expect(fabsf(forecast - kept) < 0.1F * kept, "%d pegs are forecast, not %.0f", kept, forecast);
	}
}

static float flaws_foreseen(const Grid *grid, Plan plan) {
	float sum = 0;
	pose(grid);
	FOR(y, side) sum += forecast_line(plan, ROWS, y).flaws;
	return sum;
}

// The means are 0.2 and 4. A model that has seen only random boards foresees 215 and 63.
static void test_obeyed_plans(void) {
	enum { BOARDS = 40 };
	float obeyed = 0, near = 0;
	FOR(seed, BOARDS) {
		Planted planted = make_planted(20, &(Dice){shifted(seed)});
		Plan plan = {{planted.rows, planted.columns}};
		Grid walls = walls_of(plan, planted.grid.size);
		obeyed += flaws_foreseen(&walls, plan) / BOARDS;
		near += flaws_foreseen(&planted.grid, plan) / BOARDS;
	}
	expect(obeyed < 2, "few flaws are foreseen on a board that obeys its plan, not %.1f", obeyed);
	expect(near < 15, "or on one that is some moves from it, not %.1f", near);
}

static void test_memo(void) {
	fresh_run(1, 14, 9000);
	Plan plan = {{0}};
	float worst = 0;
	FOR(i, 300) {
		Band band = {i / 20 % AXES, draw(side), 1};
		Plan edited = plan;
		edited.walls[band.axis] ^= (uint64_t)1 << band.first;
		if (edited.walls[band.axis] & edited.walls[band.axis] << 1) continue;
		float whole = whole_worth(edited, !band.axis) - whole_worth(plan, !band.axis);
		float before = worth_of(plan, band.axis, PRICE);
		worst = fmaxf(worst, fabsf(worth_of(edited, band.axis, PRICE) - before - whole));
		if (i % 3 == 0) plan = edited;
	}
	expect(worst < 0.02, "an edit's memoised forecast matches the whole board's, not off by %g", worst);
}

int main(void) {
	test_flaws();
	test_most_flaws();
	test_ranking();
	test_forecast_of_pegs();
	test_obeyed_plans();
	test_memo();
	return finish_checks();
}
