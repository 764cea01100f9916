/* Prints a benchmark's statistics. */
#ifndef REPORT_H
#define REPORT_H

#include "results.h"

/* Prints the mean, a table, the slowest run and the failures, and returns how many those are. */
int report_results(const Results *results, double limit);

/* Prints the paired difference on the boards that both have, and the boards where it is largest. */
void report_difference(const Results *results, const Results *others);

#endif
