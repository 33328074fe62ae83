/* Everything is in C major or A minor, so that effects agree with the music and with each other. */
#pragma once

#include "model/noise.h"
#include "synth.h"

/* Onto a silent mono track. */
void compose_noise (Track track, GbNoise noise);

Track compose_music (void);
