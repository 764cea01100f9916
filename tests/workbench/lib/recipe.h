/* Random boards. Only whole-number arithmetic is used, so a seed is one board on every platform. */
#ifndef RECIPE_H
#define RECIPE_H

#include "grid.h"

#include <stdint.h>

enum { DENSITY_SCALE = 10000 };

typedef struct {
	int low, high; // both included
} Range;

typedef struct {
	Range size, density; // density in DENSITY_SCALEths
} Mix;

extern const Mix JUDGE_MIX;

/* All that determines a board. */
typedef struct {
	uint64_t seed;
	int size, density;
} Recipe;

typedef struct {
	uint64_t state;
} Dice;

/* Uniform from low to high. */
int roll(Dice *dice, int low, int high);

Recipe choose_recipe(uint64_t seed, Mix mix);

/* As on the judge, the board has a peg and a hole, unless the size or density rules that out. */
Grid make_grid(Recipe recipe);

#endif
