// Judges an answer, and names its first fault.
#include "game.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// Gives a position its ruling.
static Verdict rule(Verdict verdict, Ruling ruling, const char *format, ...) {
	va_list values;
	va_start(values, format);
	vsnprintf(verdict.reason, sizeof verdict.reason, format, values);
	va_end(values);
	verdict.ruling = ruling;
	return verdict;
}

static bool inside(const Grid *grid, long x, long y) { return x >= 0 && y >= 0 && x < grid->size && y < grid->size; }

// Returns NULL for a legal move.
static const char *why_illegal(const Grid *grid, Hop hop) {
	if (!inside(grid, hop.x1, hop.y1) || !inside(grid, hop.x2, hop.y2)) return "is off the board";
	const long dx = labs(hop.x2 - hop.x1), dy = labs(hop.y2 - hop.y1);
	if (dx + dy != 2 || dx == dy) return "is not two cells in a straight line";
	if (!grid->peg[hop.y1][hop.x1]) return "starts from an empty cell";
	if (!grid->peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2]) return "has no peg to jump over";
	if (grid->peg[hop.y2][hop.x2]) return "lands on a peg";
	return NULL;
}

int list_open_moves(const Grid *grid, Hop open[OPEN_LIMIT]) {
	static const long DX[] = {2, -2, 0, 0}, DY[] = {0, 0, 2, -2};
	int count = 0;
	for (long y = 0; y < grid->size; y++)
		for (long x = 0; x < grid->size; x++)
			for (int k = 0; k < 4; k++) {
				const Hop hop = {x, y, x + DX[k], y + DY[k]};
				if (!why_illegal(grid, hop)) open[count++] = hop;
			}
	return count;
}

Verdict judge_answer(const Grid *start, const Answer *answer) {
	static Hop open[OPEN_LIMIT];
	Verdict verdict = {.end = *start};
	Grid *grid = &verdict.end;
	for (; verdict.played < answer->count; verdict.played++) {
		const Hop hop = answer->hop[verdict.played];
		const char *fault = why_illegal(grid, hop);
		const bool swapped = !why_illegal(grid, (Hop){hop.y1, hop.x1, hop.y2, hop.x2});
		if (fault)
			return rule(verdict, WRONG_ANSWER, "move %d (%ld %ld %ld %ld) %s%s", verdict.played + 1, hop.x1, hop.y1,
				hop.x2, hop.y2, fault, swapped ? "; are x (the column) and y (the row) swapped?" : "");
		grid->peg[hop.y1][hop.x1] = grid->peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2] = false;
		grid->peg[hop.y2][hop.x2] = true;
	}
	if (list_open_moves(grid, open))
		return rule(
			verdict, WRONG_ANSWER, "the move %ld %ld %ld %ld is still open", open->x1, open->y1, open->x2, open->y2);
	return rule(verdict, ACCEPTED, "%d moves, %d/%d = %.4f", answer->count, pegs_in(grid), grid->size * grid->size,
		score_of(grid));
}

static bool parse_number(char **text, long *number) {
	const char *start = *text;
	errno = 0;
	*number = strtol(start, text, 10);
	return *text != start && !errno && (!**text || isspace((unsigned char)**text));
}

static bool parse_hop(char **text, Hop *hop) {
	return parse_number(text, &hop->x1) && parse_number(text, &hop->y1) && parse_number(text, &hop->x2) &&
		parse_number(text, &hop->y2);
}

// The moves before any fault in the text are played too, so that they can be drawn.
Verdict judge_file(const Grid *start, FILE *file, Reading reading, Answer *answer) {
	char *text = read_text(file, reading, TEXT_LIMIT).bytes;
	long count = 0;
	answer->count = 0;
	if (!text) return rule((Verdict){.end = *start}, BAD_CALL, "the answer: %s", strerror(errno));
	const bool counted = parse_number(&text, &count) && count >= 0;
	const int pegs = pegs_in(start);
	while (counted && answer->count < count && answer->count < pegs && parse_hop(&text, &answer->hop[answer->count]))
		answer->count++;
	const Verdict verdict = judge_answer(start, answer);
	if (!counted) return rule(verdict, UNREADABLE, "expected the number of moves");
	if (count > pegs) return rule(verdict, WRONG_ANSWER, "%ld moves are more than the %d pegs", count, pegs);
	if (answer->count < count)
		return rule(verdict, UNREADABLE, "move %d of %ld is not four numbers", answer->count + 1, count);
	if (text[strspn(text, " \t\r\n\f\v")]) return rule(verdict, UNREADABLE, "text follows the %ld moves", count);
	return verdict;
}

Verdict judge_path(const Grid *start, const char *path, Answer *answer) {
	FILE *file = open_input(path);
	if (!file) return rule((Verdict){.end = *start}, BAD_CALL, "%s: %s", path, strerror(errno));
	const Verdict verdict = judge_file(start, file, AS_SAVED, answer);
	close_input(file);
	return verdict;
}

Verdict judge_paths(const char *board_path, const char *answer_path, Grid *start, Answer *answer) {
	const bool both_stdin = strcmp(board_path, "-") == 0 && strcmp(answer_path, "-") == 0;
	const char *fault = both_stdin ? "the board and the answer cannot both be stdin" : load_grid(board_path, start);
	if (fault) return rule((Verdict){0}, BAD_CALL, "%s: %s", board_path, fault);
	return judge_path(start, answer_path, answer);
}

const char *name_of_ruling(Ruling ruling) {
	static const char *const NAMES[] = {"accepted", "wrong answer", "unreadable answer", "bad call"};
	return NAMES[ruling];
}
