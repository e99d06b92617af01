#pragma once

#include "tf-judge.h"
#include "tf-lessons.h"
#include "tf-loader.h"

/* A position in which to find a good move: an exercise of a lesson, or else a mistake of a game. */
typedef struct {
  const TfRules *rules;
  TfBoard board;
  TfJudge judge;

  const TfExercise *exercise;

  TfGameId game;
  guint turn;
  TfDirection played;
} TfPuzzle;
