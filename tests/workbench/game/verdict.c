// Judges an answer, and names its first fault.
#include "game.h"

#include <ctype.h>

// Gives a position its ruling.
static Verdict rule(Verdict verdict, Ruling ruling, const char *format, ...) {
	static const char *const HEADINGS[] = {"accepted", "wrong answer", "unreadable answer", "bad call"};
	va_list values;
	va_start(values, format);
	vsnprintf(verdict.reason, sizeof verdict.reason, format, values);
	va_end(values);
	verdict.ruling = ruling;
	verdict.heading = HEADINGS[ruling];
	return verdict;
}

static bool inside(const Grid *grid, long x, long y) { return x >= 0 && y >= 0 && x < grid->size && y < grid->size; }

// Returns NULL for a legal move.
static const char *why_illegal(const Grid *grid, Hop hop) {
	if (!inside(grid, hop.x1, hop.y1) || !inside(grid, hop.x2, hop.y2)) return "is off the board";
	long dx = labs(hop.x2 - hop.x1), dy = labs(hop.y2 - hop.y1);
	if (dx + dy != 2 || dx == dy) return "is not two cells in a straight line";
	if (!grid->peg[hop.y1][hop.x1]) return "starts from an empty cell";
	if (!grid->peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2]) return "has no peg to jump over";
	if (grid->peg[hop.y2][hop.x2]) return "lands on a peg";
	return NULL;
}

static int list_open_moves(const Grid *grid, Hop *open) {
	static const long DX[] = {2, -2, 0, 0}, DY[] = {0, 0, 2, -2};
	int count = 0;
	FOR_CELLS(x, y, grid->size)
		for (int k = 0; k < 4; k++) {
			Hop hop = {x, y, x + DX[k], y + DY[k]};
			if (!why_illegal(grid, hop)) open[count++] = hop;
		}
	return count;
}

int list_marks(const Match *match, Hop marks[OPEN_LIMIT]) {
	const Verdict *verdict = &match->verdict;
	*marks = match->answer.hop[verdict->played];
	return verdict->mark == OPEN_MOVES ? list_open_moves(&verdict->end, marks) : verdict->mark == ILLEGAL_MOVE;
}

Verdict judge_answer(const Grid *start, const Answer *answer) {
	static Hop open[OPEN_LIMIT];
	Verdict verdict = {.end = *start, .length = answer->count, .mark = ILLEGAL_MOVE};
	Grid *grid = &verdict.end;
	for (; verdict.played < answer->count; verdict.played++) {
		Hop hop = answer->hop[verdict.played];
		const char *fault = why_illegal(grid, hop);
		bool swapped = !why_illegal(grid, (Hop){hop.y1, hop.x1, hop.y2, hop.x2});
		if (fault)
			return rule(verdict, WRONG_ANSWER, "move %d (%ld %ld %ld %ld) %s%s", verdict.played + 1, hop.x1, hop.y1,
				hop.x2, hop.y2, fault, swapped ? "; are x (the column) and y (the row) swapped?" : "");
		grid->peg[hop.y1][hop.x1] = grid->peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2] = false;
		grid->peg[hop.y2][hop.x2] = true;
	}
	verdict.mark = list_open_moves(grid, open) ? OPEN_MOVES : NO_MARK;
	if (verdict.mark)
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

static char *skip_spaces(char *text) { return text + strspn(text, " \t\r\n\f\v"); }

// The words from here to the end of the line.
static int count_words(char *text) {
	int words = 0;
	for (const char *end = text + strcspn(text, "\r\n"); text < end; text = skip_spaces(text), words++)
		text += strcspn(text, " \t\r\n\f\v");
	return words;
}

// Adds the line to a reason, and quotes it if the fault lies in the text.
static Verdict place(Verdict verdict, const char *text, const char *at) {
	char quote[40];
	int line = 1;
	for (; text < at; text++) line += *text == '\n' || (*text == '\r' && text[1] != '\n');
	snprintf(quote, sizeof quote, ": %.*s", (int)strcspn(at, "\r\n"), at);
	for (char *byte = quote; *byte; byte++)
		if (!isprint((unsigned char)*byte)) *byte = *byte == '\t' ? ' ' : '?';
	return rule(verdict, verdict.ruling, "%s (line %d%s)", verdict.reason, line, verdict.mark || !*at ? "" : quote);
}

// A judge reads words and not lines, and that decides the ruling. But where an answer has a move to a line, a line
// with a word too few or too many is where it went wrong. Only the moves before that are played.
Verdict judge_file(const Grid *start, FILE *file, Reading reading, Answer *answer) {
	static char *move[GRID_LIMIT * GRID_LIMIT + 1]; // where each begins
	char *const text = read_text(file, reading, TEXT_LIMIT).bytes;
	Verdict verdict = {.end = *start};
	if (!text) return rule(verdict, BAD_CALL, "the answer: %s", strerror(errno));
	char *const head = skip_spaces(text), *rest = head, *line_end = head;
	bool counted = parse_number(&rest, &verdict.length) && verdict.length >= 0;
	long count = verdict.length, pegs = pegs_in(start);
	int read = 0, ragged = -1;
	bool by_lines = false;
	for (; rest = move[read] = skip_spaces(rest), read < count && read < pegs; read++) {
		int words = rest > line_end ? count_words(rest) : 0;
		if (words) line_end = rest + strcspn(rest, "\r\n");
		by_lines |= words == 4;
		if (words % 4 && ragged < 0) ragged = read;
		if (!parse_hop(&rest, &answer->hop[read])) break;
	}
	bool is_whole = read == count && !*rest;
	Ruling ruling = counted && count > pegs ? WRONG_ANSWER : UNREADABLE;
	if (!counted || (!is_whole && count_words(head) == 4))
		return place(rule((Verdict){.end = *start}, ruling, "expected the number of moves"), text, head);
	if (count > pegs)
		return place(rule(verdict, ruling, "%ld moves are more than the %ld pegs", count, pegs), text, head);

	answer->count = !is_whole && by_lines && ragged >= 0 ? ragged : read;
	verdict = judge_answer(start, answer);
	verdict.length = count;
	const char *const at = move[verdict.played];
	if (verdict.mark == ILLEGAL_MOVE)
		return place(
			is_whole ? verdict : rule(verdict, ruling, "before the unreadable text, %s", verdict.reason), text, at);
	if (is_whole) return verdict;
	verdict.mark = NO_MARK;
	if (verdict.played == count) return place(rule(verdict, ruling, "text follows the %ld moves", count), text, at);
	return place(rule(verdict, ruling, "move %d of %ld is not four numbers", verdict.played + 1, count), text, at);
}

void load_match(Match *match, const char *board_path, const char *answer_path) {
	if (board_path) {
		if (is_stdin(board_path) && is_stdin(answer_path))
			die("bad call: the board and the answer cannot both be stdin");
		const char *fault = load_grid(board_path, &match->start);
		if (fault) die("bad call: %s: %s", board_path, fault);
	}
	FILE *file = open_input(answer_path);
	if (!file) die("bad call: %s: %s", answer_path, strerror(errno));
	match->verdict = judge_file(&match->start, file, AS_SAVED, &match->answer);
	if (match->verdict.ruling == BAD_CALL) die("bad call: %s", match->verdict.reason);
	close_input(file);
}
