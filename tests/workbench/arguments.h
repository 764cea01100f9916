// Command-line values for the workbench. A bad one ends the program with status 3.
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "game/game.h"

// Dies with the first line of the usage.
__attribute__((noreturn)) void refuse_call(const char *usage);

// Refuses too few or too many. If one is --help or -h, prints the usage and exits.
void count_arguments(int argc, char **argv, int least, int most, const char *usage);

// An option that takes a value. An empty value, as make passes for a setting that is not given, leaves it alone.
typedef struct {
	const char *name, **value;
} Setting;

// Reads pairs of words, by a list that ends with a null name. Returns the index of the first other word.
int read_settings(int argc, char **argv, const Setting *settings, const char *usage);

// A number from low to high. `what` names it in the error.
double parse_real(const char *what, const char *text, double low, double high);
int parse_whole(const char *what, const char *text, int low, int high);

int parse_density(const char *text);
int parse_seed(const char *text);

typedef struct {
	int count, *seed; // rising, each once
} Seeds;

// Takes a list, like "3,7,20-29". The caller frees `seed`.
Seeds parse_seeds(const char *text);

// For these, NULL gives the default: the judge's boards, a job for each core. A range is "A" or "A-B".
Mix parse_mix(const char *sizes, const char *densities);
int parse_jobs(const char *text);

double parse_limit(const char *text);

#endif
