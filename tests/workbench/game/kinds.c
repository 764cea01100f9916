// Kinds of board that the judge never draws, but people do.
#include "game.h"

static int lesser(int a, int b) { return a < b ? a : b; }

static bool *roll_cell(Grid *grid, Dice *dice) {
	int cell = roll(dice, 0, grid->size * grid->size - 1);
	return &grid->peg[cell / grid->size][cell % grid->size];
}

Grid make_nearly_full(int size, Dice *dice) {
	Grid grid = make_grid((Recipe){0, size, DENSITY_SCALE});
	for (int holes = roll(dice, 1, 3); holes > 0; holes--) *roll_cell(&grid, dice) = false;
	return grid;
}

Grid make_figure(int size, Dice *dice) {
	enum { STRIPES, DIAGONALS, DIAMONDS, RINGS, CROSS, WAFFLE, FIGURES };
	int figure = roll(dice, 0, FIGURES - 1), period = roll(dice, 2, 2 + size / 2), width = roll(dice, 1, period - 1);
	Grid grid = {.size = size};
	FOR_CELLS(x, y, size) {
		int across = lesser(x, size - 1 - x), down = lesser(y, size - 1 - y); // from the nearest edges
		const int distance[FIGURES] = {[STRIPES] = y,
			[DIAGONALS] = x + y,
			[DIAMONDS] = across + down,
			[RINGS] = lesser(across, down),
			[CROSS] = lesser(size / 2 - across, size / 2 - down),
			[WAFFLE] = lesser(x % period, y % period)};
		grid.peg[y][x] = distance[figure] % period < width;
	}
	for (int slips = roll(dice, 1, 6); slips > 0; slips--) *roll_cell(&grid, dice) ^= true;
	return grid;
}

// Takes back one random move, and tells whether there was one.
static bool undo_move(Grid *grid, Dice *dice) {
	bool *chosen[3] = {NULL};
	int found = 0;
	FOR_CELLS(first, line, grid->size)
		for (int is_row = 0; is_row < 2 && first + 2 < grid->size; is_row++) {
			bool *cell[3];
			FOR_EACH(k, cell) cell[k] = is_row ? &grid->peg[line][first + k] : &grid->peg[first + k][line];
			if (!*cell[1] && *cell[0] != *cell[2] && roll(dice, 0, found++) == 0) memcpy(chosen, cell, sizeof cell);
		}
	if (!found) return false;
	FOR_EACH(k, chosen) *chosen[k] ^= true;
	return true;
}

int undo_moves(Grid *grid, int count, Dice *dice) {
	int undone = 0;
	while (undone < count && undo_move(grid, dice)) undone++;
	return undone;
}

static uint64_t roll_walls(int size, Dice *dice) {
	static const int FIRST[] = {0, 0, 2, 3}, GAP[] = {2, 3, 3, 4, 5};
	uint64_t walls = 0;
	for (int line = FIRST[roll(dice, 0, LENGTH_OF(FIRST) - 1)]; line < size;) {
		walls |= 1ULL << line;
		line += GAP[roll(dice, 0, LENGTH_OF(GAP) - 1)];
	}
	return walls;
}

static bool is_among(uint64_t walls, int line) { return walls >> line & 1; }
static bool is_beside(uint64_t walls, int line) { return is_among(walls << 1 | walls >> 1, line); }

Planted make_planted(int size, Dice *dice) {
	uint64_t rows = roll_walls(size, dice), columns = roll_walls(size, dice);
	Planted planted = {{.size = size}, rows, columns, 0};
	FOR_CELLS(x, y, size) {
		bool is_free = !is_beside(rows, y) && !is_beside(columns, x);
		planted.grid.peg[y][x] = is_among(rows, y) || is_among(columns, x) || (is_free && (x + y) % 2 == 0);
	}
	planted.moves = undo_moves(&planted.grid, size * size * roll(dice, 4, 16) / 100, dice);
	return planted;
}
