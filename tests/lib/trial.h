/* One run of any solver command on one board. */
#ifndef TRIAL_H
#define TRIAL_H

#include "recipe.h"
#include "verdict.h"

typedef struct {
	Recipe recipe;
	int pegs; // 0 after a fault
	double seconds; // of CPU
	char fault[REASON_LIMIT + 32]; // empty if the answer was accepted
} Trial;

/* Sets signal handlers and reads the children's CPU time, so call it once per process. */
Trial run_trial(const char *command, Recipe recipe, double limit);

double score_of_trial(const Trial *trial);

#endif
