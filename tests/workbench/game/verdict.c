// Judges an answer's moves, and names its first fault.
#include "game.h"

Verdict rule(Verdict verdict, Ruling ruling, const char *format, ...) {
	static const char *const HEADINGS[] = {"accepted", "wrong answer", "unreadable answer", "bad call"};
	va_list values;
	va_start(values, format);
	mark_cut(verdict.reason, REASON_LIMIT, vsnprintf(verdict.reason, REASON_LIMIT, format, values));
	va_end(values);
	verdict.ruling = ruling;
	verdict.heading = HEADINGS[ruling];
	return verdict;
}

bool is_inside(const Grid *grid, long x, long y) { return x >= 0 && y >= 0 && x < grid->size && y < grid->size; }

const char *why_illegal(const Grid *grid, Hop hop) {
	if (!is_inside(grid, hop.x1, hop.y1) || !is_inside(grid, hop.x2, hop.y2)) return "is off the board";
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
		FOR(k, 4) {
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

// Plays the moves up to the first illegal one, and counts them.
static int play_legal_moves(Grid *grid, const Answer *answer) {
	FOR(i, answer->count) {
		Hop hop = answer->hop[i];
		if (why_illegal(grid, hop)) return i;
		grid->peg[hop.y1][hop.x1] = grid->peg[(hop.y1 + hop.y2) / 2][(hop.x1 + hop.x2) / 2] = false;
		grid->peg[hop.y2][hop.x2] = true;
	}
	return answer->count;
}

// The usual slips in writing a move. They are bits, so both may be made at once.
typedef enum { SWAPPED = 1, FROM_ONE = 2 } Slip;

static long less_one(long place) { return place > 0 ? place - 1 : -1; }

static Hop undo_slips(Hop hop, int slips) {
	if (slips & SWAPPED) hop = (Hop){hop.y1, hop.x1, hop.y2, hop.x2};
	if (slips & FROM_ONE) hop = (Hop){less_one(hop.x1), less_one(hop.y1), less_one(hop.x2), less_one(hop.y2)};
	return hop;
}

// A move or two may be legal by chance. So the mended answer must play much further, or at least two more moves and
// then to its end.
static const char *hint_for(const Grid *start, const Answer *answer, int played) {
	static const char *const HINTS[] = {"", "; are x (the column) and y (the row) swapped?",
		"; do the coordinates count from 1, not 0?", "; do the coordinates count from 1, with x and y swapped?"};
	static Answer mended;
	int likeliest = 0, furthest = played + 1;
	for (int slips = SWAPPED; slips <= (SWAPPED | FROM_ONE); slips++) {
		Grid grid = *start;
		mended.count = answer->count;
		FOR(i, answer->count) mended.hop[i] = undo_slips(answer->hop[i], slips);
		int reached = play_legal_moves(&grid, &mended);
		if (reached <= furthest || (reached < answer->count && reached < 2 * played + 5)) continue;
		likeliest = slips;
		furthest = reached;
	}
	return HINTS[likeliest];
}

Verdict judge_answer(const Grid *start, const Answer *answer) {
	static Hop open[OPEN_LIMIT];
	Verdict verdict = {.end = *start, .length = answer->count, .mark = ILLEGAL_MOVE};
	Grid *grid = &verdict.end;
	verdict.played = play_legal_moves(grid, answer);
	if (verdict.played < answer->count) {
		Hop hop = answer->hop[verdict.played];
		return rule(verdict, WRONG_ANSWER, "move %d (%ld %ld %ld %ld) %s%s", verdict.played + 1, hop.x1, hop.y1, hop.x2,
			hop.y2, why_illegal(grid, hop), hint_for(start, answer, verdict.played));
	}
	verdict.mark = list_open_moves(grid, open) ? OPEN_MOVES : NO_MARK;
	if (verdict.mark)
		return rule(
			verdict, WRONG_ANSWER, "the move %ld %ld %ld %ld is still open", open->x1, open->y1, open->x2, open->y2);
	// Scripts read the score from this line, so it has one form, even for one move.
	return rule(verdict, ACCEPTED, "%d moves, %d/%d = %.4f", answer->count, pegs_in(grid), grid->size * grid->size,
		score_of(grid));
}
