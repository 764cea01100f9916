/* A benchmark's trials, and their TSV form. */
#ifndef RESULTS_H
#define RESULTS_H

#include "trial.h"

typedef struct {
	const char *name; // the solver's command, or the file's path
	const char *keep; // the folder that holds the runs' files, or NULL
	int count;
	Trial *trial;
} Results;

void write_results(FILE *file, const Results *results);

/* Dies, naming the line, unless the whole file is sound. The caller frees `trial`. */
Results load_results(const char *path);

/* The trial on the same board, or NULL. */
const Trial *find_trial(const Results *results, Recipe recipe);

#endif
