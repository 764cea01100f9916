// One SVG of three panels: the start, the finish, and the game as an animation.
#include "pictures.h"

#include <math.h>

enum { PANEL = 300, GAP = 28, TOP = 70, BOTTOM = 66, PANELS = 3 };
static const double PAUSE = 1.5, SLOWEST_MOVE = 0.5, LONGEST_GAME = 24; // seconds

static const char STYLE[] =
	"text{font:15px sans-serif;fill:#24292f;text-anchor:middle}"
	".board{fill:#f3efe6}.wall{fill:#b9d7f2}.hole{fill:#6b6455}.peg{fill:#1f4e79}"
	".open,.illegal{stroke:#d1242f;stroke-linecap:round;fill:none}.cross{fill:#d1242f40}"
	".numbers text{font-size:9px;fill:#57606a}";

// Inside a panel, cell (x, y) is the unit square centred on that point.
static void open_panel(FILE *out, int panel, const Grid *grid, const char *title, const char *amount) {
	int left = GAP + panel * (PANEL + GAP);
	fprintf(out, "<text x='%d' y='%d'>%s: %s</text>\n", left + PANEL / 2, TOP - 24, title, amount);
	fprintf(out, "<g class='numbers'>");
	for (int line = 0, gap = grid->size > 20 ? 5 : 1; line < grid->size; line += gap) {
		int at = PANEL * (2 * line + 1) / (2 * grid->size);
		fprintf(out, "<text x='%d' y='%d'>%d</text>", left + at, TOP - 4, line);
		fprintf(out, "<text x='%d' y='%d'>%d</text>", left - 8, TOP + at + 3, line);
	}
	fprintf(out, "</g>\n");
	fprintf(
		out, "<g transform='translate(%d %d) scale(%.4f) translate(.5 .5)'>\n", left, TOP, (double)PANEL / grid->size);
	fprintf(out, "<rect class='board' x='-.5' y='-.5' width='%d' height='%d'/>\n", grid->size, grid->size);
}

// They go over any shade, and under the pegs.
static void draw_holes(FILE *out, const Grid *grid) {
	fprintf(out, "<rect fill='url(#holes)' x='-.5' y='-.5' width='%d' height='%d'/>\n", grid->size, grid->size);
}

static void draw_pegs(FILE *out, const Grid *grid) {
	draw_holes(out, grid);
	fprintf(out, "<g class='peg'>\n");
	FOR_CELLS(x, y, grid->size)
		if (grid->peg[y][x]) fprintf(out, "<circle cx='%d' cy='%d' r='.36'/>", x, y);
	fprintf(out, "</g>\n");
}

static void shade_line(FILE *out, const char *kind, bool is_row, double line, int size) {
	if (is_row) fprintf(out, "<rect class='%s' x='-.5' y='%g' width='%d' height='1'/>\n", kind, line - 0.5, size);
	else fprintf(out, "<rect class='%s' x='%g' y='-.5' width='1' height='%d'/>\n", kind, line - 0.5, size);
}

// Returns how many there are.
static int draw_walls(FILE *out, const Grid *grid) {
	int walls = 0;
	FOR(n, 2 * grid->size) {
		int line = n / 2, is_row = n % 2;
		bool full = true;
		FOR(i, grid->size) full &= is_row ? grid->peg[line][i] : grid->peg[i][line];
		if (full) shade_line(out, "wall", is_row, line, grid->size);
		walls += full;
	}
	return walls;
}

typedef struct {
	const Hop *hop;
	int count; // of the legal moves
	double pace, loop; // seconds for a move, and for the game with its two pauses
} Film;

// What happens to one peg.
typedef struct {
	int hops, taken; // `taken` is the move that removes it, or -1
	int move[GRID_LIMIT * GRID_LIMIT];
} Life;

