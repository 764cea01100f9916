/* The judge's rules, written apart from the solver's. */
#ifndef VERDICT_H
#define VERDICT_H

#include "grid.h"
#include "text.h"

/* testlib's exit statuses. */
typedef enum { ACCEPTED, WRONG_ANSWER, UNREADABLE, BAD_CALL } Ruling;

typedef struct {
	long x1, y1, x2, y2;
} Hop;

typedef struct {
	int count;
	Hop hop[GRID_LIMIT * GRID_LIMIT];
} Answer;

enum { REASON_LIMIT = 160 };

typedef struct {
	Ruling ruling;
	char reason[REASON_LIMIT]; // for an accepted answer, its score
	int played; // the moves before the first illegal one
	Grid end; // after those
} Verdict;

Verdict judge_answer(const Grid *start, const Answer *answer);

/* Reads the file into `answer` and judges it. */
Verdict judge_file(const Grid *start, FILE *file, Reading reading, Answer *answer);

/* The same from a path, or "-". */
Verdict judge_path(const Grid *start, const char *path, Answer *answer);

/* The same, once it has loaded the board. */
Verdict judge_paths(const char *board_path, const char *answer_path, Grid *start, Answer *answer);

/* Lists the legal moves. A hole has at most four and so has a peg, so there are at most this many. */
enum { OPEN_LIMIT = 2 * GRID_LIMIT * GRID_LIMIT };
int list_open_moves(const Grid *grid, Hop open[OPEN_LIMIT]);

const char *name_of_ruling(Ruling ruling);

#endif
