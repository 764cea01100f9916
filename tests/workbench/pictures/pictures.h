// Pictures of a game. A wrong answer is drawn as far as it is legal, with its fault marked.
#ifndef PICTURES_H
#define PICTURES_H

#include "game/game.h"

// These are Writers of a Match: an SVG, and one HTML page that steps through the game.
Writer draw_svg, draw_page;

#endif