static Life follow_peg(long x, long y, const Film *film) {
	Life life = {.taken = -1};
	for (int i = 0; i < film->count && life.taken < 0; i++) {
		Hop hop = film->hop[i];
		if (hop.x1 + hop.x2 == 2 * x && hop.y1 + hop.y2 == 2 * y) life.taken = i;
		if (hop.x1 != x || hop.y1 != y) continue;
		life.move[life.hops++] = i;
		x = hop.x2;
		y = hop.y2;
	}
	return life;
}

// Ends an animation that holds still except during these moves.
static void print_timing(FILE *out, const Film *film, const int *moves, int count) {
	fprintf(out, "' keyTimes='0");
	FOR(i, 2 * count) {
		int instant = moves[i / 2] + i % 2;
		fprintf(out, ";%.5f", (PAUSE + instant * film->pace) / film->loop);
	}
	fprintf(out, ";1' dur='%.2fs' repeatCount='indefinite'/>", film->loop);
}

static void animate_peg(FILE *out, const Film *film, int x, int y) {
	Life life = follow_peg(x, y, film);
	fprintf(out, "<circle cx='%d' cy='%d' r='.36'>", x, y);
	if (life.hops) {
		fprintf(out, "<animateTransform attributeName='transform' type='translate' values='0 0;0 0");
		FOR(i, 2 * life.hops) {
			Hop hop = film->hop[life.move[i / 2]];
			fprintf(out, ";%ld %ld", hop.x2 - x, hop.y2 - y);
		}
		print_timing(out, film, life.move, life.hops);
	}
	if (life.taken >= 0) {
		fprintf(out, "<animate attributeName='r' values='.36;.36;0;0");
		print_timing(out, film, &life.taken, 1);
	}
	fprintf(out, "</circle>\n");
}

static void draw_game(FILE *out, const Grid *start, const Hop *hop, int count) {
	Film film = {hop, count, .pace = SLOWEST_MOVE};
	if (count * film.pace > LONGEST_GAME) film.pace = LONGEST_GAME / count;
	film.loop = 2 * PAUSE + count * film.pace;
	draw_holes(out, start);
	fprintf(out, "<g class='peg'>\n");
	FOR_CELLS(x, y, start->size)
		if (start->peg[y][x]) animate_peg(out, &film, x, y);
	fprintf(out, "</g>\n");
}

// A move that leaves the board ends at its edge.
static double on_board(long place, int size) { return place < 0 ? -0.5 : place >= size ? size - 0.5 : (double)place; }

// Shades the lines of the move that the verdict names, if it starts on the board.
static void draw_cross(FILE *out, const Grid *grid, Hop hop) {
	if (!is_inside(grid, hop.x1, hop.y1)) return;
	shade_line(out, "cross", false, (double)hop.x1, grid->size);
	shade_line(out, "cross", true, (double)hop.y1, grid->size);
}

// Each is a line from a move's start to a ring on its target. A ring on the edge is small, to spare the text outside.
static void draw_marks(FILE *out, const Match *match, const Hop *marks, int count) {
	int size = match->start.size;
	double pixel = (double)size / PANEL, stroke = fmin(0.1 + 0.005 * size, 4 * pixel);
	FOR(i, count) {
		double x1 = on_board(marks[i].x1, size), y1 = on_board(marks[i].y1, size);
		double x2 = on_board(marks[i].x2, size), y2 = on_board(marks[i].y2, size);
		double radius = is_inside(&match->start, marks[i].x2, marks[i].y2) ? 0.3 : fmin(0.3, 6 * pixel);
		fprintf(out, "<g class='%s' stroke-width='%g'><path d='M%g %gL%g %g'/><circle cx='%g' cy='%g' r='%g'/></g>\n",
			match->verdict.mark == OPEN_MOVES ? "open" : "illegal", stroke, x1, y1, x2, y2, x2, y2, radius);
	}
}

