// Puts the solver's source into a test or a tool, and runs it there on the workbench's boards.
#ifndef EMBEDDED_SOLVER_H
#define EMBEDDED_SOLVER_H

#ifndef SOLVER_SOURCE
#define SOLVER_SOURCE "../../manyleft.c"
#endif

static inline int solver_main(int argc, char **argv); // inline, so that it is compiled only where it is used
static int failed_replays; // in the present run. The solver calls fputs only to report one.

#include <stdio.h>
#define fputs(text, file) (failed_replays++, fputs(text, file))
#define main solver_main
#include SOLVER_SOURCE
#undef main
#undef fputs

#include "game/game.h"

static inline Game board_of(const Grid *grid) {
	Game board = {.count = 0};
	FOR_CELLS(x, y, grid->size) board.at[cell_at(y, x)] = grid->peg[y][x] ? PEG : HOLE;
	return board;
}

static inline void pose(const Grid *grid) {
	side = grid->size;
	start = board_of(grid);
}

// Puts the solver in the state that its main would leave, ready for search().
static inline void begin_run(const Grid *grid, int seed, double work) {
	best = draft = (Game){.count = 0};
	goal = (Plan){{0}};
	price = tightness = flaws = area = 0;
	memset(beams, 0, sizeof beams);
	memset(memo, 0, sizeof memo);
	memset(messages, 0, sizeof messages);
	pose(grid);
	dice = seed;
	allowed = work / 1000;
	by_work = true;
	elapsed = worked = next_look = clocked = clocked_work = reading = 0;
	failed_replays = 0;
}

// Returns the answer, which lasts until the next run begins.
static inline const Game *search_grid(const Grid *grid, int seed, double work) {
	begin_run(grid, seed, work);
	search();
	return &best;
}

static inline double score_at(const Grid *grid, int seed, double work) {
	return score_for(pegs_in(grid) - search_grid(grid, seed, work)->count, grid->size);
}

// The workbench's verdict on one of the solver's games.
static inline Verdict judge_game(const Grid *grid, const Game *game) {
	static Answer answer;
	answer.count = game->count;
	FOR(i, game->count) {
		Cell from = game->move[i].from, to = cell_of(game->move[i], TARGET);
		answer.hop[i] = (Hop){line_of(from, COLUMNS), line_of(from, ROWS), line_of(to, COLUMNS), line_of(to, ROWS)};
	}
	return judge_answer(grid, &answer);
}

#endif
