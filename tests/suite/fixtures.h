// Boards, games and regions for the tests of the solver's parts.
#ifndef FIXTURES_H
#define FIXTURES_H

#include "embedded_solver.h"
#include "expect.h"

#include <math.h>

// The cells run row by row. Those left out are holes.
static inline Grid grid_of(int size, const char *cells) {
	Grid grid = {.size = size};
	for (int n = 0; cells[n]; n++) grid.peg[n / size][n % size] = cells[n] == '*';
	return grid;
}

static inline Game game_of(int count, const Move *moves) {
	Game game = start;
	FOR(i, count) play(&game, moves[i]);
	return game;
}

static inline Move move_at(int x, int y, int step) { return (Move){cell_at(y, x), step}; }

// Walls on the lines first, first + gap, and so on, both ways.
static inline Plan lattice(int size, int first, int gap) {
	Plan plan = {{0}};
	for (int line = first; line < size; line += gap) plan.walls[ROWS] |= (uint64_t)1 << line;
	plan.walls[COLUMNS] = plan.walls[ROWS];
	return plan;
}

static inline Grid walls_of(Plan plan, int size) {
	Grid grid = {.size = size};
	FOR_CELLS(x, y, size) grid.peg[y][x] = role_of(plan, cell_at(y, x)) == FULL;
	return grid;
}

static inline Grid random_grid(int seed, Mix mix) { return make_grid(choose_recipe(shifted(seed), mix)); }
static inline Grid fresh_grid(int seed, int size, int density) {
	return make_grid((Recipe){shifted(seed), size, density});
}

static inline Grid with_one_hole(int size) {
	Grid grid = fresh_grid(1, size, DENSITY_SCALE);
	grid.peg[2][3] = false;
	return grid;
}

// Begins a run whose draft has no move yet, and whose budget is ample.
static inline void ready_run(Grid grid, int seed) {
	begin_run(&grid, shifted(seed), 1e4);
	price = PRICE;
	best.count = MAX_CELLS;
	adopt(goal, &start);
}

static inline void random_run(int seed, Mix mix) { ready_run(random_grid(seed, mix), seed); }
static inline void fresh_run(int seed, int size, int density) { ready_run(fresh_grid(seed, size, density), seed); }
static inline float draw_between(float least, float most) { return least + (most - least) * draw(1000) / 1000; }

static inline void mend_all(void) {
	FOR(i, 30) solve(goal, aim(), i % AXES, MEND, 0);
}

// Makes a greedy game the draft.
static inline void adopt_greedy_game(Plan plan) {
	Game game = start;
	finish(&game, 1);
	adopt(plan, &game);
}

// As for a mend, under the run's plan.
static inline void weigh_region(void) {
	leeway = 1;
	FOR_SITES(site) {
		weigh_site(site, goal);
		reset_posts(site);
	}
}

// Readies a random region for its messages, with the rest of its draft pinned.
static inline void random_region(int rows, int columns) {
	Cell centre = draw_cell();
	place_region(fit_band(centre, ROWS, rows), fit_band(centre, COLUMNS, columns));
	pin_moves(&draft, 0);
	weigh_region();
}

#endif
