/* Command-line values for the workbench. A bad one ends the program with status 3. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "recipe.h"

#ifdef __GNUC__
__attribute__((noreturn, format(printf, 1, 2)))
#endif
void die(const char *format, ...);

/* A number from low to high. `what` names it in the error. */
double parse_real(const char *what, const char *text, double low, double high);
int parse_whole(const char *what, const char *text, int low, int high);

/* These take "A" or "A-B". */
Range parse_seeds(const char *text);
Range parse_sizes(const char *text);
Range parse_densities(const char *text);

/* Dies if anything written to the file was lost. */
void finish_writing(FILE *file, const char *name);

#endif
