// Random boards. Only whole-number arithmetic is used, so a seed is one board on every platform.
#include "game.h"

const Mix JUDGE_MIX = {{10, 30}, {5000, 9500}};

// SplitMix64.
int roll(Dice *dice, int low, int high) {
	uint64_t z = dice->state += 0x9E3779B97F4A7C15U;
	z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
	z = (z ^ z >> 27) * 0x94D049BB133111EBU;
	return low + (int)((z ^ z >> 31) % (uint64_t)(high - low + 1));
}

double density_of(Recipe recipe) { return (double)recipe.density / DENSITY_SCALE; }

Recipe choose_recipe(int seed, Mix mix) {
	Dice dice = {~(uint64_t)seed};
	int size = roll(&dice, mix.size.low, mix.size.high);
	return (Recipe){seed, size, roll(&dice, mix.density.low, mix.density.high)};
}

Grid make_grid(Recipe recipe) {
	int cells = recipe.size * recipe.size;
	bool can_mix = cells > 1 && recipe.density > 0 && recipe.density < DENSITY_SCALE;
	Dice dice = {recipe.seed};
	Grid grid = {.size = recipe.size};
	do
		FOR_CELLS(x, y, grid.size) grid.peg[y][x] = roll(&dice, 1, DENSITY_SCALE) <= recipe.density;
	while (can_mix && (pegs_in(&grid) == 0 || pegs_in(&grid) == cells));
	return grid;
}

// Saved runs hold this checksum, so it must never change.
Recipe identify_grid(const Grid *grid) {
	uint64_t sum = 1;
	FOR_CELLS(x, y, grid->size) sum = (48271 * sum + grid->peg[y][x]) % INT32_MAX;
	return (Recipe){(int)sum, grid->size, pegs_in(grid) * DENSITY_SCALE / (grid->size * grid->size)};
}
