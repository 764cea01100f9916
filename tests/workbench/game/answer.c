// Reads an answer's text, and finds the line where it goes wrong.
#include "game.h"

#include <ctype.h>

const char EMPTY_ANSWER[] = "empty answer";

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

// The number of moves before the first line with a word too few or too many, or `count` if there is none. Only an
// answer that is laid out in lines can have one: some line holds one move, or there is a line for each move.
static long find_ragged_line(char *text, long count) {
	long lines = 0, words = 0, ragged = count;
	bool by_lines = false;
	for (; *text; text = skip_spaces(text + strcspn(text, "\r\n")), lines++) {
		int on_line = count_words(text);
		by_lines |= on_line == 4;
		if (on_line % 4 && words / 4 < ragged) ragged = words / 4;
		words += on_line;
	}
	return by_lines || (lines == count && count > 1) ? ragged : count;
}

// The moves that follow the count, or -1 if anything else does.
static long count_moves(char *text) {
	long count, moves = 0;
	Hop hop;
	text = skip_spaces(text);
	if (count_words(text) == 4 || !parse_number(&text, &count) || count < 0) return -1;
	text = skip_spaces(text);
	if (find_ragged_line(text, count) < count) return -1;
	for (; *skip_spaces(text); moves++)
		if (!parse_hop(&text, &hop)) return -1;
	return moves;
}

// Adds the line to a reason, if the text reaches one, and quotes it if the fault lies in the text.
static Verdict place(Verdict verdict, const char *text, const char *at) {
	if (!*at) return verdict;
	char quote[40];
	int line = line_at(text, at);
	mark_cut(quote, sizeof quote, snprintf(quote, sizeof quote, ": %.*s", (int)strcspn(at, "\r\n"), at));
	for (char *byte = quote; *byte; byte++)
		if (!isprint((unsigned char)*byte)) *byte = *byte == '\t' ? ' ' : '?';
	return rule(verdict, verdict.ruling, "%s (line %d%s)", verdict.reason, line, verdict.mark ? "" : quote);
}

// A judge reads words and not lines, and that decides the ruling. But where an answer has a move to a line, a line
// with a word too few or too many is where it went wrong. Only the moves before that are played.
static Verdict judge_text(const Grid *start, char *text, Answer *answer) {
	static char *move[GRID_LIMIT * GRID_LIMIT + 1]; // where each begins
	Verdict verdict = {.end = *start};
	char *const head = skip_spaces(text), *rest = head;
	bool counted = parse_number(&rest, &verdict.length) && verdict.length >= 0;
	long count = verdict.length, pegs = pegs_in(start);
	int read = 0;
	for (; rest = move[read] = skip_spaces(rest), read < count && read < pegs; read++)
		if (!parse_hop(&rest, &answer->hop[read])) break;
	bool is_whole = read == count && !*rest;
	Ruling ruling = counted && count > pegs ? WRONG_ANSWER : UNREADABLE;
	if (!counted || (!is_whole && count_words(head) == 4))
		return place(rule((Verdict){.end = *start}, ruling, "expected the number of moves"), text, head);
	if (count > pegs)
		return place(
			rule(verdict, ruling, "a count of %ld is more than the %s", count, count_of(pegs, "peg").text), text, head);

	answer->count = read;
	verdict = judge_answer(start, answer);
	if (is_whole && verdict.mark != ILLEGAL_MOVE) return verdict;
	if (is_whole) ruling = WRONG_ANSWER;
	long ragged = find_ragged_line(*move, count);
	if (ragged <= verdict.played) {
		answer->count = (int)ragged;
		verdict = judge_answer(start, answer);
	}
	verdict.length = count;
	const char *const at = move[verdict.played];
	if (verdict.mark == ILLEGAL_MOVE) {
		const char *before = *rest && count_moves(text) < 0 ? "before the unreadable text, " : "";
		return place(rule(verdict, ruling, "%s%s", before, verdict.reason), text, at);
	}
	verdict.mark = NO_MARK;
	if (verdict.played == count)
		return place(rule(verdict, ruling, "text follows the %s", count_of(count, "move").text), text, at);
	if (!*at)
		return rule(verdict, ruling, "the answer ends after %d of %s", verdict.played, count_of(count, "move").text);
	return place(rule(verdict, ruling, "move %d of %ld is not four numbers", verdict.played + 1, count), text, at);
}

// Whether the text breaks off within the first move that was not played: before its last number, or a digit short of
// a legal move.
static bool is_cut_short(char *text, const Verdict *verdict) {
	long number;
	Hop hop;
	if (verdict->played >= verdict->length) return false;
	FOR(i, 1 + 4 * verdict->played) parse_number(&text, &number);
	if (!*skip_spaces(text) || strpbrk(skip_spaces(text), "\r\n")) return false;
	if (!parse_hop(&text, &hop)) return !*skip_spaces(text) && errno != ERANGE;
	if (*text || hop.y2 < 1 || hop.y2 >= GRID_LIMIT) return false;
	FOR(digit, 10)
		if (!why_illegal(&verdict->end, (Hop){hop.x1, hop.y1, hop.x2, 10 * hop.y2 + digit})) return true;
	return false;
}

// Adds what the text as a whole says of the first fault's cause.
Verdict judge_file(const Grid *start, FILE *file, Reading reading, Answer *answer) {
	char *const text = read_text(file, reading, TEXT_LIMIT).bytes;
	if (!text) return rule((Verdict){.end = *start}, BAD_CALL, "the answer: %s", strerror(errno));
	Verdict verdict = judge_text(start, text, answer);
	long moves = count_moves(text);
	if (!*skip_spaces(text)) verdict.heading = EMPTY_ANSWER;
	else if (is_cut_short(text, &verdict))
		verdict = rule(verdict, verdict.ruling, "%s; the answer ends there, as if cut short", verdict.reason);
	else if (verdict.ruling == UNREADABLE && moves >= 0) {
		verdict = rule(verdict, UNREADABLE, "%s; %s follow%s a count of %ld", verdict.reason,
			count_of(moves, "move").text, moves == 1 ? "s" : "", verdict.length);
		verdict.heading = "miscounted answer";
	}
	return verdict;
}

void load_match(Match *match, const char *board_path, const char *answer_path) {
	if (board_path) {
		if (is_stdin(board_path) && is_stdin(answer_path))
			die("bad call: the board and the answer cannot both be stdin");
		require_grid(board_path, &match->start);
	}
	FILE *file = open_input(answer_path);
	if (!file) die("bad call: %s: %s", answer_path, strerror(errno));
	match->verdict = judge_file(&match->start, file, AS_SAVED, &match->answer);
	if (match->verdict.ruling == BAD_CALL) die("bad call: %s", match->verdict.reason);
	close_input(file);
}
