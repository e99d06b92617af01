#pragma once

/* Options for games that several tests play. */

/* An ordinary game, in which each push of LURD LURD is a move. */
#define GAME "--seed 1"

#define SMALL_GAME "--seed 2 --size 2x3"

/* A push left wins. */
#define NEARLY_WON "--seed 1 --board '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'"

/* A push right ends the game. */
#define NEARLY_OVER "--seed 1 --board '8 16 32 64/64 32 16 8/8 16 32 64/64 128 256 0'"

/* Pushing round and round loses any of these games, with some real mistakes on the way. */
#define TEN_TIMES(moves) moves moves moves moves moves moves moves moves moves moves
#define LOSING_MOVES TEN_TIMES (TEN_TIMES ("LURD"))
