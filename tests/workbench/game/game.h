// The game: boards, answers and the judge's rules. The verdict on an answer is independent of the solver.
#ifndef GAME_H
#define GAME_H

#include "files/files.h"

#include <stdint.h>

// == grid.c ==

enum { GRID_LIMIT = 64 };

typedef struct {
	int size;
	bool peg[GRID_LIMIT][GRID_LIMIT]; // by row, then column
} Grid;

#define FOR_CELLS(x, y, size) \
	FOR(y, size) \
		FOR(x, size)

// Returns NULL, or why the file holds no board. It is no check on the solver's reader: it follows the same rules, in
// code of its own so that the tools build without the solver.
const char *load_grid(const char *path, Grid *grid);

// Warns if other text followed the board that was just loaded. A tool does this once for each file that it is given.
void warn_of_sequel(const char *path);

// Does both, and dies if the file holds no board.
void require_grid(const char *path, Grid *grid);

// In the statement's form.
void print_grid(FILE *file, const Grid *grid);
int pegs_in(const Grid *grid);
double score_for(int pegs, int size);
double score_of(const Grid *grid);

// == recipe.c ==

enum { DENSITY_SCALE = 10000 };

typedef struct {
	int low, high; // both included
} Range;

typedef struct {
	Range size, density; // density in DENSITY_SCALEths
} Mix;

extern const Mix JUDGE_MIX;

// All that determines a board.
typedef struct {
	int seed, size, density;
} Recipe;

typedef struct {
	uint64_t state;
} Dice;

// Uniform from low to high.
int roll(Dice *dice, int low, int high);

Recipe choose_recipe(int seed, Mix mix);
double density_of(Recipe recipe);

// As on the judge, the board has a peg and a hole, unless the size or density rules that out.
Grid make_grid(Recipe recipe);

// Stands in for the recipe of a board from a file, so that runs on the same cells pair up: its seed is a checksum.
Recipe identify_grid(const Grid *grid);

// == kinds.c ==

// A full board with one to three holes.
Grid make_nearly_full(int size, Dice *dice);

// Stripes, rings, a waffle or the like, with a few cells changed.
Grid make_figure(int size, Dice *dice);

// Takes back so many random moves, or as many as it can, and counts them.
int undo_moves(Grid *grid, int count, Dice *dice);

typedef struct {
	Grid grid;
	uint64_t rows, columns; // bit i: that line is a wall in the finish
	int moves; // that lead to it
} Planted;

// A finished lattice of uneven walls, from which 4 to 16 moves for each 100 cells are taken back.
Planted make_planted(int size, Dice *dice);

// == verdict.c ==

// The checker's exit statuses.
typedef enum { ACCEPTED, WRONG_ANSWER, UNREADABLE, BAD_CALL } Ruling;

typedef struct {
	long x1, y1, x2, y2;
} Hop;

typedef struct {
	int count;
	Hop hop[GRID_LIMIT * GRID_LIMIT];
} Answer;

enum { REASON_LIMIT = 200 };

typedef enum { NO_MARK, ILLEGAL_MOVE, OPEN_MOVES } Mark; // what a picture shows of the fault

typedef struct {
	Ruling ruling;
	const char *heading; // the ruling in words
	char reason[REASON_LIMIT]; // the first fault, or else the score
	Mark mark;
	int played; // the moves before that fault
	long length; // of the whole answer, by its own count
	Grid end; // after the moves played
} Verdict;

typedef struct {
	Path title;
	Grid start;
	Answer answer;
	Verdict verdict;
} Match;

// Gives a position its ruling, and the reason.
Verdict rule(Verdict verdict, Ruling ruling, const char *format, ...);

bool is_inside(const Grid *grid, long x, long y);

// Returns NULL for a legal move.
const char *why_illegal(const Grid *grid, Hop hop);

Verdict judge_answer(const Grid *start, const Answer *answer);

// Lists the moves that a picture marks. Each open move has its own two pegs, so there are at most this many.
enum { OPEN_LIMIT = 2 * GRID_LIMIT * GRID_LIMIT };
int list_marks(const Match *match, Hop marks[OPEN_LIMIT]);

// == answer.c ==

extern const char EMPTY_ANSWER[]; // a verdict's heading

// Reads the file into `answer` and judges it.
Verdict judge_file(const Grid *start, FILE *file, Reading reading, Answer *answer);

// Takes paths or "-", and dies if one cannot be read. With no board's path, the match has its start already.
void load_match(Match *match, const char *board_path, const char *answer_path);

// == exhaust.c ==

enum { EXHAUST_LIMIT = 8 }; // a position must fit in 64 bits

// Gives up, and returns false, once one depth takes more than 2^effort positions.
bool solve_exactly(const Grid *grid, int effort, Answer *answer);

#endif
