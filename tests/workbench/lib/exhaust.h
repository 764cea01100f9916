/* Finds a shortest finished game by exhaustive search. Shares nothing with the solver. */
#ifndef EXHAUST_H
#define EXHAUST_H

#include "verdict.h"

enum { EXHAUST_LIMIT = 8 }; // a position must fit in 64 bits

/* Gives up, and returns false, once one depth takes more than 2^effort positions. */
bool solve_exactly(const Grid *grid, int effort, Answer *answer);

#endif
