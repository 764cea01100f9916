/* Boards for the workbench. Nothing here is shared with the solver. */
#ifndef GRID_H
#define GRID_H

#include <stdbool.h>
#include <stdio.h>

enum { GRID_LIMIT = 64 };

typedef struct {
	int size;
	bool peg[GRID_LIMIT][GRID_LIMIT]; // by row, then column
} Grid;

/* These return NULL, or why the file holds no board. They take the forms that the solver takes. */
const char *read_grid(FILE *file, Grid *grid);
const char *load_grid(const char *path, Grid *grid);

void print_grid(FILE *file, const Grid *grid);
int pegs_in(const Grid *grid);
double score_of(const Grid *grid);
bool is_row_full(const Grid *grid, int y);
bool is_column_full(const Grid *grid, int x);

#endif