// A long name is set smaller, so that even the widest letters fit. A longer one loses its beginning.
static void print_title(FILE *out, const char *title, int width) {
	enum { MOST_LETTERS = 90 };
	const char *shown = title + strlen(title);
	int letters = 0;
	while (shown > title && letters < MOST_LETTERS) letters += (*--shown & 0xC0) != 0x80; // UTF-8 continues so
	double size = fmin(15, 0.9 * width / (letters + 1));
	fprintf(out, "<text x='%d' y='20' style='font-size:%.1fpx;font-weight:bold'>", width / 2, size);
	if (shown > title) fprintf(out, "...");
	quote_for_xml(out, shown);
	fprintf(out, "</text>\n");
}

// A long caption is broken at a space near its middle. Only if the halves are still long is it set smaller.
static void print_caption(FILE *out, const Verdict *verdict, int walls, int width) {
	enum { LINE_LETTERS = 85, LINE_HEIGHT = 17 };
	const Grid *end = &verdict->end;
	Path caption = make_path("Score 0, %s: %s", verdict->heading, verdict->reason);
	if (verdict->ruling == ACCEPTED)
		caption = make_path("Score %d/%d = %.4f. Walls (full lines, shaded): %d", pegs_in(end), end->size * end->size,
			score_of(end), walls);
	int middle = width / 2, letters = (int)strlen(caption.text), cut = letters;
	if (letters > LINE_LETTERS) cut = letters / 2 + (int)strcspn(caption.text + letters / 2, " ");
	caption.text[cut] = '\0';
	FOR(line, cut < letters ? 2 : 1) {
		fprintf(out, "<text x='%d' y='%d' style='font-size:%.1fpx'>", middle, TOP + PANEL + 41 + line * LINE_HEIGHT,
			fmin(14, 1.4 * width / cut));
		quote_for_xml(out, line ? caption.text + cut + 1 : caption.text);
		fprintf(out, "</text>\n");
	}
	if (verdict->mark)
		fprintf(out, "<text x='%d' y='%d' style='font-size:11px;fill:#d1242f'>Red: %s</text>\n", middle,
			TOP + PANEL + 22, verdict->mark == OPEN_MOVES ? "the moves still open" : "the illegal move");
}

void draw_svg(FILE *out, const void *data) {
	static Hop marks[OPEN_LIMIT];
	const Match *match = data;
	const Verdict *verdict = &match->verdict;
	const Grid *start = &match->start, *end = &verdict->end;
	int width = GAP + PANELS * (PANEL + GAP), height = TOP + PANEL + BOTTOM;
	fprintf(
		out, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>\n<style>%s</style>\n", width, height, STYLE);
	fprintf(out,
		"<pattern id='holes' x='-.5' y='-.5' width='1' height='1' patternUnits='userSpaceOnUse'>"
		"<circle class='hole' cx='.5' cy='.5' r='.12'/></pattern>\n");
	fprintf(out, "<rect width='%d' height='%d' fill='#fff'/>\n", width, height);
	print_title(out, match->title.text, width);
	open_panel(out, 0, start, "Start", count_of(pegs_in(start), "peg").text);
	draw_pegs(out, start);
	fprintf(out, "</g>\n");
	open_panel(out, 1, end, verdict->ruling == ACCEPTED ? "Finish" : "Stopped", count_of(pegs_in(end), "peg").text);
	int walls = verdict->ruling == ACCEPTED ? draw_walls(out, end) : 0;
	int marked = list_marks(match, marks);
	if (marked) draw_cross(out, end, *marks);
	draw_pegs(out, end);
	draw_marks(out, match, marks, marked);
	fprintf(out, "</g>\n");
	Path moves = count_of(verdict->length, "move");
	if (verdict->played < verdict->length) moves = make_path("%d of %s", verdict->played, moves.text);
	open_panel(out, 2, start, "Game", moves.text);
	draw_game(out, start, match->answer.hop, verdict->played);
	fprintf(out, "</g>\n");
	print_caption(out, verdict, walls, width);
	fprintf(out, "</svg>\n");
}
