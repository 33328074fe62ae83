/* The same board in Chipmunk2D. */
#pragma once

#include "support/scenes.h"

typedef enum {
  PEER_INDEX_TREE,
  PEER_INDEX_HASH,
  PEER_N_INDEXES,
} PeerIndex;

TestEngine *peer_engine_new (const GbBoard *board, PeerIndex index);
