/* Puts the solver's source into a test or a tool, and runs it there on the workbench's boards. */
#ifndef INSIDE_H
#define INSIDE_H

#ifndef SOLVER_SOURCE
#define SOLVER_SOURCE "../../manyleft.c"
#endif

int solver_main(int argc, char **argv);
#define main solver_main
#include SOLVER_SOURCE
#undef main

#include "recipe.h"
#include "verdict.h"

static inline Budget work_budget(double units) { return (Budget){.seconds = units / 1000, .by_work = true}; }

/* Returns a search with its first answer. It lasts until the next call. */
static inline Search *begin_search(const Grid *grid, uint64_t seed, Budget budget) {
	static Search search;
	memset(&search, 0, sizeof search);
	search.start.size = grid->size;
	search.start.cells = grid->size * grid->size;
	for (int y = 0; y < grid->size; y++)
		for (int x = 0; x < grid->size; x++) search.start.at[cell_at(y, x)] = grid->peg[y][x] ? PEG : HOLE;
	search.random = seed * SCATTER;
	search.budget = budget;
	search.budget.reading = clock();
	start_search(&search);
	return &search;
}

/* The workbench's verdict on one of the solver's games. */
static inline Verdict judge_game(const Grid *grid, const Game *game) {
	static Answer answer;
	answer.count = game->count;
	for (int i = 0; i < game->count; i++) {
		const Cell from = game->move[i].from, to = cell_of(game->move[i], TARGET);
		answer.hop[i] = (Hop){line_of(from, COLUMNS), line_of(from, ROWS), line_of(to, COLUMNS), line_of(to, ROWS)};
	}
	return judge_answer(grid, &answer);
}

#endif
