/* The judge's rules, written apart from the solver's. */
#ifndef VERDICT_H
#define VERDICT_H

#include "grid.h"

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
	Grid end; // after the legal moves
} Verdict;

Verdict judge_answer(const Grid *start, const Answer *answer);

/* Reads the file into `answer` and judges it. */
Verdict judge_file(const Grid *start, FILE *file, Answer *answer);

/* The same from two paths, of which one may be "-". */
Verdict judge_paths(const char *board_path, const char *answer_path, Grid *start, Answer *answer);

const char *name_of_ruling(Ruling ruling);

#endif
