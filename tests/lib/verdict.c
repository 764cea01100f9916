#include "verdict.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static Verdict rule(Ruling ruling, const Grid *end, const char *format, ...) {
	Verdict verdict = {.ruling = ruling, .end = *end};
	va_list values;
	va_start(values, format);
	vsnprintf(verdict.reason, sizeof verdict.reason, format, values);
	va_end(values);
	return verdict;
}

static bool inside(const Grid *grid, long x, long y) { return x >= 0 && y >= 0 && x < grid->size && y < grid->size; }

/* Returns NULL for a legal move. */
static const char *why_illegal(const Grid *grid, Hop hop) {
	if (!inside(grid, hop.x1, hop.y1) || !inside(grid, hop.x2, hop.y2)) return "is off the board";
	const long dx = labs(hop.x2 - hop.x1), dy = labs(hop.y2 - hop.y1);
	if (dx + dy != 2 || dx == dy) return "is not two cells in a straight line";
	if (!grid->peg[hop.y1][hop.x1]) return "starts from an empty cell";
	if (!grid->peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2]) return "has no peg to jump over";
	if (grid->peg[hop.y2][hop.x2]) return "lands on a peg";
	return NULL;
}

static bool find_open_move(const Grid *grid, Hop *hop) {
	static const long DX[] = {2, -2, 0, 0}, DY[] = {0, 0, 2, -2};
	for (long y = 0; y < grid->size; y++)
		for (long x = 0; x < grid->size; x++)
			for (int k = 0; k < 4; k++) {
				*hop = (Hop){x, y, x + DX[k], y + DY[k]};
				if (!why_illegal(grid, *hop)) return true;
			}
	return false;
}

Verdict judge_answer(const Grid *start, const Answer *answer) {
	Grid grid = *start;
	Hop hop;
	for (int i = 0; i < answer->count; i++) {
		hop = answer->hop[i];
		const char *fault = why_illegal(&grid, hop);
		const bool swapped = !why_illegal(&grid, (Hop){hop.y1, hop.x1, hop.y2, hop.x2});
		if (fault)
			return rule(WRONG_ANSWER, &grid, "move %d (%ld %ld %ld %ld) %s%s", i + 1, hop.x1, hop.y1, hop.x2, hop.y2,
				fault, swapped ? "; are x (the column) and y (the row) swapped?" : "");
		grid.peg[hop.y1][hop.x1] = grid.peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2] = false;
		grid.peg[hop.y2][hop.x2] = true;
	}
	if (find_open_move(&grid, &hop))
		return rule(WRONG_ANSWER, &grid, "the move %ld %ld %ld %ld is still open", hop.x1, hop.y1, hop.x2, hop.y2);
	return rule(ACCEPTED, &grid, "%d moves, %d/%d = %.4f", answer->count, pegs_in(&grid), grid.size * grid.size,
		score_of(&grid));
}

typedef enum { NUMBER, END_OF_TEXT, JUNK } Token;

static Token read_number(FILE *file, long *number) {
	char word[24], *end;
	size_t length = 0;
	int c = getc(file);
	while (isspace(c)) c = getc(file);
	if (c == EOF) return END_OF_TEXT;
	for (; c != EOF && !isspace(c); c = getc(file)) {
		if (length == sizeof word - 1) return JUNK;
		word[length++] = (char)c;
	}
	word[length] = '\0';
	errno = 0;
	*number = strtol(word, &end, 10);
	return end == word + length && !errno ? NUMBER : JUNK;
}

Verdict judge_file(const Grid *start, FILE *file, Answer *answer) {
	long count, extra;
	if (read_number(file, &count) != NUMBER || count < 0)
		return rule(UNREADABLE, start, "expected the number of moves");
	if (count > pegs_in(start))
		return rule(WRONG_ANSWER, start, "%ld moves are more than the %d pegs", count, pegs_in(start));
	for (answer->count = 0; answer->count < count; answer->count++) {
		long n[4];
		for (int k = 0; k < 4; k++)
			if (read_number(file, &n[k]) != NUMBER)
				return rule(UNREADABLE, start, "move %d of %ld is not four numbers", answer->count + 1, count);
		answer->hop[answer->count] = (Hop){n[0], n[1], n[2], n[3]};
	}
	if (read_number(file, &extra) != END_OF_TEXT) return rule(UNREADABLE, start, "text follows the %ld moves", count);
	return judge_answer(start, answer);
}

Verdict judge_paths(const char *board_path, const char *answer_path, Grid *start, Answer *answer) {
	const char *fault = load_grid(board_path, start);
	if (fault) return rule(BAD_CALL, start, "%s: %s", board_path, fault);
	FILE *file = strcmp(answer_path, "-") == 0 ? stdin : fopen(answer_path, "rb");
	if (!file) return rule(BAD_CALL, start, "%s: %s", answer_path, strerror(errno));
	const Verdict verdict = judge_file(start, file, answer);
	if (file != stdin) fclose(file);
	return verdict;
}

const char *name_of_ruling(Ruling ruling) {
	static const char *const NAMES[] = {"accepted", "wrong answer", "unreadable answer", "bad call"};
	return NAMES[ruling];
}
