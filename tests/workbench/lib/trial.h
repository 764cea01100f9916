/* One run of any solver command on one board. */
#ifndef TRIAL_H
#define TRIAL_H

#include "output.h"
#include "recipe.h"
#include "verdict.h"

enum { NO_LIMIT = 0, LAST_WORDS_LIMIT = 400 };

/* A run's stdin, stdout and stderr. */
typedef struct {
	FILE *board, *answer, *errors;
} Streams;

typedef struct {
	Recipe recipe; // only the size, for a board from a file
	int pegs, moves; // 0 after a fault
	double seconds; // of CPU
	char fault[REASON_LIMIT + 32]; // empty if the answer was accepted
	char last_words[LAST_WORDS_LIMIT]; // the end of its stderr, after a fault
} Trial;

/* These make scratch files, of which the first holds a board: a seed's, or the very bytes of a file. The second returns
 * NULL, or why the file holds no board. */
Streams prepare_recipe(Recipe recipe, Grid *grid);
const char *prepare_file(const char *path, Grid *grid, Streams *streams);

/* Runs a command, and fills in the time, and the fault if it crashed, hung or was late. The limit is in CPU seconds.
 * It reads the children's total CPU time, so call it once per process. */
Trial run_solver(const char *command, Streams streams, double limit);

/* The same, and judges the answer too. */
Trial run_trial(const char *command, const Grid *grid, Streams streams, double limit);

/* Where in a folder a run's files are kept, less the endings .in, .out and .err. */
Path stem_of_recipe(const char *folder, Recipe recipe);
Path stem_of_file(const char *folder, const char *path);

/* Saves the three streams, but never over the file that the board came from, if it has one. */
void keep_streams(Streams streams, const char *stem, const char *board_path);

void print_last_words(FILE *file, const Trial *trial);
double score_of_trial(const Trial *trial);

#endif
